// What senders do beside what their provider checks. It is kept apart from the providers, so that no receiver ships it.
import { hmacKey } from "#hmac";
import type { Awaitable } from "../util/awaitable.js";
import type { Fields } from "../verification/payload.js";
import type { Scheme } from "../verification/scheme.js";
import { base64 } from "../verification/signing/encodings.js";
import { discordSigner, type Signer, sendgridSigner, standardSigner } from "./private-keys.js";

type Headers = Record<string, string>;

/** A request to be signed. */
export interface UnsignedRequest {
  body: Uint8Array;
  /** The body's fields, if it is a JSON object. */
  fields: Fields;
  nowMs: number;
  id: string;
  attempt: number;
  /** For senders that name the event in a header. */
  type: string | undefined;
}

export interface Sending {
  /** The body's field that holds the delivery's id. */
  idField?: string | undefined;
  /** Whether a body given as a value is sent as a form. */
  form?: boolean;
  /** Reads the secret that signs, where it is not the one that verifies. */
  readSigner?(secret: string | Uint8Array): Signer;
  /** The fields that hold the time, for a sender that signs it in the body. */
  timeFields?(nowMs: number): Fields;
  otherHeaders?(draft: UnsignedRequest, key: Signer): Awaitable<Headers>;
}

/** Leaves out a value that no header could carry. */
function header(name: string, value: unknown): Headers {
  return typeof value === "string" && /^[!-~][ -~]*$/.test(value) ? { [name]: value } : {};
}

const SENDING: Record<string, Sending> = {
  deskcomm: {
    idField: "delivery_id",
    otherHeaders: async ({ fields, attempt, nowMs, body }, key) => ({
      ...header("x-deskcomm-event", fields.event),
      "x-webhook-attempt": String(attempt),
      "x-webhook-timestamp": String(Math.floor(nowMs / 1000)),
      "x-deskcomm-signature": await key.sign([body]),
    }),
  },
  deskcommLegacy: {
    otherHeaders: ({ fields }) => header("x-deskcomm-event", fields.event),
    timeFields: (nowMs) => ({ occurred_at: new Date(nowMs).toISOString() }),
  },
  zazz: { idField: "messageId" },
  standardWebhooks: { readSigner: standardSigner },
  svix: { readSigner: standardSigner },
  discord: { readSigner: discordSigner },
  sendgrid: { readSigner: sendgridSigner },
  twilio: { form: true, readSigner: (secret) => hmacKey("sha1", base64, secret) },
  linear: { timeFields: (nowMs) => ({ webhookTimestamp: nowMs }) },
  github: {
    otherHeaders: ({ id, type }) => ({ "x-github-delivery": id, ...header("x-github-event", type?.split(".")[0]) }),
  },
  gitlab: { otherHeaders: ({ id }) => ({ "idempotency-key": id }) },
  razorpay: { otherHeaders: ({ id }) => ({ "x-razorpay-event-id": id }) },
  sanity: { otherHeaders: ({ id, type }) => ({ "idempotency-key": id, ...header("sanity-operation", type) }) },
  sentry: { otherHeaders: ({ type }) => header("sentry-hook-resource", type?.split(".")[0]) },
  shopify: { otherHeaders: ({ id, type }) => ({ "x-shopify-webhook-id": id, ...header("x-shopify-topic", type) }) },
  waha: { otherHeaders: () => ({ "x-webhook-hmac-algorithm": "sha512" }) },
};

/** The time as this sender signs it, in its own unit. */
export function signedTime({ template }: Scheme, nowMs: number): number {
  return Math.floor(nowMs / (template.unitMs ?? 1000));
}

export function sendingOf(scheme: Scheme): Sending {
  const { name, variant = name, declared } = scheme;
  if (!declared) return SENDING[variant] ?? {};
  const { timeField, idField, form } = declared;
  return {
    idField,
    form,
    ...(timeField && { timeFields: (nowMs) => ({ [timeField]: signedTime(scheme, nowMs) }) }),
  };
}

import { sha256Hex } from "#hmac";
import { idFrom } from "../../delivery/key.js";
import type { RequestHead } from "../../http/request.js";
import { attemptNumber, invalidPayload, parseObject, requireText, statedTime } from "../../verification/payload.js";
import { everyFailure } from "../../verification/retries.js";
import { defineProvider, type Provider, schemeOf } from "../../verification/scheme.js";
import { hex } from "../../verification/signing/encodings.js";
import { hmacSigning } from "../../verification/signing/template.js";
import { about } from "./about.js";
import type { DeskcommEvent } from "./events.js";

function hint(head: RequestHead): string | undefined {
  const signature = head.header("x-webhook-signature");
  if (signature?.startsWith("sha256=")) return "It looks like a Zazz request, which needs zazz().";
  if (signature) return undefined;
  return head.header("x-deskcomm-signature")
    ? "Only the legacy header came, so the Deskcomm installation is old. Update it, or use deskcommLegacy() for it."
    : "Deskcomm signs nothing if its webhook action has no secret, or if it could not decrypt that secret: set it again there.";
}

/**
 * Deskcomm CRM. It never falls back to the legacy header, which would let a captured request be replayed for ever.
 *
 * @example
 * deskcomm<{ event: "invoice.paid"; data: { total: number } }>()   // with an event of your own
 */
export function deskcomm<Own extends { event: string } = never>(): Provider<DeskcommEvent<Own>> {
  const headers = { "x-webhook-signature": "t={time},v1={signature}", "x-webhook-delivery": "{id}" };
  return defineProvider({
    name: "deskcomm",
    retries: everyFailure,
    // An event can be resent by hand, with no stated deadline.
    retentionMs: Infinity,
    ...hmacSigning({ headers, separator: ",", idBorder: ".", signedText: "{time}.{id}.{body}", hint }, "sha256", hex),
    about,
    signedIdField: "delivery_id",
    olderVersion: schemeOf(deskcommLegacy()),
    otherHeaders: ["x-webhook-attempt"],
    readContent(body, head, { id }) {
      const event = parseObject(body);
      if ((event.delivery_id ?? id) !== id)
        throw invalidPayload("has a delivery_id that differs from the X-Webhook-Delivery header");
      return { event, type: requireText(event, "event"), id, attempt: attemptNumber(head.header("x-webhook-attempt")) };
    },
  });
}

/** Deskcomm installations that send only `X-Deskcomm-Signature`. Choose it per endpoint or per tenant, never as a fallback. */
export function deskcommLegacy<Own extends { event: string } = never>(): Provider<DeskcommEvent<Own>> {
  const headers = { "x-deskcomm-signature": "{signature}" };
  return defineProvider({
    name: "deskcomm",
    variant: "deskcommLegacy",
    retries: everyFailure,
    // An event can be resent by hand, with no stated deadline.
    retentionMs: Infinity,
    ...hmacSigning({ headers, signedText: "{body}", hint }, "sha256", hex),
    about,
    otherHeaders: ["x-webhook-attempt"],
    readContent(body, head) {
      const event = parseObject(body);
      const signedAt = statedTime(event.occurred_at) ?? Number.NaN;
      if (Number.isNaN(signedAt)) throw invalidPayload("has no ISO 8601 time in occurred_at");
      const type = requireText(event, "event");
      const id = idFrom(event.delivery_id, body) ?? sha256Hex(body);
      return { event, type, id, signedAt, attempt: attemptNumber(head.header("x-webhook-attempt")) };
    },
  });
}

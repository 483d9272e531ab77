// Requests of several items, signed with node:crypto alone.
import { generateKeyPairSync, sign } from "node:crypto";
import { fromMeta, SECRET } from "./senders.js";

/** Each message is `{ id, from, at }`, with its time in seconds. Its text is made from its id and its sender. */
export function fromWhatsApp(messages, secret = SECRET) {
  const value = {
    messaging_product: "whatsapp",
    metadata: { display_phone_number: "15550000000", phone_number_id: "100" },
    contacts: [...new Set(messages.map(({ from }) => from))].map((from) => ({
      wa_id: from,
      profile: { name: `Name of ${from}` },
    })),
    messages: messages.map(({ id, from, at = 0 }) => ({
      id,
      from,
      timestamp: String(1_790_000_000 + at),
      type: "text",
      text: { body: `${id} from ${from}` },
    })),
  };
  const body = JSON.stringify({
    object: "whatsapp_business_account",
    entry: [{ id: "1", changes: [{ field: "messages", value }] }],
  });
  return fromMeta({ secret, body });
}

/** As a handler does that was written for whole requests. */
export function messageIdsIn(event) {
  return event.entry.flatMap(({ changes }) => changes.flatMap(({ value }) => value.messages.map(({ id }) => id)));
}

export const ANA = "5511900000001";
export const BIA = "5511900000002";

/** One message from Ana for each letter. */
export const lettersFromAna = (letters, secret) =>
  fromWhatsApp(
    [...letters].map((id) => ({ id, from: ANA })),
    secret,
  );

const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
export const SENDGRID_KEY = publicKey.export({ type: "spki", format: "der" }).toString("base64");

export function fromSendGrid(items) {
  const body = JSON.stringify(items);
  const time = String(Math.floor(Date.now() / 1000));
  const headers = {
    "x-twilio-email-event-webhook-timestamp": time,
    "x-twilio-email-event-webhook-signature": sign("sha256", Buffer.from(time + body), privateKey).toString("base64"),
  };
  return { headers, body };
}

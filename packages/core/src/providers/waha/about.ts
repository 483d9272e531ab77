import type { TypedEvent } from "../../delivery/event-types.js";
import type { About } from "../../verification/scheme.js";
import { epochTime, subjectIn, textAt, valueAt } from "../rule-parts.js";
import { isSharedChat, whatsappId, whatsappPerson } from "../whatsapp-ids.js";
import { isNewMessage, partiesOf, readMessageKey } from "./message-key.js";

/** A receipt's `ack` rises from 0 to 4, and an error's is -1. */
const ERROR_RANK = 5;

function summaryOf(message: unknown): string | undefined {
  const media = textAt(message, "media", "mimetype")?.split("/", 1)[0] || "media";
  const text = textAt(message, "body") ?? textAt(message, "reaction", "text");
  return text ?? (valueAt(message, "hasMedia") ? media : undefined);
}

/** A message, and an edit, deletion, reaction or vote, is about its chat. A receipt is about its message. */
export function about({ type, event }: TypedEvent): About {
  const session = textAt(event, "session");
  const payload = valueAt(event, "payload");
  const emittedAt = epochTime(valueAt(event, "timestamp"), 1);
  if (type === "session.status") {
    return { subject: session, happenedAt: emittedAt, summary: textAt(payload, "status") ?? type };
  }
  if (!/^(message|poll)\b/.test(type)) {
    const jids = ["chatId", "from", "id"].map((name) => textAt(payload, name));
    return { person: whatsappPerson(jids.find((jid) => jid?.includes("@") && !jid.includes("_"))), summary: type };
  }

  const message = valueAt(payload, "vote") ?? valueAt(payload, "after") ?? payload;
  const key = readMessageKey(textAt(message, "id"));
  const { chat, person } = partiesOf(message, key, whatsappId(valueAt(event, "me", "id")));
  if (type.startsWith("message.ack")) {
    const ack = valueAt(message, "ack");
    // Each member of a group sends receipts of their own.
    const receiptsOf = key && isSharedChat(key.chat) ? [key.id, ...person.slice(0, 1)].join(":") : key?.id;
    const rank = ack === -1 ? ERROR_RANK : Number.isSafeInteger(ack) ? ack : 0;
    const summary = textAt(message, "ackName") ?? type;
    return { subject: subjectIn(session, receiptsOf), person, happenedAt: emittedAt, rank, summary };
  }
  // An edit can repeat its message's time, and a reaction has a phone's, so only a new message is ordered by a time of its own.
  const happenedAt = isNewMessage(type) ? epochTime(valueAt(message, "timestamp"), 1000) : undefined;
  const speaker = (key?.fromMe ?? valueAt(message, "fromMe")) ? "account" : "person";
  return { subject: subjectIn(session, chat), person, happenedAt, summary: summaryOf(message) ?? type, speaker };
}

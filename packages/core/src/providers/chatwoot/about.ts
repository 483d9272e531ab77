import type { TypedEvent } from "../../delivery/event-types.js";
import { statedTime } from "../../verification/payload.js";
import type { About } from "../../verification/scheme.js";
import { emailIds, epochTime, lifecycleRank, subjectIn, textAt, valueAt } from "../rule-parts.js";
import { whatsappId } from "../whatsapp-ids.js";

function personOf(contact: unknown): (string | undefined)[] {
  const identifier = textAt(contact, "identifier");
  return [
    textAt(contact, "id"),
    whatsappId(textAt(contact, "phone_number")),
    emailIds(valueAt(contact, "email"))[0],
    // One that is only digits could be another contact's id, whose erasure would then take this contact's events too.
    /\D/.test(identifier ?? "") ? identifier : undefined,
  ];
}

/** A message's time is text, and a conversation's is a number of seconds. */
function timeOf(value: unknown): number | undefined {
  return typeof value === "string" ? statedTime(value) : epochTime(value, 1000);
}

/**
 * Only a conversation's new messages share its subject. Its changes of state, its typing and each message's updates have subjects of
 * their own: Chatwoot sends them beside the messages that cause them, in any order, so they would make one another late.
 */
export function about({ type, event }: TypedEvent): About {
  const isState = type.startsWith("conversation_") && !type.startsWith("conversation_typing_");
  const conversation = isState ? event : valueAt(event, "conversation");
  const chat = subjectIn(textAt(conversation, "inbox_id") ?? textAt(event, "inbox", "id"), textAt(conversation, "id"));
  // A message's own `sender` may be an agent.
  const contact = valueAt(conversation, "meta", "sender") ?? valueAt(event, "contact");
  const person = personOf(type.startsWith("contact_") ? event : contact);
  if (isState) {
    const happenedAt = timeOf(valueAt(event, type === "conversation_created" ? "created_at" : "updated_at"));
    const summary = textAt(event, "status") ?? type;
    return { subject: chat && `${chat}:state`, person, happenedAt, rank: lifecycleRank(type), summary };
  }
  if (!type.startsWith("message_")) return { subject: chat && `${chat}:typing`, person, summary: type };

  const id = valueAt(event, "id");
  const summary = textAt(event, "content") ?? textAt(event, "attachments", "0", "file_type") ?? type;
  // An update has no time: its `created_at` is the message's.
  if (type !== "message_created") return { subject: chat && subjectIn(chat, textAt(id)), person, summary };
  const rank = Number.isSafeInteger(id) ? id : 0;
  const speaker = textAt(event, "message_type") === "incoming" ? "person" : "account";
  return { subject: chat, person, happenedAt: timeOf(valueAt(event, "created_at")), rank, summary, speaker };
}

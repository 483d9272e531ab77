import type { TypedEvent } from "../../delivery/event-types.js";
import { fieldOf, statedTime } from "../../verification/payload.js";
import type { About } from "../../verification/scheme.js";
import { textAt } from "../rule-parts.js";

export function about({ type, event }: TypedEvent): About {
  const content = fieldOf(event, "content");
  return {
    subject: textAt(event, "chatId"),
    person: textAt(event, "contactId"),
    happenedAt: statedTime(fieldOf(event, "timestamp")),
    summary: textAt(content, "text") ?? textAt(content, "caption") ?? textAt(content, "type") ?? type,
    speaker: type === "message_received" ? "person" : type === "message_sent" ? "account" : undefined,
  };
}

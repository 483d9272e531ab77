import type { TypedEvent } from "../../delivery/event-types.js";
import { fieldOf, statedTime } from "../../verification/payload.js";
import type { About } from "../../verification/scheme.js";
import { textAt } from "../rule-parts.js";

function summaryOf(kind: string | undefined, data: unknown): string | undefined {
  if (kind === "lead") return textAt(data, "lead", "title") ?? textAt(data, "title");
  if (kind === "appointment") return textAt(data, "event_type_name");
  if (kind === "message") return textAt(data, "body_preview") ?? textAt(data, "erro", "titulo") ?? textAt(data, "type");
  return textAt(data, "contact", "display_name") ?? textAt(data, "contact", "name");
}

/** An event is about the lead, appointment or contact that its type names. A message is about its conversation. */
export function about({ type, event }: TypedEvent): About {
  const data = fieldOf(event, "data");
  const idOf = (kind: string): unknown => fieldOf(fieldOf(data, kind), "id") ?? fieldOf(data, `${kind}_id`);
  const kind = /^(lead|appointment|contact|message)\./.exec(type)?.[1];
  return {
    subject: kind && idOf(kind === "message" ? "conversation" : kind),
    person: textAt(idOf("contact")),
    // Old installations have no happened_at.
    happenedAt: statedTime(fieldOf(event, "happened_at") ?? fieldOf(event, "occurred_at")),
    summary: summaryOf(kind, data) ?? type,
    speaker: type === "message.received" ? "person" : type === "message.failed" ? "account" : undefined,
  };
}

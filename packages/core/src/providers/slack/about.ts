import type { TypedEvent } from "../../delivery/event-types.js";
import type { About } from "../../verification/scheme.js";
import { epochTime, subjectIn, textAt, valueAt } from "../rule-parts.js";

/** Slack gives a user or a channel as an id in some events, and as an object in others. */
function idAt(value: unknown, ...path: string[]): string | undefined {
  return textAt(value, ...path) ?? textAt(value, ...path, "id");
}

/** An event is about its channel. A command or an interaction has a person alone, since it must not wait for other events. */
export function about({ type, event }: TypedEvent): About {
  const inner = valueAt(event, "event");
  if (!inner) {
    return { person: idAt(event, "user") ?? textAt(event, "user_id"), summary: textAt(event, "command") ?? type };
  }
  const [, seconds, fraction = ""] = /^(\d{1,12})(?:\.(\d{1,6}))?$/.exec(textAt(inner, "event_ts") ?? "") ?? [];
  const microseconds = Number(fraction.padEnd(6, "0"));
  return {
    subject: subjectIn(textAt(event, "team_id"), idAt(inner, "channel") ?? idAt(inner, "item", "channel")),
    person: idAt(inner, "user") ?? idAt(inner, "message", "user") ?? idAt(inner, "previous_message", "user"),
    happenedAt: seconds
      ? Number(seconds) * 1000 + Math.floor(microseconds / 1000)
      : epochTime(valueAt(event, "event_time"), 1000),
    rank: microseconds,
    summary: textAt(inner, "text") ?? textAt(inner, "message", "text") ?? type,
    speaker: textAt(inner, "text") ? (valueAt(inner, "bot_id") ? "account" : "person") : undefined,
  };
}

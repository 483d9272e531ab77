import type { TypedEvent } from "../../delivery/event-types.js";
import { statedTime } from "../../verification/payload.js";
import type { About } from "../../verification/scheme.js";
import { aboutObject, emailIds, textAt, valueAt } from "../rule-parts.js";

/** An event can have no more ids of people than this. */
const MAX_ADDRESSES = 4;

export function about({ type, event }: TypedEvent): About {
  const data = valueAt(event, "data");
  const addresses = type === "email.received" ? valueAt(data, "from") : (valueAt(data, "to") ?? valueAt(data, "email"));
  return {
    ...aboutObject(type, textAt(data, "email_id") ?? textAt(data, "id")),
    person: emailIds(...[addresses].flat().slice(0, MAX_ADDRESSES)).slice(0, MAX_ADDRESSES),
    // The one in `data` is the email's own, and is the same in all of its events.
    happenedAt: statedTime(valueAt(event, "created_at")),
  };
}

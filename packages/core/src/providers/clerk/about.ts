import type { TypedEvent } from "../../delivery/event-types.js";
import type { About } from "../../verification/scheme.js";
import { aboutObject, epochTime, textAt, valueAt } from "../rule-parts.js";

export function about({ type, event }: TypedEvent): About {
  const data = valueAt(event, "data");
  const id = textAt(data, "id");
  return {
    ...aboutObject(type, id),
    person: type.startsWith("user.") ? id : (textAt(data, "user_id") ?? textAt(data, "public_user_data", "user_id")),
    happenedAt: epochTime(valueAt(event, "timestamp"), 1),
  };
}

import type { TypedEvent } from "../../delivery/event-types.js";
import { statedTime } from "../../verification/payload.js";
import type { About } from "../../verification/scheme.js";
import { aboutObject, emailIds, subjectIn, textAt, valueAt } from "../rule-parts.js";

export function about({ type, event }: TypedEvent): About {
  const kind = textAt(event, "data", "type");
  const id = textAt(event, "data", "id");
  const attributes = valueAt(event, "data", "attributes");
  return {
    ...aboutObject(type, subjectIn(kind, id)),
    person:
      kind === "customers"
        ? [id, ...emailIds(valueAt(attributes, "email"))]
        : [textAt(attributes, "customer_id"), ...emailIds(valueAt(attributes, "user_email"))],
    happenedAt: statedTime(valueAt(attributes, "updated_at")),
  };
}

import type { TypedEvent } from "../../delivery/event-types.js";
import { statedTime } from "../../verification/payload.js";
import type { About } from "../../verification/scheme.js";
import { aboutObject, textAt, valueAt } from "../rule-parts.js";

export function about({ type, event }: TypedEvent): About {
  const data = valueAt(event, "data");
  const customer = type.startsWith("customer.") ? data : valueAt(data, "customer");
  return {
    ...aboutObject(type, textAt(data, "id")),
    person: [textAt(data, "customer_id") ?? textAt(customer, "id"), textAt(customer, "external_id")],
    happenedAt: statedTime(valueAt(event, "timestamp")),
  };
}

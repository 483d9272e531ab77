import type { TypedEvent } from "../../delivery/event-types.js";
import { statedTime } from "../../verification/payload.js";
import type { About } from "../../verification/scheme.js";
import { aboutObject, epochTime, subjectIn, textAt, valueAt } from "../rule-parts.js";

/** An event is about its own object, so an invoice's events never make its subscription's late. A thin event only names the object. */
export function about({ type, event }: TypedEvent): About {
  const object = valueAt(event, "related_object") ?? valueAt(event, "data", "object");
  const id = textAt(object, "id");
  const isCustomer = (textAt(object, "object") ?? textAt(object, "type")) === "customer";
  const created = valueAt(event, "created");
  return {
    ...aboutObject(type, subjectIn(textAt(event, "account") ?? textAt(event, "context"), id)),
    person: isCustomer ? id : (textAt(object, "customer") ?? textAt(object, "customer", "id")),
    happenedAt: typeof created === "string" ? statedTime(created) : epochTime(created, 1000),
  };
}

import type { TypedEvent } from "../../delivery/event-types.js";
import { isFields, statedTime } from "../../verification/payload.js";
import type { About } from "../../verification/scheme.js";
import { aboutObject, lifecycleRank, subjectIn, textAt, valueAt } from "../rule-parts.js";

/** Versions are under this, even those that are times in milliseconds. */
const VERSIONS = 2 ** 48;

function versionOf(object: unknown): number {
  const version = valueAt(object, "version");
  return typeof version === "number" && Number.isInteger(version) && version > 0 && version < VERSIONS ? version : 0;
}

export function about({ type, event }: TypedEvent): About {
  const data = valueAt(event, "data");
  const id = textAt(data, "id");
  // The object is inside a wrapper, under a name such as `payment` or `order_updated`.
  const wrapper = valueAt(data, "object");
  const object = isFields(wrapper) ? Object.values(wrapper).find(isFields) : undefined;
  const customer = textAt(object, "customer_id") ?? textAt(object, "primary_recipient", "customer_id");
  return {
    ...aboutObject(type, subjectIn(textAt(event, "merchant_id"), id)),
    person: textAt(data, "type") === "customer" ? id : customer,
    happenedAt: statedTime(valueAt(event, "created_at")),
    rank: lifecycleRank(type) * VERSIONS + versionOf(object),
  };
}

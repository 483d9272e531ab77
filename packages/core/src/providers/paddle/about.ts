import type { TypedEvent } from "../../delivery/event-types.js";
import { statedTime } from "../../verification/payload.js";
import type { About } from "../../verification/scheme.js";
import { aboutObject, lifecycleRank, textAt, valueAt } from "../rule-parts.js";

export function about({ type, event }: TypedEvent): About {
  const id = textAt(event, "data", "id");
  // Its events can be under a millisecond apart, so the rank holds the microseconds that `happenedAt` leaves out.
  const [, microseconds = ""] = /\.\d{3}(\d{1,3})/.exec(textAt(event, "occurred_at") ?? "") ?? [];
  return {
    ...aboutObject(type, id),
    person: type.startsWith("customer.") ? id : textAt(event, "data", "customer_id"),
    happenedAt: statedTime(valueAt(event, "occurred_at")),
    rank: Number(microseconds.padEnd(3, "0")) * 3 + lifecycleRank(type),
  };
}

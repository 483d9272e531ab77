import type { TypedEvent } from "../../delivery/event-types.js";
import { statedTime } from "../../verification/payload.js";
import type { About } from "../../verification/scheme.js";
import { aboutObject, textAt, valueAt } from "../rule-parts.js";

/** The body has its resource under one of these names. */
const RESOURCES = ["payment", "subscription", "invoice", "transfer", "bill", "anticipation", "checkout"];

/** Asaas writes Brasília's time with no zone. Brazil has no summer time. */
function withZone(time: unknown): unknown {
  return typeof time === "string" && /^[\d-]{10}[T ][\d:.]+$/.test(time) ? `${time}-03:00` : time;
}

export function about({ type, event }: TypedEvent): About {
  const resource = RESOURCES.map((name) => valueAt(event, name)).find((one) => textAt(one, "id"));
  return {
    ...aboutObject(type, textAt(resource, "id")),
    person: textAt(resource, "customer"),
    happenedAt: statedTime(withZone(valueAt(event, "dateCreated"))),
  };
}

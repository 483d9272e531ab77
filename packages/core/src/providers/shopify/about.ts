import type { TypedEvent } from "../../delivery/event-types.js";
import { statedTime } from "../../verification/payload.js";
import type { About } from "../../verification/scheme.js";
import { aboutObject, textAt, valueAt } from "../rule-parts.js";

/** A deletion has only `id`, so its object's kind comes from the topic: `draft_orders/delete` is about a `DraftOrder`. */
function kindOf(topic: string): string {
  const [resource = ""] = topic.split("/", 1);
  return resource.replace(/s$/, "").replace(/(?:^|_)([a-z])/g, (_all, letter: string) => letter.toUpperCase());
}

/** A subject is a global id without its prefix, such as `Order/123`. No two shops share one. */
export function about({ type, event }: TypedEvent): About {
  const id = textAt(event, "id");
  const globalId = textAt(event, "admin_graphql_api_id")?.replace("gid://shopify/", "");
  const subject = globalId ?? (id && `${kindOf(type)}/${id}`);
  return {
    ...aboutObject(type, subject),
    person: subject?.startsWith("Customer/") ? id : (textAt(event, "customer", "id") ?? textAt(event, "customer_id")),
    happenedAt: statedTime(valueAt(event, "updated_at")),
  };
}

import type { TypedEvent } from "../../delivery/event-types.js";
import { type Fields, isFields } from "../../verification/payload.js";
import type { About } from "../../verification/scheme.js";
import { type AboutItem, aboutAll, listOf } from "../items.js";
import { epochTime, lineOf, subjectIn, usableId } from "../rule-parts.js";

/** The `object.*` subscriptions name a type by its id, and the older ones by these names. */
const TYPE_NAMES: Readonly<Fields> = { "0-1": "contact", "0-2": "company", "0-3": "deal", "0-5": "ticket" };

/** An event is about its object, and a change of an association is about the object that it starts from. */
export function about({ event }: TypedEvent): About {
  return aboutAll(listOf(event).map((item) => aboutItem(isFields(item) ? item : {})));
}

function aboutItem(item: Fields): AboutItem {
  const [prefix, change = ""] = usableId(item.subscriptionType)?.split(".") ?? [];
  const typeId = usableId(item.objectTypeId ?? item.fromObjectTypeId);
  const type = prefix === "object" && typeId ? (usableId(TYPE_NAMES[typeId]) ?? typeId) : prefix;
  const id = usableId(item.objectId ?? item.fromObjectId);
  const subject = subjectIn(item.portalId, type, id);
  return {
    subject,
    // Two portals can give the same id to different contacts, and the subject tells those apart.
    person: type === "contact" && id && subject ? [id, subject] : undefined,
    happenedAt: epochTime(item.occurredAt, 1),
    rank: change === "creation" ? 0 : /deletion$/i.test(change) ? 2 : 1,
    summary: lineOf(item.subscriptionType, item.propertyName),
  };
}

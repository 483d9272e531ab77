import type { TypedEvent } from "../../delivery/event-types.js";
import { fieldOf } from "../../verification/payload.js";
import type { About } from "../../verification/scheme.js";
import { type AboutItem, aboutAll, listOf } from "../items.js";
import { epochTime, lineOf, subjectIn, usableId } from "../rule-parts.js";

/** The order of one email's events within a second. Any other event, such as an unsubscription, comes after these. */
const ORDER: readonly unknown[] = ["processed", "deferred", "delivered", "dropped", "bounce", "open", "click"];

/** An event is about one email to one recipient. */
export function about({ event }: TypedEvent): About {
  return aboutAll(listOf(event).map(aboutItem));
}

function aboutItem(item: unknown): AboutItem {
  const email = usableId(fieldOf(item, "email"));
  const messageId = usableId(fieldOf(item, "sg_message_id"));
  const name = fieldOf(item, "event");
  return {
    // A late bounce has an empty message id.
    subject: messageId && subjectIn(messageId, email?.toLowerCase()),
    person: email ? [email.toLowerCase(), email] : undefined,
    happenedAt: epochTime(fieldOf(item, "timestamp"), 1000),
    rank: ORDER.includes(name) ? ORDER.indexOf(name) : ORDER.length,
    summary: lineOf(name, email),
  };
}

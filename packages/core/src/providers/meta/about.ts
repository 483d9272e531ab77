import type { TypedEvent } from "../../delivery/event-types.js";
import { type Fields, fieldOf, isFields } from "../../verification/payload.js";
import type { About } from "../../verification/scheme.js";
import { type AboutItem, aboutAll, listOf } from "../items.js";
import { epochTime, firstText, lineOf, subjectIn, usableId } from "../rule-parts.js";
import { STATUSES } from "./batching.js";
import { messengerUserOf, textOf } from "./items.js";
import { findParts, isHistory, type Part, phoneNumberIdOf } from "./parts.js";
import { personOfContact, personOfItem } from "./people.js";

/** A call's events and statuses, in the order that they have within a second. */
const CALL_STEPS: readonly unknown[] = ["connect", "RINGING", "ACCEPTED", "REJECTED", "terminate"];

export function about({ event }: TypedEvent): About {
  return aboutAll(
    findParts(event).map((part) => {
      const item = isFields(part.item) ? part.item : {};
      if (!part.list) return aboutOther(part, item);
      return part.change ? aboutWhatsApp(part, item) : aboutMessenger(part, item);
    }),
  );
}

/** Only messages are in a chat's subject, so nothing else holds a chat up, joins its bursts or makes its next message late. */
function aboutWhatsApp(part: Part, item: Fields): AboutItem {
  const { list } = part;
  const named = personOfItem(list, item);
  const known = personOfContact(part.contact);
  const ids = [named.userId ?? known.userId, named.phone, known.phone, named.otherId ?? known.otherId];
  const person = [...new Set(ids)].filter((id) => id !== undefined);
  const account = phoneNumberIdOf(part) ?? fieldOf(part.entry, "id");
  const chat = item.group_id ?? person[0];
  const happenedAt = epochTime(item.timestamp, 1000);

  if (isHistory(part)) return { subject: subjectIn(account, "history", chat), person, summary: "history" };
  if (list === "messages" || list === "message_echoes") {
    const summary = textOf(item) ?? lineOf(item.type, fieldOf(item.reaction, "emoji"));
    return {
      subject: subjectIn(account, chat),
      person,
      happenedAt,
      summary,
      speaker: list === "messages" ? "person" : "account",
    };
  }
  if (list === "statuses" || list === "calls") {
    const step = list === "calls" ? item.event : item.status;
    // Each member of a group reads a message in their own time.
    const member = item.recipient_type === "group" ? person.slice(0, 1) : [];
    return {
      subject: subjectIn(account, item.id, ...member),
      person,
      happenedAt,
      rank: Math.max(STATUSES.indexOf(step), CALL_STEPS.indexOf(step), 0),
      summary: lineOf(list === "calls" && "call", step, fieldOf(listOf(item.errors)[0], "title")),
    };
  }
  return { subject: subjectIn(account, list, chat), person, happenedAt, summary: lineOf(list, item.type, item.value) };
}

function aboutMessenger({ entry }: Part, item: Fields): AboutItem {
  const page = fieldOf(entry, "id");
  const user = messengerUserOf(item);
  const kind = Object.keys(item).find((name) => name !== "sender" && name !== "recipient" && isFields(item[name]));
  const [attachment] = listOf(fieldOf(item.message, "attachments"));
  // A receipt covers every message up to its watermark, so a chat's receipts share a subject of their own.
  const isReceipt = kind === "delivery" || kind === "read";
  return {
    subject: isReceipt ? subjectIn(page, "receipts", user) : subjectIn(page, user),
    person: user ? [user] : undefined,
    happenedAt: epochTime(item.timestamp, 1),
    rank: kind === "read" ? 1 : 0,
    speaker: isReceipt ? undefined : fieldOf(item.message, "is_echo") ? "account" : "person",
    summary: firstText(
      fieldOf(item.message, "text"),
      fieldOf(attachment, "type"),
      fieldOf(item.postback, "title"),
      kind,
    ),
  };
}

/** Changes to a page or an account have no general subject. The entries of a user's own changes name that user in `uid`. */
function aboutOther({ entry, change }: Part, item: Fields): AboutItem {
  const { userId, phone } = personOfItem(undefined, item);
  return {
    person: [usableId(fieldOf(entry, "uid")), userId, phone].filter((id) => id !== undefined),
    happenedAt: change ? changeTime(fieldOf(entry, "time")) : undefined,
    summary: lineOf(
      fieldOf(change, "field") ?? "entry",
      item.item,
      item.verb,
      item.event,
      item.message,
      fieldOf(listOf(item.errors)[0], "title"),
    ),
  };
}

/** An entry's time is in seconds beside changes, but in milliseconds beside messages. No count of seconds is so large. */
function changeTime(time: unknown): number | undefined {
  return epochTime(time, typeof time === "number" && time > 1e11 ? 1 : 1000);
}

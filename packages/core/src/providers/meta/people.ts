// Whom an item of WhatsApp's is about. No id is always there: a username hides the phone, and old bodies have no user id.
import { type Fields, fieldOf, isFields } from "../../verification/payload.js";
import { listOf } from "../items.js";
import { fingerprint, usableId } from "../rule-parts.js";
import { whatsappId } from "../whatsapp-ids.js";

export interface Person {
  /** The business-subjectIn user id. */
  userId: string | undefined;
  /** Bare digits. */
  phone: string | undefined;
  /** A parent user id, or an id that has been replaced. */
  otherId: string | undefined;
}

function person(userId?: unknown, phone?: unknown, otherId?: unknown): Person {
  return { userId: usableId(userId), phone: whatsappId(usableId(phone)), otherId: usableId(otherId) };
}

export function personOfContact(contact: unknown): Person {
  return person(fieldOf(contact, "user_id"), fieldOf(contact, "wa_id"), fieldOf(contact, "parent_user_id"));
}

/** The person that an item names itself. It is never the business. */
export function personOfItem(list: string | undefined, value: unknown): Person {
  const item: Fields = isFields(value) ? value : {};
  switch (list) {
    case "messages":
      return person(
        item.from_user_id ?? fieldOf(item.system, "user_id"),
        item.from,
        item.from_parent_user_id ?? fieldOf(item.system, "parent_user_id"),
      );
    case "statuses":
      return item.recipient_type === "group"
        ? person(
            item.recipient_participant_user_id,
            item.recipient_participant_id ?? item.participant_recipient_id,
            item.recipient_participant_parent_user_id,
          )
        : person(
            item.recipient_user_id,
            item.recipient_id ?? (item.type === "payment" ? item.from : undefined),
            item.recipient_parent_user_id ?? item.parent_recipient_user_id,
          );
    case "message_echoes":
      return person(item.to_user_id, item.to, item.to_parent_user_id);
    case "calls":
      if (item.direction === "BUSINESS_INITIATED") return personOfItem("message_echoes", item);
      return item.direction === "USER_INITIATED" ? personOfItem("messages", item) : person();
    case "groups": {
      const members = [...listOf(item.added_participants), ...listOf(item.removed_participants)];
      return members.length > 1 ? person() : personOfContact(members[0] ?? item);
    }
    case "user_id_update":
      return person(fieldOf(item.user_id, "current"), item.wa_id, fieldOf(item.user_id, "previous"));
    case "state_sync":
      return person(fieldOf(item.contact, "user_id"), fieldOf(item.contact, "phone_number"));
    case "history": {
      const [thread] = listOf(item.threads);
      return person(fieldOf(fieldOf(thread, "context"), "user_id"), fieldOf(thread, "id"));
    }
    case "user_preferences":
      return personOfContact(item);
    default:
      return listOf(item.contacts).length === 1 ? personOfContact(listOf(item.contacts)[0]) : person();
  }
}

/** Gives each item its own contact, if it has one, and the contacts that are left. */
export function matchContacts(
  contacts: readonly unknown[],
  items: readonly { list: string; item: unknown }[],
): { own: unknown[]; left: unknown[] } {
  if (contacts.length === 0) return { own: [], left: [] };
  const people = items.map(({ list, item }) => personOfItem(list, item));
  // Most requests hold one item with its contact.
  if (contacts.length === 1 && people.length === 1 && mayAllBe(people, contacts[0]))
    return { own: [...contacts], left: [] };

  const byId = new Map<string | undefined, unknown>();
  for (const contact of contacts) {
    const { userId, phone } = personOfContact(contact);
    for (const id of [userId, phone]) if (id && !byId.has(id)) byId.set(id, contact);
  }
  const find = ({ userId, phone }: Person): unknown => byId.get(userId) ?? byId.get(phone);
  const own = people.map(find);
  const taken = new Set(own);
  // Meta may repeat a contact for each of its items.
  const seen = new Set([...taken].filter((contact) => contact !== undefined).map(fingerprint));
  const left = contacts.filter((contact) => {
    const text = fingerprint(contact);
    return !taken.has(contact) && !seen.has(text) && seen.add(text);
  });

  // `from` may be spelt otherwise than `wa_id`. The last contact then belongs to the last person who has none.
  const unmatched = people.filter((_, index) => own[index] === undefined);
  const isOnePerson = new Set(unmatched.map((one) => one.userId ?? one.phone ?? one)).size === 1;
  const namesake = find(personOfContact(left[0]));
  const isLastPair =
    left.length === 1 && isOnePerson && mayAllBe(unmatched, left[0]) && !(namesake && taken.has(namesake));
  return isLastPair ? { own: own.map((contact) => contact ?? left[0]), left: [] } : { own, left };
}

/** A phone has several spellings, but two user ids are two people. */
function mayAllBe(people: readonly Person[], contact: unknown): boolean {
  const { userId } = personOfContact(contact);
  return !userId || people.every((one) => !one.userId || one.userId === userId);
}

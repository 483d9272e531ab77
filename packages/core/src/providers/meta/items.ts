import { type Fields, fieldOf, isFields } from "../../verification/payload.js";
import { firstText, usableId } from "../rule-parts.js";
import type { MetaItem } from "./events.js";
import { findParts, isHistory, type Part, phoneNumberIdOf } from "./parts.js";
import { personOfContact, personOfItem } from "./people.js";

/** For each of WhatsApp's lists, the kind of its items and the field that holds one. */
const WHATSAPP_KINDS: Readonly<Record<string, readonly [kind: string, field: string]>> = {
  messages: ["message", "message"],
  message_echoes: ["echo", "message"],
  statuses: ["status", "status"],
  calls: ["call", "call"],
};

const MESSENGER_FIELDS = ["message", "postback", "reaction", "delivery", "read"];

export function listItems(event: unknown): MetaItem[] {
  return findParts(event).map((part) => {
    const { entry, change, list, item } = part;
    const known = isFields(item) && (list === "messaging" ? messengerItem(part, item) : whatsappItem(part, item));
    if (known) return known as MetaItem;
    const field = usableId(fieldOf(change, "field")) ?? list;
    return { kind: "other", accountId: usableId(fieldOf(entry, "id")), field, value: item };
  });
}

function whatsappItem(part: Part, item: Fields): Fields | undefined {
  const { entry, list = "", contact } = part;
  const [kind, field] = WHATSAPP_KINDS[list] ?? [];
  const phoneNumberId = usableId(phoneNumberIdOf(part));
  // A bot must not answer an old message.
  if (!field || !phoneNumberId || typeof item.id !== "string" || isHistory(part)) return undefined;
  const named = personOfItem(list, item);
  const known = personOfContact(contact);
  const listed: Fields = {
    kind,
    accountId: usableId(fieldOf(entry, "id")),
    phoneNumberId,
    phone: named.phone ?? known.phone,
    userId: named.userId ?? known.userId,
    contact: isFields(contact) ? contact : undefined,
  };
  listed[field] = item;
  if (field === "message") listed.text = textOf(item);
  return listed;
}

/** What the person wrote or chose in a WhatsApp message. */
export function textOf(message: unknown): string | undefined {
  const content = fieldOf(message, usableId(fieldOf(message, "type")) ?? "text");
  const choice = fieldOf(content, "button_reply") ?? fieldOf(content, "list_reply");
  // The body of a system message is WhatsApp's own.
  if (content === fieldOf(message, "system")) return undefined;
  return firstText(
    fieldOf(content, "body"),
    fieldOf(content, "caption"),
    fieldOf(content, "text"),
    fieldOf(choice, "title"),
  );
}

function messengerItem({ entry }: Part, item: Fields): Fields | undefined {
  const field = MESSENGER_FIELDS.find((name) => isFields(item[name]));
  const userId = messengerUserOf(item);
  const accountId = usableId(fieldOf(entry, "id"));
  if (!field || !userId || !accountId || fieldOf(item.message, "is_deleted")) return undefined;
  const kind = `messenger.${fieldOf(item.message, "is_echo") ? "echo" : field}`;
  const text = field === "message" && { text: firstText(fieldOf(item.message, "text")) };
  return { kind, accountId, userId, [field]: item[field], ...text };
}

/** The person in a chat of Messenger or Instagram. An echo is sent by the page. */
export function messengerUserOf(item: unknown): string | undefined {
  const user = fieldOf(item, fieldOf(fieldOf(item, "message"), "is_echo") ? "recipient" : "sender");
  return usableId(fieldOf(user, "id") ?? fieldOf(user, "user_ref"));
}

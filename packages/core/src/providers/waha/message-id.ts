import type { Awaitable } from "../../util/awaitable.js";
import type { Fields } from "../../verification/payload.js";
import { idWithContent, textAt, valueAt } from "../rule-parts.js";
import { isSharedChat, whatsappId } from "../whatsapp-ids.js";
import { isNewMessage, partiesOf, readMessageKey } from "./message-key.js";

/**
 * The id of a new message, or undefined for any other event. WAHA can announce a message twice, by the person's `@lid` and by their
 * number, so neither is part of an incoming one's id. The content is, since a message can come empty before it comes whole.
 */
export function idOfMessage(event: Fields): Awaitable<string> | undefined {
  const { event: type, payload } = event;
  const key = readMessageKey(textAt(payload, "id"));
  if (!isNewMessage(type) || !key) return undefined;
  const ownId = whatsappId(valueAt(event, "me", "id"));
  return idWithContent(`${type}:${key.id}`, [
    textAt(event, "session"),
    ownId,
    key.fromMe,
    // A broadcast that the account sends can have one id in several chats.
    (key.fromMe || isSharedChat(key.chat)) && partiesOf(payload, key, ownId).chat,
    textAt(payload, "body"),
    Boolean(valueAt(payload, "hasMedia")),
    Boolean(valueAt(payload, "media", "url")),
    textAt(payload, "location", "latitude"),
    textAt(payload, "location", "longitude"),
    textAt(payload, "vCards", "0"),
  ]);
}

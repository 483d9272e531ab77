import type { Awaitable } from "../../util/awaitable.js";
import type { Fields } from "../../verification/payload.js";
import { idWithContent, textAt, valueAt } from "../rule-parts.js";
import { isSharedChat, whatsappId } from "../whatsapp-ids.js";

export interface MessageKey {
  readonly fromMe: boolean;
  readonly chat: string;
  readonly id: string;
  readonly participant: string | undefined;
}

/** Reads an id of the form `fromMe_chat_message`, which in a group ends with `_participant`. */
export function readMessageKey(text: string | undefined): MessageKey | undefined {
  const [fromMe, chat, ...rest] = text?.split("_") ?? [];
  const participant = rest.at(-1)?.includes("@") ? rest.pop() : undefined;
  const id = rest.join("_");
  if (!(fromMe === "true" || fromMe === "false") || !chat || !id) return undefined;
  return { fromMe: fromMe === "true", chat, id, participant };
}

export function isNewMessage(type: unknown): type is string {
  return type === "message" || type === "message.any";
}

/**
 * The id of a new message, or undefined for any other event. WAHA can announce a message twice, by the person's `@lid` and by their
 * number, so neither of those is part of the id. The content is, since a message can come empty before it comes whole.
 */
export function idOfMessage(event: Fields): Awaitable<string> | undefined {
  const { event: type, payload } = event;
  const key = readMessageKey(textAt(payload, "id"));
  if (!isNewMessage(type) || !key) return undefined;
  return idWithContent(`${type}:${key.id}`, [
    textAt(event, "session"),
    whatsappId(valueAt(event, "me", "id")),
    key.fromMe,
    isSharedChat(key.chat) && key.chat,
    textAt(payload, "body"),
    Boolean(valueAt(payload, "hasMedia")),
    Boolean(valueAt(payload, "media", "url")),
    textAt(payload, "location", "latitude"),
    textAt(payload, "location", "longitude"),
    textAt(payload, "vCards", "0"),
  ]);
}

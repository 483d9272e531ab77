import { type Fields, isFields } from "../../verification/payload.js";
import { usableId } from "../rule-parts.js";
import { isSharedChat, whatsappChat, whatsappPerson } from "../whatsapp-ids.js";

/** The events whose data is a whole message. */
export const ANNOUNCEMENTS: readonly unknown[] = ["messages.upsert", "send.message", "messages.set"];

interface MessageKey {
  id: string | undefined;
  /** Whether the instance sent the message. */
  isOwn: boolean;
  chat: string | undefined;
  isGroup: boolean;
  /** The ids of the other side of a chat, or of the group's member who acted. */
  people: string[];
}

/** A message has its key in `key`. An update, and some deletions, have the same fields in the data itself. */
export function readKey(data: Fields): MessageKey {
  const key = isFields(data.key) ? data.key : data;
  const isGroup = isSharedChat(key.remoteJid);
  return {
    id: usableId(key.keyId ?? key.id),
    isOwn: key.fromMe === true,
    chat: whatsappChat(key.remoteJid, key.remoteJidAlt),
    isGroup,
    people: isGroup
      ? whatsappPerson(key.participant || data.participant, key.participantAlt)
      : whatsappPerson(key.remoteJid, key.remoteJidAlt),
  };
}

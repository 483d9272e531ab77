import { textAt, valueAt } from "../rule-parts.js";
import { isSharedChat, whatsappChat, whatsappId, whatsappPerson } from "../whatsapp-ids.js";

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

interface Parties {
  readonly chat: string | undefined;
  readonly person: string[];
}

/** A message's chat, and the ids of the person in it. The engines put the number of an `@lid` in different places, if they know it. */
export function partiesOf(message: unknown, key: MessageKey | undefined, ownId: string | undefined): Parties {
  const fromMe = key?.fromMe ?? valueAt(message, "fromMe");
  // What `from` and `to` mean varies by engine, so they serve only where the message's id cannot be read.
  const jid = key?.chat ?? (fromMe ? textAt(message, "to") : undefined) ?? textAt(message, "from");
  const raw = valueAt(message, "_data");
  const isShared = isSharedChat(jid);
  const otherJids = [
    valueAt(raw, "key", isShared ? "participantAlt" : "remoteJidAlt"),
    valueAt(raw, "Info", fromMe && !isShared ? "RecipientAlt" : "SenderAlt"),
    // Taking the account's own number for the person's would join all such chats into one.
  ].filter((other) => whatsappId(other) !== ownId);
  const member = textAt(message, "participant") ?? textAt(message, "author") ?? key?.participant;
  return { chat: whatsappChat(jid, ...otherJids), person: whatsappPerson(isShared ? member : jid, ...otherJids) };
}

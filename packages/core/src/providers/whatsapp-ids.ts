// WhatsApp names a chat or a person by a JID, `user[:device]@server`, and has several spellings for one of them.

const JID = /^([^@:]+)(?::\d+)?@([^@]+)$/;
const PHONE_SERVERS = ["s.whatsapp.net", "c.us"];
/** The servers of chats that are not with one person: groups, status updates, broadcast lists and channels. */
const SHARED_CHAT = /@(g\.us|broadcast|newsletter)$/;

/**
 * One spelling for a JID or a phone number. A phone is its bare digits, and any other JID loses its device, as in `123@lid`.
 * Other text stays as it is.
 */
export function whatsappId(value: unknown): string | undefined {
  if (typeof value !== "string" || !value) return undefined;
  const [, user, server] = JID.exec(value) ?? [];
  if (!server) return /^\+\d+$/.test(value) ? value.slice(1) : value;
  return PHONE_SERVERS.includes(server) ? user : `${user}@${server}`;
}

/** Whether a JID names a chat of several people, so that it is no person's id. */
export function isSharedChat(jid: unknown): boolean {
  return typeof jid === "string" && SHARED_CHAT.test(jid);
}

/** The ids that these JIDs give for one person. A phone comes before an `@lid`, which hides the number. */
export function whatsappPerson(...jids: unknown[]): string[] {
  const ids = new Set(jids.flatMap((jid) => (!isSharedChat(jid) && whatsappId(jid)) || []));
  return [...ids].sort((a, b) => Number(a.endsWith("@lid")) - Number(b.endsWith("@lid")));
}

/** The id of a chat, from its JID and any other JIDs of the same chat. */
export function whatsappChat(jid: unknown, ...otherJids: unknown[]): string | undefined {
  return isSharedChat(jid) ? whatsappId(jid) : whatsappPerson(jid, ...otherJids)[0];
}

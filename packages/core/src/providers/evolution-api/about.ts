import type { TypedEvent } from "../../delivery/event-types.js";
import { type Fields, fieldOf, isFields } from "../../verification/payload.js";
import type { About } from "../../verification/scheme.js";
import { type AboutItem, aboutAll } from "../items.js";
import { epochTime, firstText, lineOf, subjectIn, usableId } from "../rule-parts.js";
import { whatsappPerson } from "../whatsapp-ids.js";
import { ANNOUNCEMENTS, readKey } from "./message-key.js";

const STATUSES: readonly unknown[] = ["PENDING", "SERVER_ACK", "DELIVERY_ACK", "READ", "PLAYED", "ERROR"];

/** No event is timed by `date_time`, which is the server's local time with a false `Z`. */
export function about({ type, event }: TypedEvent): About {
  const data = fieldOf(event, "data");
  const items: unknown[] = Array.isArray(data) ? data : [data];
  return aboutAll(items.map((item) => aboutItem(type, fieldOf(event, "instance"), isFields(item) ? item : {})));
}

function aboutItem(type: string, instance: unknown, data: Fields): AboutItem {
  const { id, chat, isOwn, isGroup, people } = readKey(data);
  if (ANNOUNCEMENTS.includes(type)) {
    return {
      // Old messages must not join a live chat's bursts.
      subject: type === "messages.set" ? subjectIn(instance, "history", chat) : subjectIn(instance, chat),
      person: people,
      // Baileys sometimes gives the time as the two halves of a long integer.
      happenedAt: epochTime(fieldOf(data.messageTimestamp, "low") ?? data.messageTimestamp, 1000),
      summary: summarise(data) || type,
      speaker: isOwn ? "account" : "person",
    };
  }
  if (/^(messages|send\.message)\./.test(type)) {
    const member = isGroup && type === "messages.update" ? people.slice(0, 1) : [];
    return {
      subject: subjectIn(instance, id, ...member),
      person: people,
      rank: Math.max(STATUSES.indexOf(data.status), 0),
      summary: firstText(data.status, type),
    };
  }
  // A presence names its chat in `id`, and a call its caller in `from`.
  const jids = [data.remoteJid, data.remoteJidAlt, data.from ?? data.id].filter((jid) => usableId(jid)?.includes("@"));
  return { person: whatsappPerson(...jids), summary: lineOf(type, data.state) };
}

function summarise({ message, messageType }: Fields): string {
  const type = usableId(messageType) ?? "";
  const content = fieldOf(message, type);
  const seconds = fieldOf(content, "seconds");
  const text = firstText(
    fieldOf(message, "conversation"),
    ...["text", "caption", "selectedDisplayText", "title"].map((name) => fieldOf(content, name)),
  );
  return text ?? lineOf(type.replace(/Message$/, ""), typeof seconds === "number" && `${seconds} s`);
}

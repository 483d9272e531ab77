import type { Awaitable } from "../../util/awaitable.js";
import { type Fields, fieldOf, isFields } from "../../verification/payload.js";
import type { Batching } from "../../verification/scheme.js";
import { listOf } from "../items.js";
import { hashOf, usableId } from "../rule-parts.js";
import { ANNOUNCEMENTS, readKey } from "./message-key.js";

/** Each envelope repeats the body's other fields, so with very many the work would grow faster than the body. */
const MAX_FIELDS = 64;

/** Only lists of messages are split. The items of `chats.*` and `contacts.*` have no id. */
export const batching: Batching = {
  split(event) {
    if (!isListOfMessages(event) || Object.keys(event).length > MAX_FIELDS) return [];
    return event.data.map((item) => ({ ...event, data: [item] }));
  },
  idOf: (envelope) => idOfMessage(envelope) ?? hashOf(envelope),
  join: (envelopes) => ({
    ...(envelopes[0] as Fields),
    data: envelopes.flatMap((envelope) => listOf(fieldOf(envelope, "data"))),
  }),
};

export function isListOfMessages(event: unknown): event is Fields & { data: unknown[] } {
  return isFields(event) && Array.isArray(event.data) && usableId(event.event)?.startsWith("messages.") === true;
}

/**
 * The id of a body that holds one message, or one status of a message. Evolution API can announce either twice, at another
 * `date_time`, and once by the chat's `@lid` and once by its phone.
 */
export function idOfMessage(body: unknown): Awaitable<string> | undefined {
  if (!isFields(body)) return undefined;
  const data: unknown = Array.isArray(body.data) && body.data.length === 1 ? body.data[0] : body.data;
  if (!isFields(data)) return undefined;
  const { id, isOwn, chat, people } = readKey(data);
  if (!id) return undefined;
  // A broadcast has one message id in several chats, and a group's members each give a receipt.
  const identity = [body.event, body.instance, id, isOwn, chat, people[0]];
  if (ANNOUNCEMENTS.includes(body.event)) {
    // The content counts, since a placeholder may come first under the message's key.
    const { key: _key, status: _status, pushName: _name, messageTimestamp: _time, ...content } = data;
    return hashOf([identity, content]);
  }
  // An edit or a vote is given the status SERVER_ACK, and can happen several times.
  const isReceipt = body.event === "messages.update" && data.status && !data.message && !data.pollUpdates;
  return isReceipt ? hashOf([identity, data.instanceId, data.status]) : undefined;
}

import type { Awaitable } from "../../util/awaitable.js";
import type { Fields } from "../../verification/payload.js";
import { idWithContent, textAt } from "../rule-parts.js";

/**
 * The id of a new message, or undefined for any other event. An account's webhook and an agent bot each announce a message under a
 * delivery header of their own. The conversation and the files' URLs can differ between the two, so they are no part of the id.
 */
export function idOfMessage(event: Fields): Awaitable<string> | undefined {
  const account = textAt(event, "account", "id");
  const id = textAt(event, "id");
  if (event.event !== "message_created" || !account || !id) return undefined;
  const attachments = Array.isArray(event.attachments) ? event.attachments : [];
  return idWithContent(`message_created:${account}:${id}`, [
    // Two installations count their accounts and messages alike, and the time tells them apart.
    textAt(event, "created_at"),
    textAt(event, "content"),
    ...attachments.map((attachment) => textAt(attachment, "id")),
  ]);
}

import type { TypedEvent } from "../../delivery/event-types.js";
import type { About } from "../../verification/scheme.js";
import { epochTime, subjectIn, textAt, valueAt } from "../rule-parts.js";

/** An animation also has `document`, and a venue also has `location`, so each stands before its twin. */
const MEDIA = [
  "animation",
  "audio",
  "contact",
  "dice",
  "document",
  "photo",
  "poll",
  "sticker",
  "venue",
  "location",
  "video",
  "video_note",
  "voice",
];

function summaryOf(item: unknown): string | undefined {
  const text = textAt(item, "text") ?? textAt(item, "caption") ?? textAt(item, "data") ?? textAt(item, "query");
  if (text) return text;
  const media = MEDIA.find((name) => valueAt(item, name));
  const seconds = media && textAt(item, media, "duration");
  return seconds ? `${media}, ${seconds} s` : media;
}

/** An update is about its chat. A button's callback has no time: the `date` of its message is when that was sent. */
export function about({ type, event }: TypedEvent): About {
  const item = valueAt(event, type);
  const inChat = valueAt(item, "chat") ? item : valueAt(item, "message");
  const chat = textAt(inChat, "chat", "id");
  // Where a channel or a group is the author, `from` is a stand-in that all such authors share.
  const author = textAt(item, "sender_chat", "id") ?? textAt(item, "from", "id") ?? textAt(item, "user", "id");
  const updateId = valueAt(event, "update_id");
  const isPrivate = textAt(inChat, "chat", "type") === "private";
  return {
    subject: subjectIn(textAt(inChat, "business_connection_id"), chat),
    // A private chat has its person's id, which finds what a business account wrote to them too.
    person: [author, isPrivate ? chat : undefined],
    happenedAt: epochTime(valueAt(item, "edit_date") ?? valueAt(item, "date"), 1000),
    rank: Number.isSafeInteger(updateId) ? updateId : 0,
    summary: summaryOf(item) ?? type,
    speaker: type.endsWith("message") ? (isPrivate && author !== chat ? "account" : "person") : undefined,
  };
}

import { sha256Hex } from "#hmac";
import type { EventsBy, TypedEvent, UnlistedEvent } from "../../delivery/event-types.js";
import type { RequestHead } from "../../http/request.js";
import { parseObject, requireText } from "../../verification/payload.js";
import { serverErrorsAnd429 } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { hex } from "../../verification/signing/encodings.js";
import { hmacSigning } from "../../verification/signing/template.js";
import { about } from "./about.js";

export interface ZazzMessage {
  /** As sent, which is `message.incoming` or `message.outgoing`. Test the delivery's `type` instead. */
  eventType: string;
  direction: "incoming" | "outgoing";
  /** ISO 8601. */
  timestamp: string;
  /** It has no fixed shape. A text message's has `type: "text"` and `text`. */
  content: { type?: string; text?: string; [other: string]: unknown };
  messageId?: string;
  chatId?: string;
  contactId?: string;
  engine?: string;
  origin?: string;
  state?: string;
}

interface Ping {
  eventType: "webhook.test";
  channelId: string;
  timestamp: string;
  message: string;
}

/** Zazz's events. `Own` adds bodies that are not listed. */
export type ZazzEvent<Own extends { eventType: string } = never> =
  | TypedEvent<"message_received", ZazzMessage>
  | TypedEvent<"message_sent", ZazzMessage>
  | EventsBy<"eventType", Ping | Own>
  | UnlistedEvent;

/** Zazz's bodies do not use the event names of its guide and its settings page. */
function guideName(eventType: string): string {
  if (eventType === "message.incoming") return "message_received";
  return eventType === "message.outgoing" ? "message_sent" : eventType;
}

function hint(head: RequestHead): string | undefined {
  const fromDeskcomm = head.header("x-deskcomm-event") ?? head.header("x-webhook-delivery");
  return fromDeskcomm && "It looks like a Deskcomm request, which needs deskcomm().";
}

/**
 * Zazz Chat.
 *
 * @example
 * zazz<{ eventType: "chat_closed"; chatId: string }>()   // with an event of your own
 */
export function zazz<Own extends { eventType: string } = never>(): Provider<ZazzEvent<Own>> {
  const headers = { "x-webhook-signature": "sha256={signature}", "x-webhook-timestamp": "{time}" };
  return defineProvider({
    name: "zazz",
    retries: serverErrorsAnd429,
    // An event can be resent by hand, with no stated deadline.
    retentionMs: Infinity,
    ...hmacSigning({ headers, signedText: "{time}.{body}", unitMs: 1, hint }, "sha256", hex),
    storedForms: (field, shown) =>
      field === "type" ? [guideName(shown)] : [`message_received:${shown}`, `message_sent:${shown}`],
    about,
    readContent(body) {
      const event = parseObject(body);
      const type = guideName(requireText(event, "eventType"));
      const { messageId } = event;
      // Without a message id the hash will do: the body holds its own time in milliseconds.
      return { event, type, id: typeof messageId === "string" && messageId ? `${type}:${messageId}` : sha256Hex(body) };
    },
  });
}

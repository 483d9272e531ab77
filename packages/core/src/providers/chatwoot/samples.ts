import type { SampleFacts } from "../simulator.js";
import type { ChatwootBody, ChatwootContact, ChatwootConversation, ChatwootMessage } from "./events.js";

const ACCOUNT = { id: 1, name: "Sample shop" };
const INBOX = { id: 1, name: "WhatsApp" };
const TEXT = "Hello";

const CONTACT: ChatwootContact = {
  id: 1,
  name: "Sample contact",
  email: "contact@example.com",
  phone_number: "+5511900000000",
  identifier: null,
  thumbnail: "",
  additional_attributes: {},
  custom_attributes: {},
};

/** Chatwoot numbers its messages, and a sample's id is text. */
function numberFor(id: string): number {
  return [...id].reduce((number, character) => (number * 131 + character.charCodeAt(0)) % 2 ** 31, 1);
}

function changed(name: string, before: string | null, after: string) {
  return { changed_attributes: [{ [name]: { previous_value: before, current_value: after } }] };
}

function conversationAt(messageId: number, at: string): ChatwootConversation {
  const seconds = Math.floor(Date.parse(at) / 1000);
  return {
    id: 1,
    inbox_id: INBOX.id,
    status: "open",
    channel: "Channel::Whatsapp",
    can_reply: true,
    labels: [],
    priority: null,
    unread_count: 1,
    meta: { sender: { ...CONTACT, type: "contact" }, assignee: null, team: null },
    contact_inbox: { id: 1, contact_id: CONTACT.id, inbox_id: INBOX.id, source_id: "5511900000000" },
    messages: [{ id: messageId, content: TEXT, message_type: 0, created_at: seconds }],
    additional_attributes: {},
    custom_attributes: {},
    timestamp: seconds,
    created_at: seconds,
    updated_at: Date.parse(at) / 1000,
  };
}

type BodyByType = { [Body in ChatwootBody as Body["event"]]: Body };

/** An event that is not listed gets a message's fields. */
export function sampleBody({ type, id, at }: SampleFacts): object {
  const conversation = conversationAt(numberFor(id), at);
  const contact = { ...CONTACT, account: ACCOUNT };
  const typing = { conversation, user: { ...CONTACT, type: "contact" }, is_private: false };
  const message: ChatwootMessage = {
    id: numberFor(id),
    content: TEXT,
    content_type: "text",
    content_attributes: {},
    message_type: "incoming",
    private: false,
    created_at: at,
    source_id: `wamid.${id}`,
    sender: contact,
    account: ACCOUNT,
    inbox: INBOX,
    conversation,
  };
  // The type makes sure that every listed event is here.
  const bodies: BodyByType = {
    message_created: { ...message, event: "message_created" },
    message_updated: { ...message, event: "message_updated" },
    conversation_created: { ...conversation, event: "conversation_created" },
    conversation_updated: {
      ...conversation,
      ...changed("priority", null, "high"),
      priority: "high",
      event: "conversation_updated",
    },
    conversation_status_changed: {
      ...conversation,
      ...changed("status", "open", "resolved"),
      status: "resolved",
      event: "conversation_status_changed",
    },
    conversation_typing_on: { ...typing, event: "conversation_typing_on" },
    conversation_typing_off: { ...typing, event: "conversation_typing_off" },
    contact_created: { ...contact, event: "contact_created" },
    contact_updated: { ...contact, ...changed("email", null, "contact@example.com"), event: "contact_updated" },
  };
  return bodies[type as keyof BodyByType] ?? { ...message, event: type };
}

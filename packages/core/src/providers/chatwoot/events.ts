// Chatwoot's fields vary by version and by channel, so those that some leave out are optional.

type Named = { id: number; name: string };

export type ChatwootContact = {
  id: number;
  name: string | null;
  email?: string | null;
  phone_number?: string | null;
  /** The id that your own app gave the contact. */
  identifier?: string | null;
  thumbnail?: string;
  additional_attributes?: Record<string, unknown>;
  custom_attributes?: Record<string, unknown>;
  [other: string]: unknown;
};

/** A contact, an agent (`type` is `user`) or a bot (`agent_bot`). */
type Sender = ChatwootContact & { type?: string };

export type ChatwootConversation = {
  /** The number that Chatwoot shows and that its API takes. Each account counts its own. */
  id: number;
  inbox_id: number;
  status: "open" | "resolved" | "pending" | "snoozed";
  channel?: string | null;
  can_reply?: boolean;
  labels?: string[];
  priority?: string | null;
  unread_count?: number;
  /** `sender` is the conversation's contact. */
  meta: { sender: ChatwootContact; assignee?: Sender | null; team?: Named | null };
  contact_inbox?: { id: number; contact_id: number; inbox_id: number; source_id: string } | null;
  /** The last message alone. Here `message_type` is a number, and `created_at` is in seconds since 1970. */
  messages: {
    id: number;
    content: string | null;
    message_type: number;
    created_at: number;
    [other: string]: unknown;
  }[];
  additional_attributes?: Record<string, unknown>;
  custom_attributes?: Record<string, unknown>;
  /** The last activity. It and the next two are in seconds since 1970. */
  timestamp?: number;
  created_at?: number;
  updated_at?: number;
  [other: string]: unknown;
};

export type ChatwootMessage = {
  id: number;
  content: string | null;
  content_type: string;
  content_attributes: Record<string, unknown>;
  message_type: "incoming" | "outgoing" | "activity" | "template";
  /** Whether it is a note that only agents see. */
  private?: boolean;
  /** ISO 8601. An update repeats it. */
  created_at: string;
  /** The message's id in its channel, such as WhatsApp's. */
  source_id: string | null;
  sender?: Sender | null;
  attachments?: { id: number; file_type: string; data_url?: string; [other: string]: unknown }[];
  account: Named;
  inbox: Named;
  conversation: ChatwootConversation;
  [other: string]: unknown;
};

/** Each element has one attribute's name as its key. */
type Changed = { changed_attributes?: Record<string, { previous_value: unknown; current_value: unknown }>[] | null };

type Typing = { conversation: ChatwootConversation; user: Sender; is_private?: boolean };

type Each<Name, Fields> = Name extends string ? { event: Name } & Fields : never;

/** The bodies of Chatwoot's common events, for `chatwoot<ChatwootBody>()`. Add others as `chatwoot<ChatwootBody | Other>()`. */
export type ChatwootBody =
  | Each<"message_created" | "message_updated", ChatwootMessage>
  | Each<"conversation_created", ChatwootConversation>
  | Each<"conversation_updated" | "conversation_status_changed", ChatwootConversation & Changed>
  | Each<"conversation_typing_on" | "conversation_typing_off", Typing>
  | Each<"contact_created", ChatwootContact & { account: Named }>
  | Each<"contact_updated", ChatwootContact & { account: Named } & Changed>;

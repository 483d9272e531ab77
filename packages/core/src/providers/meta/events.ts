// Meta's common items. They are typed, and not checked.
import type { EventsIn } from "../../delivery/event-types.js";

type Open<Known> = Known & Record<string, unknown>;

type Problem = Open<{ code: number; title?: string; message?: string; error_data?: { details?: string } }>;

/** Its `id` fetches the file from Meta's API. */
type Media = Open<{ id: string; mime_type: string; sha256?: string; url?: string }>;

type Choice = { id: string; title: string; description?: string };

interface ContentByType {
  text: { body: string };
  image: Media & { caption?: string };
  video: Media & { caption?: string };
  audio: Media & { voice?: boolean };
  document: Media & { caption?: string; filename?: string };
  sticker: Media & { animated?: boolean };
  location: { latitude: number; longitude: number; name?: string; address?: string; url?: string };
  contacts: Open<{ name?: Open<{ formatted_name: string }>; phones?: Open<{ phone?: string; wa_id?: string }>[] }>[];
  /** It has no emoji if the reaction was taken back. */
  reaction: { message_id: string; emoji?: string };
  button: { text: string; payload?: string };
  interactive: Open<{ type: string; button_reply?: Choice; list_reply?: Choice }>;
  order: Open<{ catalog_id: string; text?: string; product_items: Open<{ product_retailer_id: string }>[] }>;
  system: Open<{ type: string; body: string; wa_id?: string; user_id?: string }>;
  edit: Open<{ original_message_id: string }>;
  revoke: { original_message_id: string };
}

type MessageFields = {
  id: string;
  /** In Unix seconds. */
  timestamp: string;
  /** A person with a username may hide their phone. */
  from?: string;
  from_user_id?: string;
  /** An echo's recipient. */
  to?: string;
  to_user_id?: string;
  group_id?: string;
  /** The message that this one answers. */
  context?: Open<{ id?: string; from?: string; forwarded?: boolean }>;
  /** The advertisement that led to it. */
  referral?: Open<{ source_url?: string; source_id?: string; source_type?: string }>;
  errors?: Problem[];
};

type Content = { [Type in keyof ContentByType]: { type: Type } & Pick<ContentByType, Type> }[keyof ContentByType];

/** A message of WhatsApp's Cloud API. Testing `type` narrows it. Meta adds types, so leave room for others. */
export type WhatsAppMessage = MessageFields & (Content | { type: "unsupported" | "unknown" });

export type WhatsAppContact = Open<{
  profile?: { name?: string; username?: string };
  wa_id?: string;
  user_id?: string;
  parent_user_id?: string;
}>;

/** What became of a message that the business sent. */
export type WhatsAppStatus = Open<{
  /** The message's id. */
  id: string;
  /** The last three are a call's. */
  status: "sent" | "delivered" | "read" | "played" | "failed" | "RINGING" | "ACCEPTED" | "REJECTED";
  timestamp: string;
  recipient_id?: string;
  recipient_user_id?: string;
  biz_opaque_callback_data?: string;
  pricing?: Open<{ billable?: boolean; category?: string }>;
  errors?: Problem[];
}>;

type Call = Open<{
  id: string;
  event: string;
  timestamp: string;
  direction?: "USER_INITIATED" | "BUSINESS_INITIATED";
  /** In seconds. */
  duration?: number;
}>;

/** A body of WhatsApp's Cloud API, for `meta<WhatsAppBody>()`. A handler that reads `items` does not need it. */
export type WhatsAppBody = {
  object: "whatsapp_business_account";
  entry: { id: string; time?: number; changes: { field: string; value: WhatsAppValue }[] }[];
};

export type WhatsAppValue = Open<{
  messaging_product?: "whatsapp";
  metadata?: { display_phone_number: string; phone_number_id: string };
  contacts?: WhatsAppContact[];
  messages?: WhatsAppMessage[];
  message_echoes?: WhatsAppMessage[];
  statuses?: WhatsAppStatus[];
  calls?: Call[];
  errors?: Problem[];
}>;

type OnWhatsApp<Kind, Own> = Own & {
  kind: Kind;
  /** The WhatsApp Business Account. */
  accountId: string | undefined;
  /** The business's number, which an answer is sent from. */
  phoneNumberId: string;
  /** The person's number in bare digits, for an answer's `to`. A username may hide it. */
  phone: string | undefined;
  /** The person's business-subjectIn user id, for an answer's `recipient`. */
  userId: string | undefined;
  contact: WhatsAppContact | undefined;
};

type OnMessenger<Kind extends string, Own> = Own & {
  kind: `messenger.${Kind}`;
  /** The page, or the Instagram account. */
  accountId: string;
  /** The person, for an answer's `recipient.id`. */
  userId: string;
};

type Written<Message> = {
  message: Message;
  /** What was written or chosen: a text, a caption, or the title of one of WhatsApp's buttons. */
  text: string | undefined;
};

type MessengerMessage = Open<{
  mid: string;
  text?: string;
  attachments?: Open<{ type: string; payload?: Open<{ url?: string }> | null }>[];
  quick_reply?: { payload: string };
  reply_to?: Open<{ mid?: string }>;
}>;

/** Anything else: a page's change, a template's review, old history, or a chat that another app has control of. */
type Other = {
  kind: "other";
  accountId: string | undefined;
  /** The change's `field`, or else the entry's list, such as `standby`. */
  field: string | undefined;
  value: unknown;
};

/** One item of a request from Meta. Testing `kind` narrows it. An echo is a message that the business sent. */
export type MetaItem =
  | OnWhatsApp<"message", Written<WhatsAppMessage>>
  | OnWhatsApp<"echo", Written<WhatsAppMessage>>
  | OnWhatsApp<"status", { status: WhatsAppStatus }>
  | OnWhatsApp<"call", { call: Call }>
  | OnMessenger<"message", Written<MessengerMessage>>
  | OnMessenger<"echo", Written<MessengerMessage>>
  | OnMessenger<"postback", { postback: Open<{ payload?: string; title?: string }> }>
  | OnMessenger<"reaction", { reaction: Open<{ mid: string; action: "react" | "unreact"; emoji?: string }> }>
  | OnMessenger<"delivery", { delivery: Open<{ mids?: string[]; watermark: number }> }>
  | OnMessenger<"read", { read: Open<{ watermark?: number; mid?: string }> }>
  | Other;

/** Meta's events. `Body` types `event`, by its `object`. */
export type MetaEvent<Body extends { object: string } = never> = EventsIn<"object", Body> & {
  readonly items: readonly MetaItem[];
};

// WAHA's engines send different fields, so only those that all of them send are required.

/** What names a message in each event about it. */
type Addressed = {
  /** `fromMe_chat_message`, which in a group ends with `_participant`. */
  id: string;
  /** A JID, which can be an `@lid` that hides the number. */
  from: string;
  to?: string | null;
  fromMe: boolean;
  /** The member, in a group. */
  participant?: string | null;
  /** The engine's own form of the message. */
  _data?: Record<string, unknown>;
  [other: string]: unknown;
};

type AckName = "ERROR" | "PENDING" | "SERVER" | "DEVICE" | "READ" | "PLAYED";

export type WahaMessage = Addressed & {
  /** In seconds since 1970. */
  timestamp: number;
  /** The text, or a file's caption. */
  body?: string | null;
  hasMedia: boolean;
  /** `url` is null if WAHA did not download the file. */
  media?: { url: string | null; mimetype: string; filename?: string | null } | null;
  /** It is `api` for a message that was sent through WAHA. */
  source?: "app" | "api";
  ack?: number | null;
  ackName?: string | null;
  replyTo?: { id: string; participant?: string | null; body?: string | null } | null;
  vCards?: string[] | null;
};

/** `ack` is -1 for `ERROR`, and rises from 0 for `PENDING` to 4 for `PLAYED`. */
type Receipt = Addressed & { ack: number; ackName: AckName };

/** `text` is empty when a reaction is taken back. */
type Reaction = Addressed & { timestamp: number; reaction: { text: string; messageId: string } };

type Revocation = { revokedMessageId?: string; before: WahaMessage | null; after: WahaMessage | null };

type Vote = { vote: Addressed & { selectedOptions: string[]; timestamp: number }; poll: Addressed };

/** `status` is `STOPPED`, `STARTING`, `SCAN_QR_CODE`, `WORKING`, `FAILED`, or another step of pairing. */
type SessionStatus = { status: string; statuses?: { status: string; timestamp: number }[] };

type Each<Name, Payload> = Name extends string
  ? {
      event: Name;
      /** Old versions leave it out. */
      id?: string;
      /** In milliseconds since 1970. Old versions leave it out. */
      timestamp?: number;
      session: string;
      /** What the session was given when it was created. */
      metadata?: Record<string, string>;
      /** The account, once the session is paired. */
      me?: { id: string; pushName?: string } | null;
      payload: Payload;
      engine?: string;
      environment?: Record<string, unknown>;
    }
  : never;

/** The bodies of WAHA's common events, for `waha<WahaBody>()`. Add others as `waha<WahaBody | Other>()`. */
export type WahaBody =
  | Each<"message" | "message.any", WahaMessage>
  | Each<"message.ack" | "message.ack.group", Receipt>
  | Each<"message.reaction", Reaction>
  | Each<"message.edited", WahaMessage & { editedMessageId?: string }>
  | Each<"message.revoked", Revocation>
  | Each<"poll.vote", Vote>
  | Each<"session.status", SessionStatus>;

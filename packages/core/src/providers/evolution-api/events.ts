// The common events of Evolution API 2.3, on its Baileys channel. They are typed, and not checked.

type Open<Known> = Known & Record<string, unknown>;

type Status = "PENDING" | "SERVER_ACK" | "DELIVERY_ACK" | "READ" | "PLAYED" | "ERROR";

type Key = {
  id: string;
  /** The chat: a phone at `@s.whatsapp.net`, a hidden number at `@lid`, or a group at `@g.us`. */
  remoteJid: string;
  /** The same chat by its other id. */
  remoteJidAlt?: string;
  fromMe: boolean;
  /** In a group, the member who wrote. */
  participant?: string;
  participantAlt?: string;
};

type Media = Open<{ url?: string; mimetype?: string; caption?: string }>;

type Content = Open<{
  conversation?: string;
  imageMessage?: Media;
  videoMessage?: Media & { seconds?: number };
  /** `ptt` is true for a voice note. */
  audioMessage?: Media & { seconds?: number; ptt?: boolean };
  documentMessage?: Media & { fileName?: string };
  stickerMessage?: Media;
  locationMessage?: Open<{ degreesLatitude: number; degreesLongitude: number; name?: string; address?: string }>;
  contactMessage?: Open<{ displayName?: string; vcard?: string }>;
  /** An empty text takes a reaction back. */
  reactionMessage?: Open<{ key: Key; text?: string }>;
  /** The media's bytes, if the webhook is set to send them. */
  base64?: string;
  /** Where the media is, if the server keeps it in S3. */
  mediaUrl?: string;
}>;

export type EvolutionApiMessage = Open<{
  key: Key;
  pushName?: string | null;
  status?: Status;
  message?: Content;
  /** The key of `message` that holds the content, such as `conversation` or `imageMessage`. */
  messageType: string;
  /** In Unix seconds. */
  messageTimestamp: number;
  contextInfo?: Open<{ stanzaId?: string; quotedMessage?: Content }> | null;
  instanceId?: string;
  source?: string;
}>;

type Update = Open<Omit<Key, "id"> & { keyId: string; status: Status; messageId?: string; instanceId?: string }>;

type Contact = Open<{ remoteJid: string; pushName?: string | null; profilePicUrl?: string | null }>;

interface DataByEvent {
  "messages.upsert": EvolutionApiMessage;
  "send.message": EvolutionApiMessage;
  /** Old messages, as the phone syncs them. */
  "messages.set": EvolutionApiMessage[];
  "messages.update": Update;
  /** The key is the data itself, or is in `key`. */
  "messages.delete": Open<Partial<Key> & { key?: Key }>;
  "contacts.upsert": Contact | Contact[];
  "contacts.update": Contact | Contact[];
  "presence.update": Open<{ id: string; presences: Record<string, { lastKnownPresence: string }> }>;
  "connection.update": Open<{
    instance: string;
    state: "open" | "connecting" | "close" | "refused";
    statusReason?: number;
  }>;
  /** When its codes have run out, it has `message` in place of `qrcode`. */
  "qrcode.updated": Open<{ qrcode?: { code: string; base64: string; pairingCode?: string | null }; message?: string }>;
}

/** The bodies of Evolution API's common events, for `evolutionApi<EvolutionApiBody>()`. */
export type EvolutionApiBody = {
  [Name in keyof DataByEvent]: {
    event: Name;
    instance: string;
    data: DataByEvent[Name];
    /** The server's local time, although it ends in `Z`. */
    date_time: string;
    /** The instance's own JID. */
    sender?: string;
    destination?: string;
    server_url?: string;
  };
}[keyof DataByEvent];

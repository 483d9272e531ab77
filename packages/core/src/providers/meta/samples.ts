// An event's type is only the body's `object`, so a sample is asked for by what it holds, such as "image" or "read".
import type { SampleFacts } from "../simulator.js";
import type { WhatsAppBody, WhatsAppMessage, WhatsAppStatus, WhatsAppValue } from "./events.js";

const BUSINESS = { display_phone_number: "5511900000000", phone_number_id: "100000000000002" };
const PHONE = "5511999999999";
const USER_ID = "BR.10000000000000000001";
const CONTACTS = [{ profile: { name: "Contato de exemplo" }, wa_id: PHONE, user_id: USER_ID }];
const MEDIA = { id: "100000000000003", sha256: "47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=" };
const PAGE = "100000000000004";

type Change = WhatsAppBody["entry"][number]["changes"][number];

function change(field: string, value: WhatsAppValue): Change {
  return { field, value: { messaging_product: "whatsapp", metadata: BUSINESS, ...value } };
}

function changesByName(id: string, timestamp: string): Record<string, Change> {
  const from = { id, timestamp, from: PHONE, from_user_id: USER_ID };
  const message = (one: WhatsAppMessage): Change => change("messages", { contacts: CONTACTS, messages: [one] });
  const status = (name: WhatsAppStatus["status"]): Change =>
    change("messages", {
      contacts: CONTACTS,
      statuses: [{ id, status: name, timestamp, recipient_id: PHONE, recipient_user_id: USER_ID }],
    });
  const business = BUSINESS.display_phone_number;
  const undeliverable = { code: 131026, title: "Message undeliverable" };
  return {
    text: message({ ...from, type: "text", text: { body: "Olá" } }),
    image: message({ ...from, type: "image", image: { ...MEDIA, mime_type: "image/jpeg", caption: "Uma foto" } }),
    video: message({ ...from, type: "video", video: { ...MEDIA, mime_type: "video/mp4" } }),
    audio: message({ ...from, type: "audio", audio: { ...MEDIA, mime_type: "audio/ogg; codecs=opus", voice: true } }),
    document: message({
      ...from,
      type: "document",
      document: { ...MEDIA, mime_type: "application/pdf", filename: "pedido.pdf" },
    }),
    sticker: message({ ...from, type: "sticker", sticker: { ...MEDIA, mime_type: "image/webp", animated: false } }),
    location: message({ ...from, type: "location", location: { latitude: -23.5505, longitude: -46.6333 } }),
    contacts: message({
      ...from,
      type: "contacts",
      contacts: [{ name: { formatted_name: "Loja" }, phones: [{ phone: `+${business}` }] }],
    }),
    reaction: message({ ...from, type: "reaction", reaction: { message_id: "wamid.earlier", emoji: "👍" } }),
    button: message({ ...from, type: "button", button: { text: "Sim", payload: "yes" } }),
    interactive: message({
      ...from,
      type: "interactive",
      interactive: { type: "button_reply", button_reply: { id: "yes", title: "Sim" } },
    }),
    sent: status("sent"),
    delivered: status("delivered"),
    read: status("read"),
    failed: change("messages", {
      statuses: [{ id, status: "failed", timestamp, recipient_id: PHONE, errors: [undeliverable] }],
    }),
    echo: change("smb_message_echoes", {
      message_echoes: [
        { id, timestamp, from: business, to: PHONE, to_user_id: USER_ID, type: "text", text: { body: "Bom dia" } },
      ],
    }),
    call: change("calls", {
      contacts: CONTACTS,
      calls: [{ ...from, to: business, event: "connect", direction: "USER_INITIATED" }],
    }),
  };
}

/** `page` and `instagram` give a text message of theirs. Any other name is taken as an `object`, whose entry has no changes. */
export function sampleBody({ type, id, at }: SampleFacts): object {
  const time = Date.parse(at);
  if (type === "page" || type === "instagram") {
    const parties = { sender: { id: "100000000000005" }, recipient: { id: PAGE } };
    const messaging = [{ ...parties, timestamp: time, message: { mid: `m_${id}`, text: "Olá" } }];
    return { object: type, entry: [{ id: PAGE, time, messaging }] };
  }
  const changes = changesByName(`wamid.${id}`, String(Math.floor(time / 1000)));
  const name = type === "whatsapp_business_account" ? "text" : type;
  return Object.hasOwn(changes, name)
    ? { object: "whatsapp_business_account", entry: [{ id: "100000000000001", changes: [changes[name]] }] }
    : { object: type, entry: [{ id, changes: [] }] };
}

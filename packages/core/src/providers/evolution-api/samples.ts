import { fixedUuid, type SampleFacts } from "../simulator.js";
import type { EvolutionApiBody, EvolutionApiMessage } from "./events.js";

const INSTANCE = "sample";
const INSTANCE_ID = fixedUuid(1);
const CHAT = "5511999999999@s.whatsapp.net";
const NAME = "Contato de exemplo";

type DataByType = { [Body in EvolutionApiBody as Body["event"]]: Body["data"] };

/** The type makes sure that every listed event is here. */
function dataByType({ id, at }: SampleFacts): DataByType {
  const key = { id, remoteJid: CHAT, fromMe: false };
  const message: EvolutionApiMessage = {
    key,
    pushName: NAME,
    status: "DELIVERY_ACK",
    message: { conversation: "Olá" },
    messageType: "conversation",
    messageTimestamp: Math.floor(Date.parse(at) / 1000),
    instanceId: INSTANCE_ID,
    source: "android",
  };
  const contact = { remoteJid: CHAT, pushName: NAME, profilePicUrl: `https://example.com/${id}.jpg` };
  return {
    "messages.upsert": message,
    "send.message": { ...message, key: { ...key, fromMe: true }, pushName: null, status: "PENDING", source: "web" },
    "messages.set": [message],
    "messages.update": { keyId: id, remoteJid: CHAT, fromMe: true, status: "READ", instanceId: INSTANCE_ID },
    "messages.delete": { ...key, status: "DELETED" },
    "contacts.upsert": [contact],
    "contacts.update": contact,
    "presence.update": { id: CHAT, presences: { [CHAT]: { lastKnownPresence: "composing" } } },
    "connection.update": { instance: INSTANCE, state: "open", statusReason: 200 },
    "qrcode.updated": { qrcode: { code: id, base64: "data:image/png;base64,", pairingCode: null } },
  };
}

/** An event that is not listed gets a message as its data. */
export function sampleBody(facts: SampleFacts): object {
  const data = dataByType(facts);
  return {
    event: facts.type,
    instance: INSTANCE,
    data: Object.hasOwn(data, facts.type) ? data[facts.type as keyof DataByType] : data["messages.upsert"],
    // Some events differ in nothing but their time, so two samples of one millisecond differ here.
    destination: `https://example.com/hooks/${facts.id}`,
    date_time: facts.at,
    sender: "5511900000000@s.whatsapp.net",
    server_url: "https://evolution.example.com",
  };
}

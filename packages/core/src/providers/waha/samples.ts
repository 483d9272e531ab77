import type { SampleFacts } from "../simulator.js";
import type { WahaBody, WahaMessage } from "./events.js";

const ACCOUNT = "5511900000001@c.us";
const PERSON = "5511900000000@c.us";
const GROUP = "120363000000000000@g.us";
const EARLIER = "3EB0000000000000000001";

type PayloadByType = { [Body in WahaBody as Body["event"]]: Body["payload"] };

/** The type makes sure that every listed event is here. */
function payloads({ id, at }: SampleFacts): PayloadByType {
  const timestamp = Math.floor(Date.parse(at) / 1000);
  const incoming = { id: `false_${PERSON}_${id}`, from: PERSON, to: ACCOUNT, fromMe: false, participant: null };
  const sent = { id: `true_${PERSON}_${EARLIER}`, from: ACCOUNT, to: PERSON, fromMe: true, participant: null };
  const read = { ...sent, ack: 3, ackName: "READ" } as const;
  const message: WahaMessage = {
    ...incoming,
    timestamp,
    source: "app",
    body: "Hello",
    hasMedia: false,
    media: null,
    ack: 1,
    ackName: "SERVER",
    replyTo: null,
    vCards: [],
    _data: {},
  };
  return {
    message,
    "message.any": message,
    "message.ack": read,
    "message.ack.group": { ...read, id: `true_${GROUP}_${EARLIER}_${PERSON}`, to: GROUP, participant: PERSON },
    "message.reaction": { ...incoming, timestamp, reaction: { text: "👍", messageId: sent.id } },
    "message.edited": { ...message, body: "Hello again", editedMessageId: EARLIER },
    "message.revoked": { revokedMessageId: EARLIER, before: null, after: { ...message, body: "" } },
    "poll.vote": { vote: { ...incoming, selectedOptions: ["Yes"], timestamp }, poll: sent },
    "session.status": { status: "WORKING", statuses: [{ status: "WORKING", timestamp: Date.parse(at) }] },
  };
}

/** An event that is not listed gets an empty payload. */
export function sampleBody(facts: SampleFacts): object {
  return {
    id: `evt_${facts.id}`,
    timestamp: Date.parse(facts.at),
    event: facts.type,
    session: "default",
    metadata: {},
    me: { id: ACCOUNT, pushName: "Sample shop" },
    payload: payloads(facts)[facts.type as keyof PayloadByType] ?? {},
    engine: "WEBJS",
    environment: { version: "2026.1.1", engine: "WEBJS", tier: "CORE" },
  };
}

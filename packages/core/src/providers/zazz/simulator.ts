import { fixedUuid, type SampleFacts, type Simulator } from "../simulator.js";

export const zazz: Simulator = {
  usualType: "message_received",
  sample: sampleBody,
  types: ["message_received", "message_sent", "webhook.test"],
  idField: "messageId",
  retryGapsSeconds: [2, 4, 8, 16],
};

function sampleBody({ type, id, at }: SampleFacts): object {
  if (type === "webhook.test") return { eventType: type, channelId: fixedUuid(1), timestamp: at, message: "ping" };
  const direction = type === "message_sent" ? "outgoing" : "incoming";
  const content = { type: "text", text: "Olá, quero um orçamento" };
  return {
    eventType: `message.${direction}`,
    direction,
    messageId: id,
    chatId: fixedUuid(2),
    contactId: fixedUuid(3),
    timestamp: at,
    content,
  };
}

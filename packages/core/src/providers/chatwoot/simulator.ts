import type { Simulator } from "../simulator.js";

export const chatwoot: Simulator = {
  usualType: "message_created",
  sample: ({ type, at }) => ({ event: type, id: 1, content: "Hello", created_at: at, conversation: { id: 1 } }),
  idHeader: "x-chatwoot-delivery",
  // An agent bot's. Its other webhooks are sent once.
  retryGapsSeconds: [3, 3],
};

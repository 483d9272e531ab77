import type { Simulator } from "../simulator.js";
import { sampleBody } from "./samples.js";

export const chatwoot: Simulator = {
  usualType: "message_created",
  sample: sampleBody,
  idHeader: "x-chatwoot-delivery",
  // An agent bot's. Its other webhooks are sent once.
  retryGapsSeconds: [3, 3],
};

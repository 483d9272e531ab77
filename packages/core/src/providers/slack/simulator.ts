import type { Simulator } from "../simulator.js";

export const slack: Simulator = {
  usualType: "app_mention",
  sample: ({ type, id }) => ({ type: "event_callback", event_id: `Ev${id}`, event: { type, text: "Hello" } }),
  retryGapsSeconds: [0, 60, 300],
};

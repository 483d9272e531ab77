import type { Simulator } from "../simulator.js";

export const openai: Simulator = {
  usualType: "response.completed",
  sample: ({ type, id }) => ({ id: `evt_${id}`, object: "event", type, data: { id: `resp_${id}` } }),
};

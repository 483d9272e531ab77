import type { Simulator } from "../simulator.js";

export const stripe: Simulator = {
  usualType: "invoice.paid",
  sample: ({ type, id }) => ({ id: `evt_${id}`, object: "event", type, livemode: false, data: { object: { id } } }),
};

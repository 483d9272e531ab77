import type { Simulator } from "../simulator.js";

export const paddle: Simulator = {
  usualType: "transaction.completed",
  sample: ({ type, id, at }) => ({ event_id: `evt_${id}`, event_type: type, occurred_at: at, data: { id } }),
};

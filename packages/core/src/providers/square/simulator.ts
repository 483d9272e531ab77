import type { Simulator } from "../simulator.js";

export const square: Simulator = {
  usualType: "payment.updated",
  sample: ({ type, id, at }) => ({ merchant_id: "SAMPLE", type, event_id: id, created_at: at, data: {} }),
  idField: "event_id",
  options: { url: "text" },
};

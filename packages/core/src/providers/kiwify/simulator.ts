import type { Simulator } from "../simulator.js";

export const kiwify: Simulator = {
  usualType: "order_approved",
  sample: ({ type, id }) => ({ order_id: id, order_status: "paid", webhook_event_type: type }),
  query: async ({ body }, key) => ({ signature: await key.sign([body]) }),
  signatureParameters: ["signature"],
};

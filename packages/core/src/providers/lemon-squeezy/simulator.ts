import type { Simulator } from "../simulator.js";

export const lemonSqueezy: Simulator = {
  usualType: "order_created",
  sample: ({ type, id }) => ({ meta: { event_name: type }, data: { type: "orders", id, attributes: {} } }),
  retryGapsSeconds: [5, 25, 125],
};

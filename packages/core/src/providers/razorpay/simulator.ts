import type { Simulator } from "../simulator.js";

export const razorpay: Simulator = {
  usualType: "payment.captured",
  sample: ({ type, id }) => ({ entity: "event", event: type, payload: { payment: { entity: { id } } } }),
  idHeader: "x-razorpay-event-id",
};

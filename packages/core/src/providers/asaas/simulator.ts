import type { Simulator } from "../simulator.js";

export const asaas: Simulator = {
  usualType: "PAYMENT_RECEIVED",
  sample: ({ type, id }) => ({ id: `evt_${id}`, event: type, payment: { object: "payment", id } }),
};

import { header, randomInteger, type Simulator } from "../simulator.js";

export const shopify: Simulator = {
  usualType: "orders/create",
  sample: ({ at }) => ({ id: randomInteger(2 ** 47), created_at: at }),
  idHeader: "x-shopify-event-id",
  otherHeaders: ({ id, type }) => ({ "x-shopify-webhook-id": id, ...header("x-shopify-topic", type) }),
};

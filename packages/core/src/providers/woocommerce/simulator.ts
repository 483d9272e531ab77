import { header, type Simulator } from "../simulator.js";

export const woocommerce: Simulator = {
  usualType: "order.created",
  sample: ({ at }) => ({ id: 1001, status: "processing", date_modified_gmt: at.slice(0, 19) }),
  idHeader: "x-wc-webhook-delivery-id",
  otherHeaders: ({ type }) => header("x-wc-webhook-topic", type),
  retryGapsSeconds: [],
};

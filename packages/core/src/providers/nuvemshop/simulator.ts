import type { Simulator } from "../simulator.js";

export const nuvemshop: Simulator = {
  usualType: "order/paid",
  sample: ({ type }) => ({ store_id: 1, event: type, id: 1001 }),
};

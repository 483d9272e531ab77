import type { Simulator } from "../simulator.js";
import { standardSample } from "../standard-simulator.js";

export const polar: Simulator = {
  usualType: "order.paid",
  sample: standardSample,
};

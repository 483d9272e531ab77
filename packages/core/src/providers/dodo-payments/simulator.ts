import type { Simulator } from "../simulator.js";
import { SVIX_GAPS_SECONDS, standardSample } from "../standard-simulator.js";

export const dodoPayments: Simulator = {
  usualType: "payment.succeeded",
  sample: standardSample,
  retryGapsSeconds: SVIX_GAPS_SECONDS,
};

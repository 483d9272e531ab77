import type { Simulator } from "../simulator.js";
import { SVIX_GAPS_SECONDS, standardSample, standardSigner } from "../standard-simulator.js";

export const svix: Simulator = {
  usualType: "invoice.paid",
  sample: standardSample,
  readSigner: standardSigner,
  retryGapsSeconds: SVIX_GAPS_SECONDS,
};

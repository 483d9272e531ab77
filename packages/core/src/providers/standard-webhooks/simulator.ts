import type { Simulator } from "../simulator.js";
import { standardSample, standardSigner } from "../standard-simulator.js";

export const standardWebhooks: Simulator = {
  usualType: "contact.created",
  sample: standardSample,
  readSigner: standardSigner,
};

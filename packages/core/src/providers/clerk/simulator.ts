import type { Simulator } from "../simulator.js";
import { SVIX_GAPS_SECONDS, standardSample } from "../standard-simulator.js";

export const clerk: Simulator = {
  usualType: "user.created",
  sample: (facts) => ({ ...standardSample(facts), object: "event", timestamp: Date.parse(facts.at) }),
  retryGapsSeconds: SVIX_GAPS_SECONDS,
};

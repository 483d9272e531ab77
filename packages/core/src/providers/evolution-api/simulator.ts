import type { Simulator } from "../simulator.js";
import { sampleBody } from "./samples.js";

export const evolutionApi: Simulator = {
  usualType: "messages.upsert",
  sample: sampleBody,
  options: { header: "text" },
  retryGapsSeconds: [5, 10, 20, 40, 80, 160, 300, 300, 300],
};

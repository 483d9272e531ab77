import type { Simulator } from "../simulator.js";
import { sampleBody } from "./samples.js";

export const waha: Simulator = {
  usualType: "message",
  sample: sampleBody,
  otherHeaders: () => ({ "x-webhook-hmac-algorithm": "sha512" }),
  retryGapsSeconds: Array(15).fill(2),
};

import type { Simulator } from "../simulator.js";
import { SVIX_GAPS_SECONDS } from "../standard-simulator.js";

export const resend: Simulator = {
  usualType: "email.delivered",
  sample: ({ type, id, at }) => ({ type, created_at: at, data: { email_id: id, to: ["to@example.com"] } }),
  retryGapsSeconds: SVIX_GAPS_SECONDS,
};

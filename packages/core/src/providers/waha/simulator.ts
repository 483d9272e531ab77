import type { Simulator } from "../simulator.js";

export const waha: Simulator = {
  usualType: "message",
  sample: ({ type, id, at }) => ({
    id: `evt_${id}`,
    timestamp: Date.parse(at),
    event: type,
    session: "default",
    payload: {},
  }),
  otherHeaders: () => ({ "x-webhook-hmac-algorithm": "sha512" }),
  retryGapsSeconds: Array(15).fill(2),
};

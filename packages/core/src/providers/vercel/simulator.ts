import type { Simulator } from "../simulator.js";

export const vercel: Simulator = {
  usualType: "deployment.created",
  sample: ({ type, id, at }) => ({ id, type, createdAt: Date.parse(at), payload: {} }),
};

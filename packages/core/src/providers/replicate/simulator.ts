import type { Simulator } from "../simulator.js";

export const replicate: Simulator = {
  usualType: "succeeded",
  sample: ({ type, id, at }) => ({ id, status: type, created_at: at, output: null }),
};

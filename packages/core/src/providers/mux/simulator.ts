import type { Simulator } from "../simulator.js";

export const mux: Simulator = {
  usualType: "video.asset.ready",
  sample: ({ type, id, at }) => ({ type, id, created_at: at, data: {} }),
  idField: "id",
};

import type { Simulator } from "../simulator.js";

export const workos: Simulator = {
  usualType: "user.created",
  sample: ({ type, id, at }) => ({ id: `event_${id}`, event: type, created_at: at, data: { id } }),
};

import type { Simulator } from "../simulator.js";

export const gitlab: Simulator = {
  usualType: "push",
  sample: ({ type, id }) => ({ object_kind: type, ref: "refs/heads/main", after: id }),
  options: { secretToken: "boolean" },
  idHeader: "idempotency-key",
};

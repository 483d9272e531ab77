import type { Simulator } from "../simulator.js";

export const linear: Simulator = {
  usualType: "Issue.create",
  sample: (facts) => ({
    type: facts.type.split(".")[0],
    action: facts.type.split(".")[1],
    createdAt: facts.at,
    data: { id: facts.id },
  }),
  timeFields: (nowMs) => ({ webhookTimestamp: nowMs }),
};

import { header, type Simulator } from "../simulator.js";

export const sentry: Simulator = {
  usualType: "issue.created",
  sample: (facts) => ({ action: facts.type.split(".")[1], installation: { uuid: facts.id }, data: {} }),
  otherHeaders: ({ type }) => header("sentry-hook-resource", type?.split(".")[0]),
};

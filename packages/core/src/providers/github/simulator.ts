import { header, type Simulator } from "../simulator.js";

export const github: Simulator = {
  usualType: "issues.opened",
  sample: (facts) => ({
    action: facts.type.split(".")[1],
    repository: { full_name: "example/example", node_id: facts.id },
  }),
  idHeader: "x-github-delivery",
  otherHeaders: ({ type }) => header("x-github-event", type?.split(".")[0]),
  otherSignatureHeaders: ["x-hub-signature"],
  retryGapsSeconds: [],
};

import { header, type Simulator } from "../simulator.js";

export const sanity: Simulator = {
  usualType: "update",
  sample: ({ id }) => ({ _id: id, _type: "post" }),
  idHeader: "idempotency-key",
  otherHeaders: ({ type }) => header("sanity-operation", type),
};

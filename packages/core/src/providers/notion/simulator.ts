import { fixedUuid, type Simulator } from "../simulator.js";

export const notion: Simulator = {
  usualType: "page.created",
  sample: ({ type, id, at }) => ({
    id,
    timestamp: at,
    type,
    attempt_number: 1,
    entity: { id: fixedUuid(1), type: type.split(".")[0] },
  }),
  idField: "id",
};

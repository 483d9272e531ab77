import { fixedUuid, type Simulator } from "../simulator.js";

export const ifood: Simulator = {
  usualType: "PLACED",
  sample: ({ type, id, at }) => ({
    id,
    fullCode: type,
    createdAt: at,
    merchantId: fixedUuid(1),
    orderId: fixedUuid(2),
  }),
  idField: "id",
};

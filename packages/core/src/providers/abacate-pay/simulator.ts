import { toText } from "../../util/bytes.js";
import type { Simulator } from "../simulator.js";

export const abacatePay: Simulator = {
  usualType: "checkout.completed",
  sample: ({ type, id }) => ({ id, event: type, devMode: true, data: {} }),
  idField: "id",
  query: ({ secret }) => ({ webhookSecret: toText(secret) }),
  signatureParameters: ["webhookSecret"],
};

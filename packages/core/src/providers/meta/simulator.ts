import type { Simulator } from "../simulator.js";

export const meta: Simulator = {
  usualType: "whatsapp_business_account",
  sample: ({ type, id }) => ({ object: type, entry: [{ id, changes: [] }] }),
  options: { verifyToken: "text" },
  otherSignatureHeaders: ["x-hub-signature"],
};

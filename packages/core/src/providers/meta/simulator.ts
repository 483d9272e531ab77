import type { Simulator } from "../simulator.js";
import { sampleBody } from "./samples.js";

export const meta: Simulator = {
  usualType: "whatsapp_business_account",
  sample: sampleBody,
  options: { verifyToken: "text" },
  otherSignatureHeaders: ["x-hub-signature"],
};

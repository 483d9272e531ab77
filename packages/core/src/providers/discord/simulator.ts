import { hex } from "../../verification/signing/encodings.js";
import { ED25519 } from "../../verification/signing/public-key.js";
import { privateKey } from "../private-key.js";
import type { Simulator } from "../simulator.js";

export const discord: Simulator = {
  usualType: "ENTITLEMENT_CREATE",
  sample: ({ type, id, at }) => ({ version: 1, type: 1, event: { type, timestamp: at, data: { id } } }),
  readSigner: (secret) => privateKey(ED25519, secret, hex.encode),
};

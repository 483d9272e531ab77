import { toText } from "../../util/bytes.js";
import { base64 } from "../../verification/signing/encodings.js";
import { RSA_SHA256 } from "../../verification/signing/public-key.js";
import { privateKey } from "../private-key.js";
import type { Simulator } from "../simulator.js";
import { WOOVI_SIGNATURE } from "./provider.js";

/** The secret that signs is the token, followed by a private key in PEM where the receiver has `publicKey`. */
function split(secret: string | Uint8Array): { token: string; pem: string } {
  const [token = "", pem = ""] = toText(secret).split(/(?=-----BEGIN)/);
  return { token: token.trim(), pem };
}

export const woovi: Simulator = {
  usualType: "OPENPIX:CHARGE_COMPLETED",
  sample: ({ type, id, at }) => ({ event: type, charge: { correlationID: id, value: 1000, updatedAt: at } }),
  options: { header: "text", publicKey: "text" },
  readSigner: (secret) => ({ sign: () => split(secret).token }),
  async otherHeaders({ secret, body }): Promise<Record<string, string>> {
    const { pem } = split(secret);
    return pem ? { [WOOVI_SIGNATURE]: await privateKey(RSA_SHA256, pem, base64.encode).sign([body]) } : {};
  },
  retryGapsSeconds: [10, 20, 40, 80, 160, 320, 640],
};

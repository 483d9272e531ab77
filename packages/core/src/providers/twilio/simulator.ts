import { hmacKey, sha256Hex } from "#hmac";
import { toText } from "../../util/bytes.js";
import { base64 } from "../../verification/signing/encodings.js";
import type { Simulator } from "../simulator.js";

export const twilio: Simulator = {
  usualType: "request",
  sample: ({ id }) => ({ MessageSid: `SM${id.replaceAll("-", "")}`, From: "+15005550006", Body: "Hello" }),
  options: { url: "text" },
  form: true,
  readSigner: (secret) => hmacKey("sha1", base64, secret),
  // It signs a JSON body through its hash in the URL.
  query: async ({ body }): Promise<Record<string, string>> =>
    /^\s*[{[]/.test(toText(body.subarray(0, 100))) ? { bodySHA256: await sha256Hex(body) } : {},
  retryGapsSeconds: [0],
};

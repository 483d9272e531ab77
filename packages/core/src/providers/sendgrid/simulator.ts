import { base64 } from "../../verification/signing/encodings.js";
import { ECDSA_P256 } from "../../verification/signing/public-key.js";
import { privateKey } from "../private-key.js";
import type { Simulator } from "../simulator.js";

export const sendgrid: Simulator = {
  usualType: "batch",
  sample: ({ type, id, at }) => [
    {
      event: type === "batch" ? "delivered" : type,
      email: "to@example.com",
      sg_event_id: id,
      sg_message_id: "sample.1",
      timestamp: Math.floor(Date.parse(at) / 1000),
    },
  ],
  readSigner: (secret) => privateKey(ECDSA_P256, secret, toDer),
};

/** Web Crypto gives a signature's two numbers as 32 plain bytes each, and SendGrid writes them in DER. */
function toDer(raw: Uint8Array): string {
  const numbers = [raw.subarray(0, 32), raw.subarray(32)].flatMap((half) => {
    // DER wants the fewest bytes that leave the number positive.
    const bytes = [0, ...half];
    while (bytes[0] === 0 && (bytes[1] ?? 0x80) < 0x80) bytes.shift();
    return [2, bytes.length, ...bytes];
  });
  return base64.encode(Uint8Array.from([0x30, numbers.length, ...numbers]));
}

import { hmacKey } from "#hmac";
import { toText } from "../../util/bytes.js";
import { assertOption } from "../../util/option-checks.js";
import { hex } from "./encodings.js";
import type { SecretKey } from "./key.js";
import type { Signing } from "./signing.js";
import { templateSigning } from "./template.js";

/** Its "signature" is the secret itself. Comparing HMACs of the two takes the same time whatever their lengths. */
export function tokenKey(secret: string | Uint8Array): SecretKey {
  const key = hmacKey("sha256", hex, secret);
  return {
    sign: () => toText(secret),
    verify: async (_message, [token = ""]) => key.verify([token], [await key.sign([secret])]),
  };
}

/** The `header` option of a sender whose users add the header themselves. */
export function readTokenHeader(header: unknown = "authorization"): string {
  const isName = typeof header === "string" && /^[\w-]+$/.test(header);
  assertOption(isName, "header", 'the name of the header that holds the secret, such as "X-Token"');
  return (header as string).toLowerCase();
}

/** For senders that sign nothing, and put the secret in a header. */
export function tokenSigning(header: string): Signing {
  const template = { headers: { [header]: "{signature}" }, signedText: "" };
  return { ...templateSigning(template, (token) => token, tokenKey), sendsSecret: true };
}

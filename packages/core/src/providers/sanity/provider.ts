import { sha256Hex } from "#hmac";
import type { TypedEvent, UnlistedEvent } from "../../delivery/event-types.js";
import { toText } from "../../util/bytes.js";
import { DAY_MS } from "../../util/limits.js";
import { parseJson, typeOf } from "../../verification/payload.js";
import { serverErrorsAnd429 } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { base64url } from "../../verification/signing/encodings.js";
import { hmacSigning, readThrough } from "../../verification/signing/template.js";

type SanityEvent<Body> =
  TypedEvent<"create", Body> | TypedEvent<"update", Body> | TypedEvent<"delete", Body> | UnlistedEvent;

/** Sanity. `type` is the operation, which is not signed, and the type argument is your projection. */
export function sanity<Body = Record<string, unknown>>(): Provider<SanityEvent<Body>> {
  const headers = { "sanity-webhook-signature": "t={time},v1={signature}" };
  return defineProvider({
    name: "sanity",
    retries: serverErrorsAnd429,
    methods: ["POST", "PUT", "PATCH", "DELETE"],
    // Deliveries can be late, and Sanity does not say that it signs a retry anew.
    toleranceMs: DAY_MS,
    // Its own parser takes a space for the comma.
    ...readThrough(
      hmacSigning({ headers, separator: ",", signedText: "{time}.{body}", unitMs: 1 }, "sha256", base64url),
      (head, name) => head.header(name)?.replace(" ", ","),
    ),
    otherHeaders: ["sanity-operation", "idempotency-key"],
    readContent: (body, head, { time }) => ({
      event: parseJson(body),
      type: typeOf(head.header("sanity-operation")),
      // Two changes can have one projection, so the hash takes the time in.
      id: head.header("idempotency-key") || sha256Hex(`${time}.${toText(body)}`),
    }),
  });
}

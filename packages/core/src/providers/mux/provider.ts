import type { EventsIn } from "../../delivery/event-types.js";
import { jsonContent } from "../../verification/payload.js";
import { everyFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { hex } from "../../verification/signing/encodings.js";
import { hmacSigning } from "../../verification/signing/template.js";

/** Mux, with the webhook's signing secret. */
export function mux<Body extends { type: string } = never>(): Provider<EventsIn<"type", Body>> {
  const headers = { "mux-signature": "t={time},v1={signature}" };
  return defineProvider({
    name: "mux",
    retries: everyFailure,
    timeoutMs: 5000,
    ...hmacSigning({ headers, separator: ",", signedText: "{time}.{body}" }, "sha256", hex),
    // Whoever has one of these can broadcast on the live stream.
    secretFields: ["stream_key", "srt_passphrase"],
    readContent: jsonContent("type", "id"),
  });
}

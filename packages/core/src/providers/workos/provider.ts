import type { EventsIn } from "../../delivery/event-types.js";
import { DAY_MS } from "../../util/limits.js";
import { jsonContent } from "../../verification/payload.js";
import { everyFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { hex } from "../../verification/signing/encodings.js";
import { hmacSigning } from "../../verification/signing/template.js";

/** WorkOS. The event is the body as sent, in snake case: type it with `workos<EventResponse>()`. */
export function workos<Body extends { event: string } = never>(): Provider<EventsIn<"event", Body>> {
  const headers = { "workos-signature": "t={time}, v1={signature}" };
  return defineProvider({
    name: "workos",
    retries: everyFailure,
    // Its Events API gives an event again for 30 days.
    retentionMs: 35 * DAY_MS,
    successStatuses: [200],
    ...hmacSigning({ headers, separator: ",", signedText: "{time}.{body}", unitMs: 1 }, "sha256", hex),
    readContent: jsonContent("event", "id"),
  });
}

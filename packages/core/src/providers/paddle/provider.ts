import type { EventsIn } from "../../delivery/event-types.js";
import { DAY_MS } from "../../util/limits.js";
import { jsonContent } from "../../verification/payload.js";
import { everyFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { hex } from "../../verification/signing/encodings.js";
import { hmacSigning } from "../../verification/signing/template.js";
import { about } from "./about.js";

/** Paddle Billing. The event is the body as sent, in snake case. */
export function paddle<Body extends { event_type: string } = never>(): Provider<EventsIn<"event_type", Body>> {
  const headers = { "paddle-signature": "ts={time};h1={signature}" };
  return defineProvider({
    name: "paddle",
    retries: everyFailure,
    timeoutMs: 5000,
    // An event can be replayed by hand for 90 days.
    retentionMs: 100 * DAY_MS,
    successStatuses: [200],
    ...hmacSigning({ headers, separator: ";", signedText: "{time}:{body}" }, "sha256", hex),
    about,
    readContent: jsonContent("event_type", "event_id"),
  });
}

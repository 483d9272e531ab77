import type { EventsIn } from "../../delivery/event-types.js";
import { DAY_MS } from "../../util/limits.js";
import { rejectUnknownOptions } from "../../util/option-checks.js";
import { jsonContent } from "../../verification/payload.js";
import { everyFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { base64 } from "../../verification/signing/encodings.js";
import { bodySigning } from "../../verification/signing/template.js";
import { assertPublicUrl, calledUrlSpellings, explainSignedUrl } from "../../verification/signing/url.js";
import { about } from "./about.js";

/**
 * Square, with the subscription's signature key. It signs the subscription's URL: give `url` as the public origin, or as
 * the whole URL if a proxy changes the path.
 */
export function square<Body extends { type: string } = never>(
  options: { url?: string | undefined } = {},
): Provider<EventsIn<"type", Body>> {
  rejectUnknownOptions(options, ["url"]);
  const { url } = options;
  assertPublicUrl(url, "Square");
  return defineProvider({
    name: "square",
    retries: everyFailure,
    retentionMs: 30 * DAY_MS,
    ...bodySigning("x-square-hmacsha256-signature", "sha256", base64),
    messages: (_signed, body, head) => calledUrlSpellings(head, url).map((called) => [called, body]),
    explainMismatch: (head) => explainSignedUrl(head, url),
    otherHeaders: ["host"],
    about,
    readContent: jsonContent("type", "event_id"),
  });
}

import type { EventsIn } from "../../delivery/event-types.js";
import { parseAnything } from "../../verification/payload.js";
import { allButGone } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { SVIX_RETENTION_MS, standardContent, standardSigningOrV1a } from "../../verification/signing/standard.js";

/** Any sender of Standard Webhooks. The secret is a `whsec_` one, or a `whpk_` public key. */
export function standardWebhooks<Body extends { type: string } = never>(): Provider<EventsIn<"type", Body>> {
  return defineProvider({
    name: "standardWebhooks",
    retries: allButGone,
    // The standard sets no deadline for a replay. Many of its senders are Svix's customers.
    retentionMs: SVIX_RETENTION_MS,
    timeoutMs: 15_000,
    ...standardSigningOrV1a("webhook"),
    parseEvent: parseAnything,
    readContent: standardContent("type", parseAnything),
  });
}

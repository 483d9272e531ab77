import type { EventsIn } from "../../delivery/event-types.js";
import { allButGone } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { SVIX_RETENTION_MS, standardContent, standardSigning } from "../../verification/signing/standard.js";

/** Dodo Payments. Type it with `dodoPayments<DodoPayments.UnwrapWebhookEvent>()`. */
export function dodoPayments<Body extends { type: string } = never>(): Provider<EventsIn<"type", Body>> {
  return defineProvider({
    name: "dodoPayments",
    retries: allButGone,
    timeoutMs: 15_000,
    retentionMs: SVIX_RETENTION_MS,
    ...standardSigning(),
    readContent: standardContent(),
  });
}

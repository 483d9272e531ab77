import type { EventsIn } from "../../delivery/event-types.js";
import { DAY_MS } from "../../util/limits.js";
import { allButGone } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { standardContent, standardSigning } from "../../verification/signing/standard.js";

/** Resend. Type it with `resend<WebhookEventPayload>()`, from `resend`. */
export function resend<Body extends { type: string } = never>(): Provider<EventsIn<"type", Body>> {
  return defineProvider({
    name: "resend",
    retries: allButGone,
    retentionMs: 30 * DAY_MS,
    successStatuses: [200],
    ...standardSigning("svix"),
    readContent: standardContent(),
  });
}

import type { EventsIn } from "../../delivery/event-types.js";
import { allButGone } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { SVIX_RETENTION_MS, standardContent, standardSigning } from "../../verification/signing/standard.js";
import { about } from "./about.js";

/** Resend. Type it with `resend<WebhookEventPayload>()`, from `resend`. */
export function resend<Body extends { type: string } = never>(): Provider<EventsIn<"type", Body>> {
  return defineProvider({
    name: "resend",
    retries: allButGone,
    retentionMs: SVIX_RETENTION_MS,
    successStatuses: [200],
    ...standardSigning("svix"),
    about,
    readContent: standardContent(),
  });
}

import type { EventsIn } from "../../delivery/event-types.js";
import { allButGone } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { SVIX_RETENTION_MS, standardContent, standardSigning } from "../../verification/signing/standard.js";
import { about } from "./about.js";

/** Clerk. Type it with `clerk<WebhookEvent>()`, from `@clerk/backend`. */
export function clerk<Body extends { type: string } = never>(): Provider<EventsIn<"type", Body>> {
  return defineProvider({
    name: "clerk",
    retries: allButGone,
    timeoutMs: 15_000,
    retentionMs: SVIX_RETENTION_MS,
    ...standardSigning("svix"),
    about,
    readContent: standardContent(),
  });
}

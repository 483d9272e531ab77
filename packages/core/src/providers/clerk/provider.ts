import type { EventsIn } from "../../delivery/event-types.js";
import { DAY_MS } from "../../util/limits.js";
import { allButGone } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { standardContent, standardSigning } from "../../verification/signing/standard.js";

/** Clerk. Type it with `clerk<WebhookEvent>()`, from `@clerk/backend`. */
export function clerk<Body extends { type: string } = never>(): Provider<EventsIn<"type", Body>> {
  return defineProvider({
    name: "clerk",
    retries: allButGone,
    timeoutMs: 15_000,
    retentionMs: 30 * DAY_MS,
    ...standardSigning("svix"),
    readContent: standardContent(),
  });
}

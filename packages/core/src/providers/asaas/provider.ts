import type { EventsIn } from "../../delivery/event-types.js";
import { DAY_MS } from "../../util/limits.js";
import { jsonContent } from "../../verification/payload.js";
import { everyFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { tokenSigning } from "../../verification/signing/token.js";
import { about } from "./about.js";

/** Asaas, with the webhook's authentication token. */
export function asaas<Body extends { event: string } = never>(): Provider<EventsIn<"event", Body>> {
  return defineProvider({
    name: "asaas",
    retries: everyFailure,
    // A paused queue keeps its events for 14 days.
    retentionMs: 30 * DAY_MS,
    successStatuses: [200],
    ...tokenSigning("asaas-access-token"),
    about,
    readContent: jsonContent("event", "id"),
  });
}

import type { EventsByName, EventsOr } from "../../delivery/event-types.js";
import { parseObject, typeOf } from "../../verification/payload.js";
import { noFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { hex } from "../../verification/signing/encodings.js";
import { bodySigning } from "../../verification/signing/template.js";

/**
 * Sentry's integration platform, with the client secret. `type` is the resource with its action, as in `issue.created`.
 *
 * @example
 * sentry<{ issue: { action: "created" | "resolved"; data: { issue: Issue } } }>()
 */
export function sentry<Payloads extends object = never>(): Provider<EventsOr<Payloads, EventsByName<Payloads>>> {
  return defineProvider({
    name: "sentry",
    retries: noFailure,
    timeoutMs: 1000,
    ...bodySigning("sentry-hook-signature", "sha256", hex),
    otherHeaders: ["sentry-hook-resource"],
    readContent(body, head) {
      const event = parseObject(body);
      // Request-ID is new at every send, and resolving an issue twice can give the same body twice.
      return { event, type: typeOf(head.header("sentry-hook-resource"), event.action), id: undefined };
    },
  });
}

import { sha256Hex } from "#hmac";
import type { EventsByName, EventsOr } from "../../delivery/event-types.js";
import { parseJsonOrForm, typeOf } from "../../verification/payload.js";
import { noFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { hex } from "../../verification/signing/encodings.js";
import { bodySigning } from "../../verification/signing/template.js";

/**
 * GitHub. `type` is the event with its action, as in `issues.opened` and `push`.
 *
 * @example
 * github<EventPayloadMap>()   // from @octokit/webhooks-types
 */
export function github<Payloads extends object = never>(): Provider<EventsOr<Payloads, EventsByName<Payloads>>> {
  return defineProvider({
    name: "github",
    retries: noFailure,
    maxBodyBytes: 25 * 2 ** 20,
    ...bodySigning("x-hub-signature-256", "sha256", hex, "sha256="),
    otherHeaders: ["x-github-event"],
    parseEvent: parseJsonOrForm,
    readContent(body, head) {
      const event = parseJsonOrForm(body);
      // X-GitHub-Delivery is not signed, and neither is any time, so a captured request could run again under a new one.
      return { event, type: typeOf(head.header("x-github-event"), event.action), id: sha256Hex(body) };
    },
  });
}

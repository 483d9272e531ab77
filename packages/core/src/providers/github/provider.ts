import { sha256Hex } from "#hmac";
import type { EventsByName, EventsOr } from "../../delivery/event-types.js";
import { DAY_MS } from "../../util/limits.js";
import { type Fields, parseJsonOrForm, typeOf } from "../../verification/payload.js";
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
    // An event can be delivered again by hand for 3 days, and for 7 on Enterprise Server.
    retentionMs: 14 * DAY_MS,
    maxBodyBytes: 25 * 2 ** 20,
    ...bodySigning("x-hub-signature-256", "sha256", hex, "sha256="),
    otherHeaders: ["x-github-event", "x-github-delivery"],
    parseEvent: parseJsonOrForm,
    readContent(body, head) {
      const event = parseJsonOrForm(body);
      // X-GitHub-Delivery is not signed, and neither is any time, so a captured request could run again under a new one.
      // It is part of the id only where the hash alone would drop a genuine event.
      const delivery = canRecur(event) && head.header("x-github-delivery");
      const id = async (): Promise<string> => `${delivery ? `${delivery}:` : ""}${await sha256Hex(body)}`;
      return { event, type: typeOf(head.header("x-github-event"), event.action), id: id() };
    },
  });
}

/** A payload with one of these holds the time of its change. That of a push (`pusher`) is in its repository. */
const DATED = [
  "issue",
  "pull_request",
  "comment",
  "discussion",
  "pusher",
  "workflow_run",
  "workflow_job",
  "deployment",
  "forkee",
  "updated_at",
];

/** Whether someone could cause these very bytes again, as by dispatching a workflow twice. Only the signed body decides. */
function canRecur(event: Fields): boolean {
  // Pinning an issue or resolving a thread need not change any time.
  const keepsTime = typeof event.action === "string" && /(pinned|resolved)$/.test(event.action);
  return "sender" in event && (keepsTime || !DATED.some((name) => name in event));
}

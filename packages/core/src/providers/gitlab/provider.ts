import type { EventsBy, EventsOr } from "../../delivery/event-types.js";
import { rejectUnknownOptions } from "../../util/option-checks.js";
import { parseObject, typeOf } from "../../verification/payload.js";
import { noFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { standardSigning } from "../../verification/signing/standard.js";
import { tokenSigning } from "../../verification/signing/token.js";

type GitlabEvent<Body> = EventsBy<"object_kind", Body> | EventsBy<"event_name", Exclude<Body, { object_kind: string }>>;

/**
 * GitLab, with a signing token (19.0 and later). `secretToken: true` takes the older `X-Gitlab-Token` instead, which signs
 * nothing. One never falls back to the other.
 */
export function gitlab<Body extends { object_kind: string } | { event_name: string } = never>(
  options: { secretToken?: boolean | undefined } = {},
): Provider<EventsOr<Body, GitlabEvent<Body>>> {
  rejectUnknownOptions(options, ["secretToken"]);
  return defineProvider({
    name: "gitlab",
    retries: noFailure,
    maxBodyBytes: 25 * 2 ** 20,
    successStatuses: [200, 201],
    ...(options.secretToken ? tokenSigning("x-gitlab-token") : standardSigning()),
    otherHeaders: ["idempotency-key", "webhook-id", "x-gitlab-event"],
    readContent(body, head, { id = head.header("idempotency-key") || head.header("webhook-id") }) {
      const event = parseObject(body);
      // Most system hooks have a name and no kind, and a custom template can leave out both.
      return { event, id, type: typeOf(event.object_kind ?? event.event_name ?? head.header("x-gitlab-event")) };
    },
  });
}

import type { EventsBy, EventsOr } from "../../delivery/event-types.js";
import { fieldOf, parseAnything, typeOf } from "../../verification/payload.js";
import { allButGone } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { SVIX_RETENTION_MS, standardSigningOrV1a, underEitherName } from "../../verification/signing/standard.js";

type SvixEvent<Body> = EventsBy<"type", Body> | EventsBy<"event_type", Body>;

/** Any sender that uses Svix. The secret is a `whsec_` one, or a `whpk_` public key. */
export function svix<Body extends { type: string } | { event_type: string } = never>(): Provider<
  EventsOr<Body, SvixEvent<Body>>
> {
  return defineProvider({
    name: "svix",
    retries: allButGone,
    timeoutMs: 15_000,
    retentionMs: SVIX_RETENTION_MS,
    ...underEitherName(standardSigningOrV1a("svix")),
    parseEvent: parseAnything,
    readContent(body, _head, { id }) {
      // The body belongs to Svix's customer, so its type has no fixed place.
      const event = parseAnything(body);
      return { event, id, type: typeOf(fieldOf(event, "type") ?? fieldOf(event, "event_type")) };
    },
  });
}

import { sha256Hex } from "#hmac";
import type { EventsOr, TypedEvent } from "../../delivery/event-types.js";
import { fieldOf, parseObject, typeOf } from "../../verification/payload.js";
import { everyFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { hex } from "../../verification/signing/encodings.js";
import { bodySigning } from "../../verification/signing/template.js";
import { about } from "./about.js";

type LemonEvent<Body> = Body extends { meta: { event_name: infer Name } }
  ? Name extends string
    ? TypedEvent<Name, Body>
    : never
  : never;

/** Lemon Squeezy. */
export function lemonSqueezy<Body extends { meta: { event_name: string } } = never>(): Provider<
  EventsOr<Body, LemonEvent<Body>>
> {
  return defineProvider({
    name: "lemonSqueezy",
    retries: everyFailure,
    // An event can be resent by hand, with no stated deadline.
    retentionMs: Infinity,
    successStatuses: [200],
    ...bodySigning("x-signature", "sha256", hex),
    about,
    readContent(body) {
      const event = parseObject(body);
      // There is no event id. The body holds the event's name and the resource's time of change.
      return { event, type: typeOf(fieldOf(event.meta, "event_name")), id: sha256Hex(body) };
    },
  });
}

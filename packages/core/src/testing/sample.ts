import type { TypedEvent, UnlistedEvent } from "../delivery/event-types.js";
import type { SampleFacts } from "../providers/simulator.js";
import { sharedState } from "../util/copies.js";
import { assertOption } from "../util/option-checks.js";
import { suggest } from "../util/suggest.js";
import { type Provider, type Scheme, schemeOf } from "../verification/scheme.js";
import { simulatorOf } from "./simulator-of.js";

/** The body of each listed event that `Type` names. */
type BodyOf<Events, Type> =
  Events extends TypedEvent<infer Name, infer Body> ? (Type extends Name ? Body : never) : never;

/** The events that a provider's types name. */
type Listed<Events> = Events extends TypedEvent<UnlistedEvent["type"]> ? never : Events;

/**
 * A body as this sender would send it, with a fresh id and time, for `sign`. Those of Deskcomm, Zazz, Meta, Evolution API, WAHA and Chatwoot are whole. For other
 * senders it is the envelope, and lacks most of what a type argument says.
 *
 * @example
 * const { headers, body } = await sign({ provider: deskcomm(), secret, body: sample(deskcomm(), "lead.won") });
 */
export function sample<Events extends TypedEvent, Type extends Events["type"] = Events["type"]>(
  provider: Provider<Events>,
  type?: Type,
): BodyOf<Listed<Events>, Type> {
  assertOption(type === undefined || (typeof type === "string" && type), "type", "an event's name, or left out");
  return makeSample(schemeOf(provider), Date.now(), type).body as BodyOf<Listed<Events>, Type>;
}

/** Some senders name the event in a header alone, so `sign` cannot read it from the body. */
const sampleTypes = (): WeakMap<object, string> => sharedState("samples", () => new WeakMap());

/** The type that this value was made with, if it is a sample. */
export function typeOfSample(body: unknown): string | undefined {
  return sampleTypes().get(body as object);
}

/** A new event each time, unless it is given an id. */
export function makeSample(
  scheme: Scheme,
  nowMs: number,
  type?: string,
  id: string = crypto.randomUUID(),
): SampleFacts & { body: object } {
  const { usualType, types, sample: makeBody } = simulatorOf(scheme);
  const name = scheme.variant ?? scheme.name;
  if (!makeBody || !usualType)
    throw new TypeError(
      `${name} has no samples, since a declaration does not describe its bodies. Give sign() a body of your own.`,
    );
  if (type !== undefined && types && !types.includes(type))
    throw new TypeError(`${name} has no sample of "${type}". ${suggest(type, types)}`);
  const facts = { type: type ?? usualType, id, at: new Date(nowMs).toISOString() };
  // A copy, so that changing one sample changes no later one.
  const body: object = JSON.parse(JSON.stringify(makeBody(facts)));
  sampleTypes().set(body, facts.type);
  return { ...facts, body };
}

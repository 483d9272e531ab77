import type { SampleFacts } from "../providers/simulator.js";
import { suggest } from "../util/suggest.js";
import type { Scheme } from "../verification/scheme.js";
import { simulatorOf } from "./simulator-of.js";

/** Some senders name the event in a header alone, so `sign` cannot read it from the body. */
const sampleTypes = new WeakMap<object, string>();

/** The type that this value was made with, if it is a sample. */
export function typeOfSample(body: unknown): string | undefined {
  return sampleTypes.get(body as object);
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
  const body = makeBody(facts);
  sampleTypes.set(body, facts.type);
  return { ...facts, body };
}

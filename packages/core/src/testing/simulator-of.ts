import type { Simulator } from "../providers/simulator.js";
import * as simulators from "../providers/simulators.js";
import type { Scheme } from "../verification/scheme.js";

/** The time as this sender signs it, in its own unit. */
export function signedTime({ template }: Scheme, nowMs: number): number | string {
  return template.timeIsText ? new Date(nowMs).toISOString() : Math.floor(nowMs / (template.unitMs ?? 1000));
}

/** A sender that a user declared has only what its declaration says, and so no sample. */
export function simulatorOf(scheme: Scheme): Partial<Simulator> {
  const { name, variant = name, declared } = scheme;
  if (!declared) return (simulators as Record<string, Simulator>)[variant] ?? {};
  const { timeField, idField, form } = declared;
  return {
    idField,
    form,
    ...(timeField && { timeFields: (nowMs) => ({ [timeField]: signedTime(scheme, nowMs) }) }),
  };
}

// What `listen` prints for one request.
import type { Outcome } from "@hooklatch/core";
import { duration } from "@hooklatch/core/internal/command";
import { type Diagnosis, reasons } from "./diagnose.js";
import type { Forwarded } from "./forward.js";
import { paint, printable, toJson } from "./output.js";

export interface Report {
  /** What `listen` itself made of the request. */
  outcome: Outcome;
  diagnosis: Diagnosis;
  /** Only of a request that was accepted, and is no duplicate. */
  event: unknown;
  receivedAt: number;
  file: string | undefined;
  forwarded?: Forwarded | undefined;
}

const COLOURS = { handled: "green", duplicate: "yellow", handshake: "yellow", refused: "red", failed: "red" } as const;

function ageOf({ diagnosis: { delivery }, receivedAt }: Report): number | undefined {
  return delivery?.signedAt === undefined ? undefined : receivedAt - delivery.signedAt;
}

/** JSON.stringify cannot write a value that is nested very deep. */
function orTooDeep(write: (event: unknown) => string, event: unknown): string {
  try {
    return write(event);
  } catch {
    return write("(nested too deep to print)");
  }
}

export function asJson(report: Report): string {
  const { forwarded, file, diagnosis } = report;
  const { outcome, status, code, type, id } = report.outcome;
  const answered = forwarded ? { outcome: "forwarded", ...forwarded } : { outcome, status };
  const line = { ...answered, code, type, id, ageMs: ageOf(report), file, causes: diagnosis.causes };
  return orTooDeep((event) => toJson({ ...line, event }), report.event);
}

export function asText(report: Report): string {
  const { forwarded, file, diagnosis } = report;
  const { outcome, status, code, type, id, error } = report.outcome;
  const age = ageOf(report);
  const facts = [code, type, id && `id ${id}`, age !== undefined && `age ${duration(age)}`, file]
    .filter(Boolean)
    .join("  ");
  const time = new Date(report.receivedAt).toTimeString().slice(0, 8);
  const answered = forwarded
    ? paint(forwarded.status < 300 && !forwarded.error ? "green" : "red", `${forwarded.status} forwarded`)
    : paint(COLOURS[outcome], `${status} ${outcome}`);
  const details =
    outcome === "handled"
      ? orTooDeep((event) => toJson(event, 2), report.event).split("\n")
      : diagnosis.refusal?.code === code
        ? reasons(diagnosis)
        : [error instanceof Error ? printable(error.message) : []].flat();
  return [
    `${paint("dim", time)}  ${answered}  ${printable(facts)}`,
    ...(forwarded?.error ? [paint("red", printable(forwarded.error))] : []),
    ...details,
  ].join("\n  ");
}

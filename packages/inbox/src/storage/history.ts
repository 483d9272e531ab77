// An event's history is stored as lines of JSON, oldest first, so that a statement can add a line without reading it. It is for
// display: nothing that a worker decides rests on it.
import { NOW, type Sql, sql } from "./sql.js";
import type { HistoryEntry } from "./values.js";

/** How many tries are kept, and how many other entries. */
const KEPT = 20;

export function readHistory(history: string): HistoryEntry[] {
  return history.split("\n").flatMap((line) => (line ? JSON.parse(line) : []));
}

export function writeHistory(entries: readonly HistoryEntry[]): string {
  return entries.map((entry) => `${JSON.stringify(entry)}\n`).join("");
}

const isFailure = (entry: HistoryEntry): boolean => entry.kind === "try" && entry.error !== undefined;

/**
 * What is kept of a history when this entry is added to it, or undefined if all is. The first failed try is always kept. Only it
 * and the latest keep a stack, so that a try does not write more as the history grows.
 */
export function trimmedFor(history: string, added: HistoryEntry): string | undefined {
  if (history === "") return undefined;
  const entries = [...readHistory(history), added];
  const firstFailure = entries.find(isFailure);
  const lastFailure = entries.findLast(isFailure);
  const recent = new Set([
    ...entries.filter(({ kind }) => kind === "try").slice(-KEPT),
    ...entries.filter(({ kind }) => kind !== "try").slice(-KEPT),
  ]);
  const kept = entries.slice(0, -1).flatMap((entry) => {
    if (entry === firstFailure || (entry === lastFailure && recent.has(entry))) return entry;
    return recent.has(entry) ? ({ ...entry, stack: undefined } as unknown as HistoryEntry) : [];
  });
  const trimmed = writeHistory(kept);
  return trimmed === history ? undefined : trimmed;
}

/** The column `history`, with an entry for the present. */
export function historyWith(kind: "replay" | "discard"): Sql {
  return sql`history || ${`{"kind":"${kind}","at":`} || ${NOW} || ${"}\n"}`;
}

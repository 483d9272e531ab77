// An event's history is stored as lines of JSON, oldest first, so that a statement can add a line without reading it.
import { NOW, type Sql, sql } from "./database/sql.js";

export type HistoryEntry =
  | {
      readonly kind: "try";
      /** When it started, in epoch milliseconds. */
      readonly at: number;
      /** Absent for a try that was cut off. */
      readonly durationMs?: number;
      /** Absent for a try that succeeded. */
      readonly error?: string;
    }
  | { readonly kind: "replay" | "discard"; readonly at: number };

/** How many tries are kept, and how many other entries. */
const KEPT = 20;

const linesOf = (history: string): string[] => history.split("\n").filter(Boolean);
const isTry = (line: string): boolean => line.startsWith('{"kind":"try"');

export function readHistory(history: string): HistoryEntry[] {
  return linesOf(history).map((line) => JSON.parse(line));
}

export function withTry(
  history: string,
  facts: { at: number; durationMs?: number | undefined; error?: string | undefined },
): string {
  const lines = [...linesOf(history), JSON.stringify({ kind: "try", ...facts })];
  const counts = { tries: 0, others: 0 };
  const latest = lines.reverse().filter((line) => ++counts[isTry(line) ? "tries" : "others"] <= KEPT);
  return `${latest.reverse().join("\n")}\n`;
}

/** The column `history`, with an entry for the present. */
export function historyWith(kind: "replay" | "discard"): Sql {
  return sql`history || ${`{"kind":"${kind}","at":`} || ${NOW} || ${"}\n"}`;
}

/** How many of the latest entries, in a row, are tries that were cut off. */
export function cutOffsInARow(history: string): number {
  const lines = linesOf(history);
  return (
    lines.length - 1 - lines.findLastIndex((line) => !isTry(line) || /^\{"kind":"try","at":\d+,"durationMs"/.test(line))
  );
}

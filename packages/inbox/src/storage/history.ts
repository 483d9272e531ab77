// An event's history is stored as lines of JSON, oldest first, so that a statement can add a line without reading it.
import { NOW, type Sql, sql } from "./sql.js";
import type { HistoryEntry } from "./values.js";

/** How many tries are kept, and how many other entries. */
const KEPT = 20;

const linesOf = (history: string): string[] => history.split("\n").filter(Boolean);
const isTry = (line: string): boolean => line.startsWith('{"kind":"try"');
/** The order of the keys is part of the stored format: a try that was seen to end has its duration third. */
const isCutOff = (line: string): boolean => isTry(line) && !/^\{"kind":"try","at":\d+,"durationMs"/.test(line);

export function readHistory(history: string): HistoryEntry[] {
  return linesOf(history).map((line) => JSON.parse(line));
}

/** The history with one more try, and without the entries that are then too old to keep. */
export function withTry(
  history: string,
  { at, durationMs, error }: { at: number; durationMs: number | undefined; error: string | undefined },
): string {
  const lines = [...linesOf(history), JSON.stringify({ kind: "try", at, durationMs, error })];
  const counts = { tries: 0, others: 0 };
  const latest = lines.reverse().filter((line) => ++counts[isTry(line) ? "tries" : "others"] <= KEPT);
  return `${latest.reverse().join("\n")}\n`;
}

/** The column `history`, with an entry for the present. */
export function historyWith(kind: "replay" | "discard"): Sql {
  return sql`history || ${`{"kind":"${kind}","at":`} || ${NOW} || ${"}\n"}`;
}

/** How many of the latest entries, in a row, are tries that were cut off. Revision 1's workers record that nowhere else. */
export function cutOffsInARow(history: string): number {
  const lines = linesOf(history);
  return lines.length - 1 - lines.findLastIndex((line) => !isCutOff(line));
}

// An event's history is stored as lines of JSON, oldest first, so that a statement can add a line without reading it.
import { NOW, type Sql, sql } from "./sql.js";
import type { HistoryEntry } from "./values.js";

/** How many tries are kept, and how many other entries. */
const KEPT = 20;

const linesOf = (history: string): string[] => history.split("\n").filter(Boolean);
const isTry = (line: string): boolean => line.startsWith('{"kind":"try"');
const isFailure = (line: string): boolean => line.includes(',"error":');
/** The order of the keys is part of the stored format: a try that was seen to end has its duration third. */
const isCutOff = (line: string): boolean => isTry(line) && !/^\{"kind":"try","at":\d+,"durationMs"/.test(line);

export function readHistory(history: string): HistoryEntry[] {
  return linesOf(history).map((line) => JSON.parse(line));
}

/**
 * The history with one more try, and without the entries that are then too old to keep. The first failed try is always kept. Only it
 * and the latest keep a stack, so that a try does not write more as the history grows. `entry` has its keys in the stored order.
 */
export function withTry(history: string, entry: Omit<Extract<HistoryEntry, { kind: "try" }>, "kind">): string {
  const lines = [...linesOf(history), JSON.stringify({ kind: "try", ...entry })];
  const [firstFailure, lastFailure] = [lines.findIndex(isFailure), lines.findLastIndex(isFailure)];
  const counts = { tries: 0, others: 0 };
  const kept: string[] = [];
  for (const [index, line] of [...lines.entries()].reverse()) {
    if (++counts[isTry(line) ? "tries" : "others"] > KEPT && index !== firstFailure) continue;
    const losesStack = index !== firstFailure && index !== lastFailure && line.includes(',"stack":');
    kept.unshift(losesStack ? JSON.stringify({ ...JSON.parse(line), stack: undefined }) : line);
  }
  return `${kept.join("\n")}\n`;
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

// A burst's error is stored with each of its members, and may quote any of them. So an erasure must also reach the others' copies.
import { toStoredText } from "@hooklatch/core/internal/inbox";
import { readHistory, writeHistory } from "../history.js";
import type { Integer } from "../rows.js";
import { given, raw, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { type Database, LONG_WAIT_MS, startOf } from "../tables.js";
import type { HistoryEntry } from "../values.js";

const REMOVED = "This error of a burst was removed, since it may have quoted an event that has been erased.";

const isFailedBurst = (entry: HistoryEntry | undefined): boolean =>
  entry?.kind === "try" && entry.error !== undefined && entry.burstSize !== undefined;

/** Gives false if a try has added to the history since it was read. */
async function replaceIn({ tables, write }: Database, ref: number, history: string): Promise<boolean> {
  const entries = readHistory(history);
  const edited = writeHistory(
    entries.map((entry) =>
      isFailedBurst(entry)
        ? ({ ...entry, error: REMOVED, cause: undefined, stack: undefined } as unknown as HistoryEntry)
        : entry,
    ),
  );
  if (edited === history) return true;
  const isLastError = isFailedBurst(entries.findLast(({ kind }) => kind === "try"));
  const statement = sql`
    UPDATE ${tables.states} SET history = ${edited},
      error = CASE WHEN error IS NOT NULL AND ${Number(isLastError)} = 1 THEN ${REMOVED} ELSE error END
    WHERE ref = ${ref} AND history = ${history} RETURNING 1`;
  return (await write(statement, LONG_WAIT_MS)).length > 0;
}

export const burstErrorStatements = {
  async replaceBurstErrors(db, subjects) {
    const { tables, storedName, isAmong, read } = db;
    const asked = subjects.map(({ tenant, subject }) => ({
      tenant: toStoredText(tenant) ?? "",
      subject: toStoredText(subject),
    }));
    const ofSubject = sql`SELECT ref FROM ${tables.events} WHERE inbox = ${storedName} AND subject = given_subject
        AND ${startOf(raw("subject"))} = ${startOf(raw("given_subject"))} AND coalesce(tenant, '') = given_tenant`;
    const statement = sql`
      SELECT member.ref, history FROM ${given({ tenant: "text", subject: "text" }, asked)} CROSS JOIN ${tables.states} AS member
      WHERE member.ref ${isAmong(ofSubject)} AND history LIKE '%"error":%"burstSize":%'`;
    for (let isDone = false; !isDone; ) {
      isDone = true;
      for (const { ref, history } of await read<{ ref: Integer; history: string }>(statement, LONG_WAIT_MS)) {
        if (!(await replaceIn(db, Number(ref), history))) isDone = false;
      }
    }
  },
} satisfies Partial<Statements>;

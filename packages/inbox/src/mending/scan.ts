import { assertOption } from "@hooklatch/core/internal";
import type { Integer } from "../database/database.js";
import { sql } from "../database/sql.js";
import { nextTurn } from "../next-turn.js";
import type { InboxContext } from "../options.js";
import { holdsText, select, type WideFilter } from "./filter.js";

/** How many events one statement looks at or changes, so that none holds locks, or blocks a SQLite process, for long. */
export const STEP = 200;

export interface Match {
  readonly ref: number;
  readonly lane: string | null;
  /** Goes on after this event. */
  readonly cursor: string;
}

export interface Step {
  readonly matches: readonly Match[];
  /** Goes on after all that this step has looked at. Undefined at the end. */
  readonly cursor: string | undefined;
}

const CURSOR = /^(\d{1,15})-(\d{1,15})$/;

export function isCursor(value: unknown): boolean {
  return typeof value === "string" && CURSOR.test(value);
}

/** Walks through the events that match, newest first, in steps. */
export async function* scan(
  context: InboxContext,
  filter: WideFilter,
  start?: string,
  size = STEP,
): AsyncGenerator<Step> {
  assertOption(start === undefined || isCursor(start), "cursor", "the cursor that find gave with the page before");
  const { database } = context;
  const { from, receivedAt, ref } = select(context, filter);
  const hit = filter.text === undefined ? sql`1` : sql`CASE WHEN ${holdsText(database, filter.text)} THEN 1 ELSE 0 END`;
  let cursor = start;
  do {
    const [, afterTime, afterRef] = CURSOR.exec(cursor ?? "") ?? [];
    const rows = await database.read<{ ref: Integer; received_at: Integer; lane: string | null; hit: Integer }>(sql`
      SELECT e.ref, e.received_at, s.lane, ${hit} AS hit ${from}
      ${cursor === undefined ? sql`` : sql`AND (${receivedAt}, ${ref}) < (${Number(afterTime)}, ${Number(afterRef)})`}
      ORDER BY ${receivedAt} DESC, ${ref} DESC LIMIT ${size}`);
    const seen = rows.map((row) => ({ ref: Number(row.ref), lane: row.lane, cursor: `${row.received_at}-${row.ref}` }));
    cursor = rows.length < size ? undefined : seen.at(-1)?.cursor;
    yield { matches: seen.filter((_, index) => Number(rows[index]?.hit) === 1), cursor };
    await nextTurn();
  } while (cursor !== undefined);
}

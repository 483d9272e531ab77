import { inSteps } from "@hooklatch/core/internal/inbox";
import { addToTotals, deletePastLimits, insertEach, type TotalsRow } from "../common/refused.js";
import { LANE_MOVES, laneMay } from "../lane-moves.js";
import { type Integer, type NewEventRow, ownTimeOf, toNewEventRow } from "../rows.js";
import { given, NOW, oneOf, raw, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { firstInLane, startOf } from "../tables.js";
import { HOUR_MS, type NewEvent } from "../values.js";
import type { Run, SqliteDatabase } from "./database.js";
import { forSqlite } from "./spelling.js";

/** The columns of an event that are stored as they are given. */
const PLAIN_COLUMNS = [
  "inbox",
  "key_hash",
  "tenant",
  "id",
  "type",
  "subject",
  "person",
  "signed_at",
  "attempt",
  "secret_index",
  "url",
  "trace",
] as const satisfies (keyof NewEventRow)[];

const FRESH_COLUMNS = {
  ref: "bigint",
  tenant: "text",
  lane: "text",
  own_time: "bigint",
  rank: "bigint",
  is_added: "bigint",
  other_persons: "text",
  received_at: "bigint",
} as const;
type FreshRow = Record<keyof typeof FRESH_COLUMNS, string | number | null>;

/** Inserts the rows of `events`, one by one. Gives what the other tables need of each, or `undefined` for a duplicate. */
function insertRows(db: SqliteDatabase, run: Run, events: readonly NewEvent[]): (FreshRow | undefined)[] {
  const keptKeys = run<{ key_hash: string }>(
    sql`SELECT key_hash FROM ${db.tables.keys} WHERE key_hash ${oneOf(events.map(({ keyHash }) => keyHash))}`,
  );
  const pruned = new Set(keptKeys.map(({ key_hash }) => key_hash));
  // The values are bound by hand, since `sql` writes a null into the text, which would prepare a statement for each pattern of
  // nulls. Some drivers bind an empty body as NULL.
  const { text } = forSqlite(sql`
    INSERT INTO ${db.tables.events} (received_at, body, ${raw(PLAIN_COLUMNS.join(", "))})
    VALUES (?, coalesce(?, x'')${raw(", ?".repeat(PLAIN_COLUMNS.length))}) ON CONFLICT (key_hash) DO NOTHING RETURNING ref`);
  const now = Date.now();
  return events.map((event) => {
    if (pruned.has(event.keyHash)) return undefined;
    const row = toNewEventRow(db.storedName, event);
    const received_at = row.received_at ?? now;
    const values = [received_at, event.body, ...PLAIN_COLUMNS.map((column) => row[column])];
    const [inserted] = db.connection.rows<{ ref: Integer }>(text, values);
    const own_time = ownTimeOf(event, received_at) ?? null;
    return (
      inserted && {
        ref: Number(inserted.ref),
        tenant: row.tenant,
        lane: row.lane,
        own_time,
        rank: row.rank,
        is_added: row.is_added,
        other_persons: row.other_persons,
        received_at,
      }
    );
  });
}

/** The rows travel as one value, and a Durable Object takes no value over 2 MB. */
const ROWS_PER_STATEMENT = 1000;

/** Writes the new events' states, persons, lanes and counts. Before an ON CONFLICT, SQLite's parser needs a WHERE, even one that is always true. */
function enqueue(db: SqliteDatabase, run: Run, rows: readonly FreshRow[]): void {
  const { tables, storedName } = db;
  const fresh = given(FRESH_COLUMNS, rows);
  run(sql`
    INSERT INTO ${tables.states} (ref, inbox, tenant_start, lane, state, happened_at, has_own_time, rank, is_added, received_at, changed_at)
    SELECT given_ref, ${storedName}, ${startOf(raw("given_tenant"))}, given_lane, 'waiting',
      coalesce(given_own_time, given_received_at), given_own_time IS NOT NULL, given_rank, given_is_added, given_received_at, ${NOW}
    FROM ${fresh} RETURNING 1`);
  if (rows.some(({ other_persons }) => other_persons !== null)) {
    run(sql`
      INSERT INTO ${tables.persons} (ref, place, inbox, person, received_at)
      SELECT given_ref, listed.key + 1, ${storedName}, listed.value, given_received_at
      FROM ${fresh} CROSS JOIN json_each(given_other_persons) AS listed RETURNING 1`);
  }
  const lanes = run<{ lane: string; may_wake: Integer }>(sql`
    INSERT INTO ${tables.lanes} AS known (lane, inbox, tenant_key, status, due_at)
    SELECT DISTINCT given_lane, ${storedName}, ${db.tenantKey(raw("given_tenant"))}, 'first', ${NOW} FROM ${fresh} WHERE true
    ON CONFLICT (lane) DO UPDATE SET version = known.version + 1, tenant_key = excluded.tenant_key
    RETURNING lane, ${laneMay("wake")} AS may_wake`);
  const sleeping = lanes.flatMap(({ lane, may_wake }) => (Number(may_wake) === 1 ? lane : []));
  if (sleeping.length > 0) {
    run(sql`
      UPDATE ${tables.lanes} AS asleep SET ${LANE_MOVES.wake.assignments}
      WHERE lane ${oneOf(sleeping)} AND (${firstInLane(tables, raw("asleep.lane"), "state")}) = 'waiting' RETURNING 1`);
  }
  run(sql`
    INSERT INTO ${tables.hours} AS counted (inbox, hour, tenant, slot, received)
    SELECT ${storedName}, given_received_at / ${HOUR_MS}, coalesce(given_tenant, ''), 0, count(*)
    FROM ${fresh} WHERE true GROUP BY 2, 3
    ON CONFLICT (inbox, hour, tenant, slot) DO UPDATE SET received = counted.received + excluded.received RETURNING 1`);
}

export const receivingStatements = {
  insertEvents: (db, events) =>
    db.transaction((run) => {
      const inserted = insertRows(db, run, events);
      const fresh = inserted.filter((row) => row !== undefined);
      // An empty batch goes through the statements too, since that is how a migration proves them.
      for (const step of events.length > 0 ? inSteps(fresh, ROWS_PER_STATEMENT) : [[]]) enqueue(db, run, step);
      return inserted.map(Boolean);
    }),

  insertRefused: (db, requests, limits) =>
    db.transaction((run) => {
      const [totals] = run(addToTotals(db, requests)) as [TotalsRow];
      const totalsTable = sql`(SELECT * FROM ${db.tables.inboxes} WHERE inbox = ${db.storedName})`;
      run(deletePastLimits(db, limits));
      for (const insert of insertEach(db, requests, { totals, totalsTable, limits })) run(insert);
    }),
} satisfies Partial<Statements<SqliteDatabase>>;

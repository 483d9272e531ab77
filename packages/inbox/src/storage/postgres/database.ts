import { type Queryable, queryPool, quoteName, RESEND_AFTER_MS, withTimeLimit } from "@hooklatch/core/internal/inbox";
import { assertVersion } from "../revision.js";
import { type Integer, optionalNumber } from "../rows.js";
import { raw, type Sql, sql } from "../sql.js";
import { type Database, tablesOf } from "../tables.js";
import { checkClient } from "./client-check.js";
import type { Reserve } from "./reserved-connection.js";
import { forPostgres } from "./spelling.js";

export interface PostgresDatabase extends Database {
  /** The name of the function that stores events. */
  readonly receive: Sql;
  /** The stem with the tables' schema before it, which holds whatever `search_path` a handler has set. */
  readonly fullStem: string;
  /** As `write`, for a receipt or a renewal. It does not wait for the pool while handlers hold that. */
  readonly writeUrgently: Database["write"];
}

export function runOn<Row>(pool: Queryable, statement: Sql): Promise<Row[]> {
  const { text, values } = forPostgres(statement);
  return queryPool(pool, text, values) as Promise<Row[]>;
}

/** The statements need `AS MATERIALIZED`, which came with Postgres 12. `version` is the setting `server_version_num`. */
export function assertServerVersion(version: string): void {
  if (Number(version) >= 120_000) return;
  throw new Error(
    `The inbox needs Postgres 12 or later, and this server is Postgres ${Math.floor(Number(version) / 10_000)}. Upgrade it, or use postgresStore, which handles deliveries inline.`,
  );
}

/** Looks at the tables, urgently if a receipt or a renewal waits for that. Throws if this code must not touch them. */
export async function openDatabase(
  { pool, reserve, isUrgent }: { pool: Queryable; reserve: Reserve; isUrgent: boolean },
  stem: string,
  storedName: string,
): Promise<PostgresDatabase> {
  const named = (ending: string): string => quoteName(`${stem}_${ending}`);
  const tables = tablesOf(named);
  const run = <Row>(statement: Sql, extraMs = 0): Promise<Row[]> =>
    runOn(withTimeLimit(pool, RESEND_AFTER_MS + extraMs), statement);
  const runUrgently = <Row>(statement: Sql, extraMs = 0): Promise<Row[]> =>
    runOn(reserve.withTimeLimit(RESEND_AFTER_MS + extraMs), statement);
  const look = isUrgent ? runUrgently : run;
  await checkClient(pool, look);

  type Seen = { server: string; version: Integer | null; schema: string | null; has_revisions: boolean | null };
  const [{ server, version, schema, has_revisions }] = (await look<Seen>(sql`
    SELECT current_setting('server_version_num') AS server, (SELECT max(version) FROM ${tables.format}) AS version,
      (SELECT relnamespace::regnamespace::text FROM pg_class WHERE oid = to_regclass(${named("states")})) AS schema,
      (SELECT has_table_privilege(attrelid, 'SELECT') FROM pg_attribute
        WHERE attrelid = to_regclass(${named("revisions")}) AND attname = 'applied_at') AS has_revisions`)) as [Seen];
  assertServerVersion(server);
  assertVersion(stem, optionalNumber(version));
  const [recorded] = has_revisions
    ? await look<{ revision: Integer | null }>(sql`SELECT max(revision) AS revision FROM ${tables.revisions}`)
    : [];

  // A schema whose name would need escaping is left to `search_path`.
  const plainSchema = /^"?([^".$]+)"?$/.exec(schema ?? "")?.[1];
  return {
    tables,
    storedName,
    revision: optionalNumber(recorded?.revision) ?? 1,
    byteOrder: raw('COLLATE "C"'),
    receive: raw(named("receive")),
    fullStem: plainSchema && !stem.includes(".") ? `${plainSchema}.${stem}` : stem,
    read: run,
    write: run,
    writeUrgently: runUrgently,
  };
}

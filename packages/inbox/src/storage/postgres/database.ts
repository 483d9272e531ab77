import { type Queryable, queryPool, quoteName, RESEND_AFTER_MS, withTimeLimit } from "@hooklatch/core/internal/inbox";
import type { Gated } from "../gate.js";
import { raw, type Sql, sql } from "../sql.js";
import { type Database, tablesOf } from "../tables.js";
import { checkClient } from "./client-check.js";
import type { Reserve } from "./reserved-connection.js";
import { forPostgres, tenantKey } from "./spelling.js";

export interface PostgresDatabase extends Database {
  /** The whole name of one of the inbox's functions. */
  named(ending: string): Sql;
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

/** Throws if the server or the client will not do. */
export async function openDatabase(
  pool: Queryable,
  reserve: Reserve,
  stem: string,
  storedName: string,
): ReturnType<Gated<PostgresDatabase>["open"]> {
  const named = (ending: string): string => quoteName(`${stem}_${ending}`);
  const run = <Row>(statement: Sql, extraMs = 0): Promise<Row[]> =>
    runOn(withTimeLimit(pool, RESEND_AFTER_MS + extraMs), statement);
  const runUrgently = <Row>(statement: Sql, extraMs = 0): Promise<Row[]> =>
    runOn(reserve.withTimeLimit(RESEND_AFTER_MS + extraMs), statement);
  await checkClient(pool, runUrgently);

  type Seen = { server: string; schema: string | null };
  const [{ server, schema }] = (await runUrgently<Seen>(sql`
    SELECT current_setting('server_version_num') AS server,
      (SELECT relnamespace::regnamespace::text FROM pg_class WHERE oid = to_regclass(${named("states")})) AS schema`)) as [
    Seen,
  ];
  assertServerVersion(server);

  // A schema whose name would need escaping is left to `search_path`.
  const plainSchema = /^"?([^".$]+)"?$/.exec(schema ?? "")?.[1];
  const db: PostgresDatabase = {
    tables: tablesOf(named),
    storedName,
    tenantKey,
    isAmong: (select) => sql`= ANY (ARRAY(${select}))`,
    named: (ending) => raw(named(ending)),
    fullStem: plainSchema && !stem.includes(".") ? `${plainSchema}.${stem}` : stem,
    read: run,
    write: run,
    writeUrgently: runUrgently,
  };
  return { db, urgent: { read: runUrgently, write: runUrgently } };
}

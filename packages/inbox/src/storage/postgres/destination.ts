// Tells a spool which database a pool leads to.
import { isPgPool, type Queryable, quoteName, RESEND_AFTER_MS } from "@hooklatch/core/internal/inbox";
import { type Integer, optionalNumber } from "../rows.js";
import type { Address, Destination, Sighting } from "../spool-file.js";
import { NOW, raw, sql } from "../sql.js";
import { runOn } from "./database.js";
import { reserveFor } from "./reserved-connection.js";

export function postgresDestination(pool: Queryable, stem: string): Destination {
  return { address: addressOf(pool), look: () => look(reserveFor(pool).withTimeLimit(RESEND_AFTER_MS), stem) };
}

type PoolSettings = Partial<Record<"connectionString" | "host" | "port" | "database" | "user" | "options", string>>;

/** It reads the settings in `pg`'s own order: the URL, then the options, then the environment. The password is left out. */
function addressOf(pool: Queryable): Address {
  if (!isPgPool(pool)) return { server: "", target: "" };
  const given = (pool as { options?: PoolSettings }).options ?? {};
  const environment = (globalThis as { process?: { env: Record<string, string | undefined> } }).process?.env ?? {};
  const { connectionString = "" } = given;
  const url = URL.canParse(connectionString) ? new URL(connectionString) : undefined;
  const setting = (name: keyof PoolSettings, inUrl?: string): string =>
    String(url?.searchParams.get(name) || inUrl || given[name] || environment[`PG${name.toUpperCase()}`] || "");
  return {
    server: JSON.stringify([setting("host", url?.hostname), setting("port", url?.port)]),
    target: JSON.stringify([
      setting("database", url?.pathname.slice(1)),
      setting("user", url?.username),
      setting("options"),
    ]),
  };
}

async function look(pool: Queryable, stem: string): Promise<Sighting | undefined> {
  const format = quoteName(`${stem}_format`);
  const [tables] = await runOn<{ database: string; schema: string; has_made_at: boolean | null }>(
    pool,
    sql`
      SELECT current_database()::text AS database, relnamespace::regnamespace::text AS schema,
        (SELECT has_table_privilege(attrelid, 'SELECT') FROM pg_attribute
          WHERE attrelid = to_regclass(${format}) AND attname = 'made_at') AS has_made_at
      FROM pg_class WHERE oid = to_regclass(${quoteName(`${stem}_events`)})`,
  );
  if (!tables) return undefined;

  // The clocks are compared by this second statement, whose time does not include the opening of a connection.
  const madeAt = tables.has_made_at ? sql`(SELECT min(made_at) FROM ${raw(format)})` : sql`NULL`;
  const askedAt = Date.now();
  const [times] = await runOn<{ made_at: Integer | null; now: Integer }>(
    pool,
    sql`SELECT ${madeAt} AS made_at, ${NOW} AS now`,
  );
  const now = Number(times?.now);
  return {
    place: { database: tables.database, schema: tables.schema, madeAt: optionalNumber(times?.made_at) ?? null },
    // Both clocks are read in whole milliseconds.
    clockAhead: { atLeastMs: now - Date.now() - 1, atMostMs: now - askedAt + 1 },
  };
}

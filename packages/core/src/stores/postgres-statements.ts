import { PRUNE_ROWS } from "../util/limits.js";
import { quoteName } from "./postgres-client.js";

type Name = "migrate" | "claim" | "renew" | "complete" | "completeAndPrune" | "release" | "prune" | "completeIn";

// Unlike now(), it moves on inside a transaction.
const NOW = "statement_timestamp()";

/** Each is one statement. `table` has been checked, and may name a schema. */
export function postgresStatements(table: string): Record<Name, string> {
  const deliveries = quoteName(table);
  // `completeIn` has a table of its own. A lock on the lease's row would queue waiting copies until they emptied the
  // pool, and a renewal would fail a REPEATABLE READ transaction.
  const commits = quoteName(`${table}_commits`);
  const after = (ms: string): string => `coalesce(${NOW} + ${ms}::float8 * interval '1 millisecond', 'infinity')`;

  // CREATE INDEX IF NOT EXISTS locks the table even when it has nothing to do, and would stall every deploy.
  const create = (name: string, columns: string): string => `
    IF to_regclass('${quoteName(`${name}_expiry`)}') IS NULL THEN
      CREATE TABLE IF NOT EXISTS ${quoteName(name)} (key text COLLATE "C" PRIMARY KEY, ${columns});
      CREATE INDEX IF NOT EXISTS "${name.split(".").at(-1)}_expiry" ON ${quoteName(name)} (expires_at);
    END IF;`;

  const deleteExpired = (from: string, spared: string): string => `
    DELETE FROM ${from} WHERE key = ANY (ARRAY(
      SELECT key FROM ${from} WHERE expires_at <= ${NOW} AND key <> ${spared}
      ORDER BY expires_at LIMIT ${PRUNE_ROWS} FOR UPDATE SKIP LOCKED)) RETURNING 1`;
  const pruning = (spared: string): string =>
    `WITH a AS (${deleteExpired(deliveries, spared)}), b AS (${deleteExpired(commits, spared)})`;

  const complete = `INSERT INTO ${deliveries} (key, token, expires_at) VALUES ($1, NULL, ${after("$2")})
    ON CONFLICT (key) DO UPDATE SET token = NULL, expires_at = excluded.expires_at`;

  return {
    migrate: `DO $$ BEGIN
      PERFORM pg_advisory_xact_lock(hashtext('hooklatch migrate'));
      ${create(table, "token text, expires_at timestamptz NOT NULL")}
      ${create(`${table}_commits`, "expires_at timestamptz NOT NULL")}
    END $$`,

    // Looking first keeps duplicates and waiting copies from writing or locking anything.
    claim: `WITH seen AS (
        SELECT token FROM ${deliveries} WHERE key = $1 AND expires_at > ${NOW} AND token IS DISTINCT FROM $2
        UNION ALL SELECT NULL FROM ${commits} WHERE key = $1 AND expires_at > ${NOW}
      ), taken AS (
        INSERT INTO ${deliveries} AS held (key, token, expires_at)
        SELECT $1, $2, ${after("$3")} WHERE NOT EXISTS (SELECT FROM seen)
        ON CONFLICT (key) DO UPDATE SET token = excluded.token, expires_at = excluded.expires_at
        WHERE held.expires_at <= ${NOW} OR held.token = excluded.token RETURNING 1
      )
      SELECT CASE WHEN EXISTS (SELECT FROM taken) THEN 'claimed'
        WHEN EXISTS (SELECT FROM seen WHERE token IS NULL) THEN 'done' ELSE 'in_flight' END AS state`,

    renew: `UPDATE ${deliveries} SET expires_at = ${after("$3")} WHERE key = $1 AND token = $2 RETURNING 1`,
    complete,
    completeAndPrune: `${pruning("$1")} ${complete}`,
    release: `DELETE FROM ${deliveries} WHERE key = $1 AND token = $2`,
    prune: `${pruning("''")} SELECT (SELECT count(*) FROM a) + (SELECT count(*) FROM b) AS deleted`,

    // A plain INSERT meets a rival's mark as a unique violation at every isolation level, and dooms the transaction.
    // Counting `lapsed` makes the delete run first.
    completeIn: `WITH lapsed AS (DELETE FROM ${commits} WHERE key = $1 AND expires_at <= ${NOW} RETURNING 1)
      INSERT INTO ${commits} (key, expires_at) SELECT $1, ${after("$2")} FROM (SELECT count(*) FROM lapsed) AS cleared
      WHERE NOT EXISTS (SELECT FROM ${deliveries} WHERE key = $1 AND token IS NULL AND expires_at > ${NOW}) RETURNING 1`,
  };
}

import { PRUNE_ROWS } from "../util/limits.js";
import { quoteName } from "./postgres-client.js";

type Name = "claim" | "renew" | "complete" | "completeAndPrune" | "release" | "prune" | "completeIn" | "wasMarked";

// Unlike now(), it moves on inside a transaction.
const NOW = "statement_timestamp()";

/** One key of a `claim` or a `complete`, which each take a list of these as JSON. `ms` is the lease or the retention, and null is for good. */
export interface Asked {
  readonly key: string;
  readonly token?: string;
  readonly ms: number | null;
}

const ASKED = `ROWS FROM (json_to_recordset($1::text::json) AS (key text, token text, ms float8)) WITH ORDINALITY AS asked`;

/**
 * Each is one statement. `table` has been checked, and may name a schema. Rows are written in the order of their keys, so that no
 * two statements wait for each other. Every result is text, which a client reads alike whatever its parsers and its binary mode.
 */
export function postgresStatements(table: string): Record<Name, string> {
  const deliveries = quoteName(table);
  // `completeIn` has a table of its own. A lock on the lease's row would queue waiting copies until they emptied the
  // pool, and a renewal would fail a REPEATABLE READ transaction.
  const commits = quoteName(`${table}_commits`);
  const after = (ms: string): string => `coalesce(${NOW} + ${ms}::float8 * interval '1 millisecond', 'infinity')`;

  const deleteExpired = (from: string, limit: string, spare: string): string => `
    DELETE FROM ${from} WHERE key = ANY (ARRAY(
      SELECT key FROM ${from} WHERE expires_at <= ${NOW} ${spare}
      ORDER BY expires_at LIMIT ${limit} FOR UPDATE SKIP LOCKED)) RETURNING 1`;
  const pruning = (limit: string, spare = ""): string =>
    `WITH a AS (${deleteExpired(deliveries, limit, spare)}), b AS (${deleteExpired(commits, limit, "")})`;

  const complete = `INSERT INTO ${deliveries} (key, token, expires_at)
    SELECT DISTINCT ON (key) key, NULL, ${after("ms")} FROM ${ASKED} ORDER BY key, ordinality DESC
    ON CONFLICT (key) DO UPDATE SET token = NULL, expires_at = excluded.expires_at`;

  return {
    // Looking first keeps duplicates and waiting copies from writing or locking anything.
    claim: `WITH seen AS (
        SELECT asked.*, coalesce(
          (SELECT 'done' FROM ${commits} WHERE key = asked.key AND expires_at > ${NOW}),
          (SELECT CASE WHEN token IS NULL THEN 'done' ELSE 'in_flight' END FROM ${deliveries}
            WHERE key = asked.key AND expires_at > ${NOW} AND token IS DISTINCT FROM asked.token)) AS state
        FROM ${ASKED}
      ), taken AS (
        INSERT INTO ${deliveries} AS held (key, token, expires_at)
        SELECT DISTINCT ON (key) key, token, ${after("ms")} FROM seen WHERE state IS NULL ORDER BY key, ordinality
        ON CONFLICT (key) DO UPDATE SET token = excluded.token, expires_at = excluded.expires_at
        WHERE held.expires_at <= ${NOW} OR held.token = excluded.token RETURNING key, token
      )
      SELECT CASE WHEN (key, token) IN (SELECT key, token FROM taken) THEN 'claimed' ELSE coalesce(state, 'in_flight') END AS state
      FROM seen ORDER BY ordinality`,

    renew: `UPDATE ${deliveries} SET expires_at = ${after("$3")} WHERE key = $1 AND token = $2 RETURNING key`,
    complete,
    completeAndPrune: `${pruning(`${PRUNE_ROWS} * $2::int`, `AND key NOT IN (SELECT key FROM ${ASKED})`)} ${complete}`,
    release: `DELETE FROM ${deliveries} WHERE key = $1 AND token = $2`,
    prune: `${pruning(String(PRUNE_ROWS))} SELECT ((SELECT count(*) FROM a) + (SELECT count(*) FROM b))::text AS deleted`,

    // A plain INSERT meets a rival's mark as a unique violation at every isolation level, and dooms the transaction.
    // Counting `lapsed` makes the delete run first.
    completeIn: `WITH lapsed AS (DELETE FROM ${commits} WHERE key = $1 AND expires_at <= ${NOW} RETURNING 1)
      INSERT INTO ${commits} (key, expires_at) SELECT $1, ${after("$2")} FROM (SELECT count(*) FROM lapsed) AS cleared
      WHERE NOT EXISTS (SELECT FROM ${deliveries} WHERE key = $1 AND token IS NULL AND expires_at > ${NOW}) RETURNING key`,
    wasMarked: `SELECT key FROM ${commits} WHERE key = $1 AND expires_at > ${NOW} - $2::float8 * interval '1 millisecond'`,
  };
}

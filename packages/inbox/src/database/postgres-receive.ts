// Postgres stores a batch of events through a function, which is created with the tables. It keeps a function's plan on each
// connection by itself, so nothing is prepared and a pooler is no hindrance. That takes a third off the time of a batch of 16.
import type { NewEvent, Tables } from "./database.js";
import { besideNewEvents } from "./new-work.js";
import { beside, forPostgres } from "./postgres-sql.js";
import { NOW, raw, type Sql, sql } from "./sql.js";

export interface ReceiveNames {
  readonly receive: string;
  /** The sequence that numbers the events. */
  readonly refs: string;
}

/** The function gives the place, from 1, of each event whose key was new. */
export function createReceiveFunction(tables: Tables, { receive, refs }: ReceiveNames): string {
  // Inserting in the order of the keys keeps two batches with the same deliveries from waiting for each other.
  const { text } = forPostgres(sql`
    WITH numbered AS (
      SELECT nextval(${raw(`'${refs}'`)}) AS ref, coalesce(received_at, ${NOW}) AS arrived_at, given.*
      FROM ROWS FROM (json_to_recordset(events) AS (
        inbox text, key_hash text, lane text, tenant text, id text, type text, subject text, person text, happened_at bigint,
        received_at bigint, signed_at bigint, attempt bigint, secret_index bigint, url text, trace text, start int, length int
      )) WITH ORDINALITY AS given ORDER BY ordinality
    ), stored AS (
      INSERT INTO ${tables.events}
        (ref, inbox, key_hash, received_at, tenant, id, type, subject, person, signed_at, attempt, secret_index, url, trace, body)
      SELECT ref, inbox, key_hash, arrived_at, tenant, id, type, subject, person, signed_at, attempt, secret_index, url, trace,
        substring(bodies FROM start FOR length)
      FROM numbered ORDER BY key_hash, ref ON CONFLICT (key_hash) DO NOTHING RETURNING ref
    ), fresh AS (
      SELECT ref, inbox, tenant, lane, least(happened_at, arrived_at) AS happened_at, arrived_at AS received_at, ordinality
      FROM numbered JOIN stored USING (ref)
    ), ${beside(besideNewEvents(tables, sql`fresh`, sql`pg_backend_pid() % 16`))}
    SELECT ordinality FROM fresh`);
  return `CREATE OR REPLACE FUNCTION ${receive}(events json, bodies bytea) RETURNS SETOF bigint LANGUAGE plpgsql
    AS $receive$ BEGIN RETURN QUERY ${text}; END $receive$`;
}

/** The bodies travel as one value, which every client can bind, and the function cuts them apart again. */
export function callReceive({ receive }: ReceiveNames, events: readonly NewEvent[]): Sql {
  let end = 1;
  const items = events.map(({ body, ...fields }) => {
    end += body.length;
    return Object.assign(fields, { start: end - body.length, length: body.length });
  });
  const bodies = Buffer.concat(events.map(({ body }) => body));
  return sql`SELECT place FROM ${raw(receive)}(${JSON.stringify(items)}::json, ${bodies}) AS place`;
}

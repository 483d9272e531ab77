import type { Backlog } from "@hooklatch/core/internal";
import { type Integer, optionalNumber } from "../database/database.js";
import { NOW, raw, type Sql, sql } from "../database/sql.js";
import type { InboxContext } from "../options.js";
import { announceNewWork } from "../wake-ups.js";

export interface InboxStats extends Backlog {
  /** How long ago the oldest event that is waiting or retrying was received, or 0 if there is none. */
  readonly oldestWaitingMs: number;
  /** In epoch milliseconds. Undefined if the inbox holds no event. */
  readonly lastReceivedAt: number | undefined;
  readonly paused: boolean;
}

/** It reads only indexes, and only the entries of unfinished and dead events. */
export async function readStats({ database, inbox }: InboxContext): Promise<InboxStats> {
  const { states, events, inboxes } = database.tables;
  const inState = (state: string): Sql => sql`FROM ${states} WHERE inbox = ${inbox} AND state = ${raw(`'${state}'`)}`;
  const count = (state: string): Sql => sql`(SELECT count(*) ${inState(state)}) AS ${raw(state)}`;
  const age = (state: string): Sql =>
    sql`coalesce(${NOW} - (SELECT min(received_at) ${inState(state)}), 0) AS ${raw(state)}_ms`;
  const [row = {}] = await database.read<Record<string, Integer | null>>(sql`
    SELECT ${count("waiting")}, ${count("running")}, ${count("retrying")}, ${count("dead")}, ${age("waiting")}, ${age("retrying")},
      (SELECT max(received_at) FROM ${events} WHERE inbox = ${inbox}) AS last_received_at,
      (SELECT paused FROM ${inboxes} WHERE inbox = ${inbox}) AS paused`);
  return {
    waiting: Number(row.waiting),
    running: Number(row.running),
    retrying: Number(row.retrying),
    dead: Number(row.dead),
    oldestWaitingMs: Math.max(0, Number(row.waiting_ms), Number(row.retrying_ms)),
    lastReceivedAt: optionalNumber(row.last_received_at ?? null),
    paused: Number(row.paused) === 1,
  };
}

export async function setPaused(context: InboxContext, paused: boolean): Promise<void> {
  const { database, inbox } = context;
  await database.write(sql`INSERT INTO ${database.tables.inboxes} (inbox, paused) VALUES (${inbox}, ${Number(paused)})
    ON CONFLICT (inbox) DO UPDATE SET paused = excluded.paused RETURNING 1`);
  if (!paused) announceNewWork(context);
}

import type { Integer } from "../database/database.js";
import { HOUR_MS } from "../database/new-work.js";
import { NOW, raw, type Sql, sql } from "../database/sql.js";
import { nextTurn } from "../next-turn.js";
import type { InboxContext } from "../options.js";
import { trimRefused } from "../receiving/refused.js";
import { refIn } from "./changes.js";
import { STEP } from "./scan.js";

const COUNTED_HOURS = 48;
/** What is left after `keepRefused` has been turned off goes at the default age. */
const NO_OWN_LIMITS = { forMs: 72 * HOUR_MS, maxRequests: Number.MAX_SAFE_INTEGER, maxBytes: Number.MAX_SAFE_INTEGER };

/**
 * Takes the body from events that ended `keepBodyMs` ago, and deletes those whose id may be forgotten too. Gives how many
 * events it has changed. It stops early once `goOn` says so.
 */
export async function prune(context: InboxContext, goOn = (): boolean => true): Promise<number> {
  const { database, inbox, keepBodyMs, retentionMs } = context;
  const { states, events, hours } = database.tables;

  /** Changes events in steps. A replay may revive one at any moment, so each statement checks its age again. */
  async function inSteps(kept: string, ageMs: number, change: (where: Sql) => Promise<number>): Promise<number> {
    if (!Number.isSafeInteger(ageMs)) return 0;
    const isOld = sql`kept = ${raw(`'${kept}'`)} AND ended_at <= ${NOW} - ${ageMs}`;
    let total = 0;
    for (let full = true; full && goOn(); await nextTurn()) {
      const rows = await database.read<{ ref: Integer }>(
        sql`SELECT ref FROM ${states} WHERE inbox = ${inbox} AND ${isOld} ORDER BY ended_at LIMIT ${STEP}`,
      );
      const refs = rows.map(({ ref }) => ({ ref: Number(ref) }));
      if (refs.length > 0) total += await change(sql`${refIn(context, refs)} AND (${isOld}) IS TRUE`);
      full = refs.length === STEP;
    }
    return total;
  }

  const stripped = await inSteps("body", keepBodyMs, (where) =>
    database.changeWithEvents(
      sql`UPDATE ${states} SET kept = 'id', error = NULL, history = '' WHERE ${where} RETURNING ref`,
      (refs) => sql`UPDATE ${events} SET body = NULL, url = NULL, trace = NULL WHERE ref IN (${refs}) RETURNING 1`,
    ),
  );
  let deleted = 0;
  for (const kept of ["id", "nothing"]) {
    deleted += await inSteps(kept, retentionMs, (where) =>
      database.changeWithEvents(
        sql`DELETE FROM ${states} WHERE ${where} RETURNING ref`,
        (refs) => sql`DELETE FROM ${events} WHERE ref IN (${refs}) RETURNING 1`,
      ),
    );
  }
  await database.write(trimRefused(context, context.refusedLimits ?? NO_OWN_LIMITS));
  await database.write(
    sql`DELETE FROM ${hours} WHERE inbox = ${inbox} AND hour < ${NOW} / ${HOUR_MS} - ${COUNTED_HOURS} RETURNING 1`,
  );
  return stripped + deleted;
}

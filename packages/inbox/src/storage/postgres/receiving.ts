import { TRANSFER_MS_PER_BYTE } from "@hooklatch/core/internal/inbox";
import { addToTotals, deletePastLimits, insertEach, type TotalsRow } from "../common/refused.js";
import { type Integer, toNewEventRow } from "../rows.js";
import { join, raw, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import type { PostgresDatabase } from "./database.js";

export const receivingStatements = {
  /** The function is in functions/receive.ts. The bodies travel as one value, which every client can bind, and it cuts them apart. */
  async insertEvents(db, events) {
    let end = 1;
    const rows = events.map((event) => {
      const { length } = event.body;
      end += length;
      return Object.assign(toNewEventRow(db.storedName, event), { start: end - length, length });
    });
    const bodies = Buffer.concat(events.map(({ body }) => body));
    const inserted = await db.writeUrgently<{ place: Integer }>(
      sql`SELECT place FROM ${db.named("receive")}(${JSON.stringify(rows)}::json, ${bodies}) AS place`,
      bodies.length * TRANSFER_MS_PER_BYTE,
    );
    const places = new Set(inserted.map(({ place }) => Number(place)));
    return events.map((_, index) => places.has(index + 1));
  },

  /**
   * Room is taken from the totals first, so that several processes together stay within the limits. The totals are locked
   * again while the rows go in, or a process that took room later could trim without seeing them.
   */
  async insertRefused(db, requests, limits) {
    const [totals] = (await db.write<TotalsRow>(addToTotals(db, requests))) as [TotalsRow];
    const inserts = insertEach(db, requests, { totals, totalsTable: raw("totals"), limits });
    const named = inserts.map((insert, index) => sql`insert_${raw(String(index))} AS (${insert})`);
    await db.write(sql`
      WITH totals AS (SELECT * FROM ${db.tables.inboxes} WHERE inbox = ${db.storedName} FOR UPDATE), ${join(named, ", ")}
      ${deletePastLimits(db, limits)}`);
  },
} satisfies Partial<Statements<PostgresDatabase>>;

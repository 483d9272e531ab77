import { WebhookError } from "@hooklatch/core";
import { duration, type Receipt, sentenceOf, sleep, within } from "@hooklatch/core/internal";
import { Batcher } from "../batcher.js";
import type { Database, NewEvent } from "../database/database.js";
import { startOf } from "../database/schema.js";
import { NOW, type Sql, sql } from "../database/sql.js";
import type { InboxContext } from "../options.js";
import { announceNewWork } from "../wake-ups.js";
import { wakeLanes } from "../working/lanes.js";
import { toNewEvent } from "./new-event.js";

export const HOUR_MS = 3_600_000;
/** Each hour's count is spread over this many rows, or every receipt would wait for the commit of the one before. */
const COUNTER_SLOTS = 16;

/** Stores events with all that goes with them, in one commit. Says which of them were new. */
export async function storeEvents(context: InboxContext, events: readonly NewEvent[]): Promise<boolean[]> {
  const { database } = context;
  const stored = await database.insertEvents(events, (fresh) => [
    sql`INSERT INTO ${database.tables.states} (ref, inbox, tenant_start, lane, state, happened_at, received_at, changed_at)
      SELECT ref, inbox, ${startOf(sql`tenant`)}, lane, 'waiting', happened_at, received_at, ${NOW} FROM ${fresh} RETURNING 1`,
    wakeLanes(context, sql`SELECT lane FROM ${fresh}`),
    countReceipts(database, fresh),
  ]);
  if (stored.includes(true)) announceNewWork(context);
  return stored;
}

/** Keeps the figures of the page's chart, which could not count a busy day's events each time that it is shown. */
function countReceipts({ tables }: Database, fresh: Sql): Sql {
  return sql`INSERT INTO ${tables.hours} AS counted (inbox, hour, tenant, slot, received)
    SELECT inbox, received_at / ${HOUR_MS}, coalesce(tenant, ''), ${Math.floor(Math.random() * COUNTER_SLOTS)}, count(*)
    FROM ${fresh} WHERE true GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
    ON CONFLICT (inbox, hour, tenant, slot) DO UPDATE SET received = counted.received + excluded.received RETURNING 1`;
}

/** Gives the function that stores a request's delivery. One that fails is tried again for as long as its sender will wait. */
export function receiptWriter(context: InboxContext): (receipt: Receipt) => Promise<"stored" | "duplicate"> {
  const batcher = new Batcher<NewEvent, boolean>(
    (events) => storeEvents(context, events),
    ({ body }) => body.length,
  );

  return async (receipt) => {
    const event = toNewEvent(context, { ...receipt, standInKey: crypto.randomUUID() });
    const giveUpAt = performance.now() + receipt.limitMs;
    for (let delayMs = 10; ; delayMs = Math.min(delayMs * 2, 1000)) {
      const ticket = batcher.add(event);
      try {
        const answer = await within(giveUpAt - performance.now(), ticket.result);
        if (answer.kind === "ok") return answer.value ? "stored" : "duplicate";
        ticket.withdraw();
        break;
      } catch (cause) {
        if (performance.now() + 2 * delayMs >= giveUpAt) {
          throw new WebhookError("store_unavailable", `The inbox could not store the delivery: ${sentenceOf(cause)}`, {
            cause,
          });
        }
        await sleep(delayMs);
      }
    }
    throw new WebhookError(
      "store_unavailable",
      `The inbox's database has not stored the delivery in ${duration(receipt.limitMs)}. Check that it is up, and that its pool has a free connection.`,
    );
  };
}

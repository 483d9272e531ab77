import { storeKey } from "@hooklatch/core/internal";
import { type Integer, toBuffer } from "../database/database.js";
import { type Sql, sql } from "../database/sql.js";
import { type BodyRow, type InboxEvent, readBody, SUMMARY_COLUMNS, type SummaryRow, toSummary } from "../event.js";
import type { InboxContext } from "../options.js";
import { isLate } from "../working/start-tries.js";
import { select, type WideFilter } from "./filter.js";
import { type Match, STEP, scan } from "./scan.js";

export interface Page {
  readonly refs: number[];
  readonly cursor: string | undefined;
  /** Whether the time ran out before the page was full. The cursor then goes on from there. */
  readonly timedOut: boolean;
}

export async function findPage(
  context: InboxContext,
  filter: WideFilter,
  { limit, cursor, withinMs = Infinity }: { limit: number; cursor?: string | undefined; withinMs?: number },
): Promise<Page> {
  const giveUpAt = performance.now() + withinMs;
  const found: Match[] = [];
  const refs = (): number[] => found.slice(0, limit).map(({ ref }) => ref);
  // One more than the page holds shows whether there is another page.
  for await (const step of scan(context, filter, cursor, filter.text === undefined ? limit + 1 : STEP)) {
    found.push(...step.matches);
    if (found.length > limit) return { refs: refs(), cursor: found[limit - 1]?.cursor, timedOut: false };
    if (step.cursor && performance.now() > giveUpAt) return { refs: refs(), cursor: step.cursor, timedOut: true };
  }
  return { refs: refs(), cursor: undefined, timedOut: false };
}

/** The rows of these events, in the same order, with these columns besides. */
export async function readRows<More>(
  context: InboxContext,
  refs: readonly number[],
  more: Sql,
): Promise<(SummaryRow & More)[]> {
  if (refs.length === 0) return [];
  const { database, inbox } = context;
  const given = database.given(
    refs.map((ref, place) => ({ ref, place })),
    { ref: "bigint", place: "bigint" },
  );
  return database.read(sql`
    SELECT ${SUMMARY_COLUMNS}, CASE WHEN s.state = 'handled' THEN 0 ELSE ${isLate(context)} END AS late, ${more}
    FROM ${given} CROSS JOIN ${database.tables.states} AS s CROSS JOIN ${database.tables.events} AS e
    WHERE s.ref = given_ref AND e.ref = given_ref AND (e.inbox || '') = ${inbox} ORDER BY given_place`);
}

export async function toEvent({ name, scheme }: InboxContext, row: SummaryRow & BodyRow): Promise<InboxEvent> {
  const summary = toSummary(row, scheme);
  const event = { ...summary, key: await storeKey(name, summary.tenant, summary.id) };
  if (row.body === null) return event;
  try {
    return { ...event, ...readBody(row.body, row.url, scheme) };
  } catch {
    // A body that this provider cannot read is still shown as bytes.
    return { ...event, rawBody: toBuffer(row.body) };
  }
}

/** Counts no further than `atMost`. */
export async function countEvents(
  context: InboxContext,
  filter: WideFilter,
  atMost = Number.MAX_SAFE_INTEGER,
): Promise<number> {
  if (filter.text === undefined) {
    const { from, receivedAt, ref } = select(context, filter);
    const [row] = await context.database.read<{ total: Integer }>(
      sql`SELECT count(*) AS total FROM (SELECT 1 ${from} ORDER BY ${receivedAt} DESC, ${ref} DESC LIMIT ${atMost}) AS matches`,
    );
    return Number(row?.total);
  }
  let total = 0;
  for await (const { matches } of scan(context, filter)) {
    total += matches.length;
    if (total >= atMost) return atMost;
  }
  return total;
}

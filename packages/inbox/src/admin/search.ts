import { assertOption, storeKey } from "@hooklatch/core/internal/inbox";
import { summaryOf } from "../shared/about.js";
import { bareDelivery } from "../shared/bare-delivery.js";
import type { InboxContext } from "../shared/context.js";
import { type InboxEvent, parseBody, toSummary } from "../shared/event.js";
import { nextTurn } from "../shared/next-turn.js";
import { storableBody } from "../shared/storable-body.js";
import { timeLimit } from "../shared/time-limit.js";
import { withinBytes } from "../shared/within-bytes.js";
import type { Content, Match, Position, SearchFilter, StoredEvent } from "../storage/values.js";
import { byPersonId, STEP, scan } from "./scan.js";

const CURSOR = /^\d{1,15}-\d{1,15}$/;

export function isCursor(value: unknown): boolean {
  return typeof value === "string" && CURSOR.test(value);
}

function toCursor({ receivedAt, ref }: Position): string {
  return `${receivedAt}-${ref}`;
}

export function fromCursor(cursor: string): Position {
  assertOption(isCursor(cursor), "cursor", "the cursor that find gave with the page before");
  const [receivedAt, ref] = cursor.split("-").map(Number) as [number, number];
  return { receivedAt, ref };
}

export interface PageRequest {
  readonly limit: number;
  readonly cursor?: string | undefined;
  readonly withinMs?: number;
  /** The page ends early rather than hold more bytes of bodies than this. */
  readonly maxBytes?: number;
}

export interface Page {
  readonly refs: number[];
  readonly cursor: string | undefined;
  /** Whether the time ran out before the page was full. The cursor then goes on from there. */
  readonly timedOut: boolean;
}

export async function findPage(
  context: InboxContext,
  filter: SearchFilter,
  { limit, cursor, withinMs = Infinity, maxBytes = Infinity }: PageRequest,
): Promise<Page> {
  const isTimeUp = timeLimit(withinMs);
  const after = cursor === undefined ? undefined : fromCursor(cursor);
  const found: Match[] = [];
  const pageOf = (events: readonly Match[], last: Position | undefined, timedOut = false): Page => ({
    refs: events.map(({ ref }) => ref),
    cursor: last && toCursor(last),
    timedOut,
  });
  // One more than the page holds shows whether there is another page.
  for await (const step of scan(context, filter, {
    after,
    limit: (filter.text ?? filter.group) === undefined ? limit + 1 : STEP,
  })) {
    found.push(...step.matches);
    const fitting = withinBytes(found.slice(0, limit), maxBytes);
    if (fitting.length < found.length) return pageOf(fitting, fitting.at(-1));
    if (step.last && isTimeUp()) return pageOf(found, step.last, true);
  }
  return pageOf(found, undefined);
}

export async function toEvent(context: InboxContext, stored: StoredEvent & Content): Promise<InboxEvent> {
  const { name, scheme } = context;
  const { tenant, id, url, body } = stored;
  const withoutBody = { ...toSummary(stored, scheme), key: await storeKey(name, tenant, id) };
  if (body === undefined) return withoutBody;
  const rawBody = storableBody(body, scheme);
  try {
    const event = parseBody(rawBody, url, scheme);
    const whole = { ...withoutBody, rawBody, event };
    const summary = summaryOf(context, bareDelivery(context, whole));
    return summary === undefined ? whole : { ...whole, summary };
  } catch {
    // A body that this provider cannot read is still shown as bytes.
    return { ...withoutBody, rawBody };
  }
}

export async function countEvents(context: InboxContext, filter: SearchFilter): Promise<number> {
  let total = 0;
  if (filter.text !== undefined) {
    for await (const { matches } of scan(context, filter)) total += matches.length;
    return total;
  }
  for (const search of byPersonId(filter)) total += await countByIndex(context, search);
  return total;
}

async function countByIndex({ storage }: InboxContext, filter: SearchFilter): Promise<number> {
  let total = 0;
  for (let after: Position | undefined; ; await nextTurn()) {
    const { count, last } = await storage.countEvents(filter, after);
    total += count;
    if (!last) return total;
    after = last;
  }
}

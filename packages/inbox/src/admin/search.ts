import { assertOption, storeKey } from "@hooklatch/core/internal";
import type { InboxContext } from "../shared/context.js";
import { type InboxEvent, parseBody, toSummary } from "../shared/event.js";
import type { Content, Position, StoredEvent, WideFilter } from "../storage/values.js";
import { STEP, scan } from "./scan.js";

const CURSOR = /^\d{1,15}-\d{1,15}$/;

export function isCursor(value: unknown): boolean {
  return typeof value === "string" && CURSOR.test(value);
}

function toCursor({ receivedAt, ref }: Position): string {
  return `${receivedAt}-${ref}`;
}

function fromCursor(cursor: string): Position {
  assertOption(isCursor(cursor), "cursor", "the cursor that find gave with the page before");
  const [receivedAt, ref] = cursor.split("-").map(Number) as [number, number];
  return { receivedAt, ref };
}

export interface PageRequest {
  readonly limit: number;
  readonly cursor?: string | undefined;
  readonly withinMs?: number;
}

export interface Page {
  readonly refs: number[];
  readonly cursor: string | undefined;
  /** Whether the time ran out before the page was full. The cursor then goes on from there. */
  readonly timedOut: boolean;
}

export async function findPage(
  context: InboxContext,
  filter: WideFilter,
  { limit, cursor, withinMs = Infinity }: PageRequest,
): Promise<Page> {
  const giveUpAt = performance.now() + withinMs;
  const after = cursor === undefined ? undefined : fromCursor(cursor);
  const found: Position[] = [];
  const refs = (): number[] => found.slice(0, limit).map(({ ref }) => ref);
  // One more than the page holds shows whether there is another page.
  for await (const step of scan(context, filter, { after, limit: filter.text === undefined ? limit + 1 : STEP })) {
    found.push(...step.matches);
    if (found.length > limit) return { refs: refs(), cursor: toCursor(found[limit - 1] as Position), timedOut: false };
    if (step.last && performance.now() > giveUpAt) return { refs: refs(), cursor: toCursor(step.last), timedOut: true };
  }
  return { refs: refs(), cursor: undefined, timedOut: false };
}

export async function toEvent({ name, scheme }: InboxContext, stored: StoredEvent & Content): Promise<InboxEvent> {
  const { tenant, id, url, body } = stored;
  const withoutBody = { ...toSummary(stored, scheme), key: await storeKey(name, tenant, id) };
  if (body === undefined) return withoutBody;
  try {
    return { ...withoutBody, rawBody: body, event: parseBody(body, url, scheme) };
  } catch {
    // A body that this provider cannot read is still shown as bytes.
    return { ...withoutBody, rawBody: body };
  }
}

/** A search of the bodies is counted in steps, since it reads every one of them. */
export async function countEvents(context: InboxContext, filter: WideFilter): Promise<number> {
  if (filter.text === undefined) return context.storage.countEvents(filter);
  let total = 0;
  for await (const { matches } of scan(context, filter)) total += matches.length;
  return total;
}

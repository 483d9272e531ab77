// What the page shows of refused requests. Their headers, queries and bodies may hold credentials, and are not read.
import type { InboxContext } from "../shared/context.js";

const LISTED = 20;

export interface Refusal {
  readonly receivedAt: number;
  readonly tenant: string | undefined;
  readonly method: string;
  readonly path: string;
  readonly bytes: number;
}

export interface RefusalCause {
  readonly code: string;
  readonly count: number;
  readonly newest: readonly Refusal[];
}

/** Undefined for an inbox that keeps none. */
export async function readRefusals(
  { storage, refusedLimits }: InboxContext,
  tenant: string | undefined,
): Promise<RefusalCause[] | undefined> {
  if (!refusedLimits) return undefined;
  const groups = await storage.groupRefused({ forMs: refusedLimits.forMs, tenant, listed: LISTED });
  return groups.map(({ code, count, newest }) => ({
    code,
    count,
    newest: newest.map(({ url, ...facts }) => ({ ...facts, path: url.replace(/^\w+:\/\/[^/?#]*|[?#].*/gs, "") })),
  }));
}

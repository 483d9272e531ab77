// What the page shows of refused requests. Their headers, queries and bodies may hold credentials, and are not passed on.
import { DAY_MS, headerTimeOf, type Scheme } from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
import type { RefusalGroup } from "../storage/values.js";

/** So many requests and tenants of each cause are read. */
const READ = 1000;
/** A time that is further off than this is nonsense, which no tolerance should cover. */
const MAX_GAP_MS = 100 * 365 * DAY_MS;

export interface Refusal {
  readonly receivedAt: number;
  readonly tenant: string | undefined;
  readonly method: string;
  readonly path: string;
  readonly bytes: number;
  /** How far the time in its headers was behind the receiver's clock, or ahead if it is negative. */
  readonly behindMs: number | undefined;
  /** Whether that is more than its endpoint allowed, whatever it was refused for. */
  readonly isOutOfTime: boolean;
}

export interface RefusalCause {
  readonly code: string;
  readonly count: number;
  /** Those that have most requests. */
  readonly tenants: readonly (string | undefined)[];
  readonly newest: readonly Refusal[];
}

/** Undefined for an inbox that keeps none. */
export async function readRefusals(
  { storage, refusedLimits, scheme }: InboxContext,
  tenant: string | undefined,
): Promise<RefusalCause[] | undefined> {
  if (!refusedLimits) return undefined;
  const groups = await storage.groupRefused({ forMs: refusedLimits.forMs, tenant, listed: READ });
  return groups.map(({ newest, ...group }) => ({
    ...group,
    newest: newest.map((request) => toRefusal(scheme, request)),
  }));
}

function toRefusal(scheme: Scheme, request: RefusalGroup["newest"][number]): Refusal {
  const { receivedAt, tenant, method, url, bytes, headers, ageCheck } = request;
  let signedAt: number | undefined;
  try {
    signedAt = headerTimeOf(scheme, scheme.readSignatureHeaders({ method, url, header: (name) => headers[name] }));
  } catch {
    // It was signed for a tenant's own version of the provider.
  }
  const gapMs = (ageCheck?.now ?? receivedAt) - Number(signedAt);
  const behindMs = Math.abs(gapMs) <= MAX_GAP_MS ? gapMs : undefined;
  const isOutOfTime =
    Math.abs(behindMs ?? 0) > (ageCheck?.toleranceMs ?? scheme.shortToleranceMs ?? scheme.toleranceMs);
  const path = url.replace(/^\w+:\/\/[^/?#]*|[?#].*/gs, "");
  return { receivedAt, tenant, method, path, bytes, behindMs, isOutOfTime };
}

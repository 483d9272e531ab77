// What the page shows of refused requests. Their headers, queries and bodies may hold credentials, and are not passed on.
import { headerTimeOf, type Scheme } from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
import type { RefusalGroup } from "../storage/values.js";

const LISTED = 20;

export interface Refusal {
  readonly receivedAt: number;
  readonly tenant: string | undefined;
  readonly method: string;
  readonly path: string;
  readonly bytes: number;
  /** How far the time in its headers was behind the receiver's clock, or ahead if it is negative. */
  readonly behindMs: number | undefined;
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
  const groups = await storage.groupRefused({ forMs: refusedLimits.forMs, tenant, listed: LISTED });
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
  const behindMs = (ageCheck?.now ?? receivedAt) - Number(signedAt);
  const path = url.replace(/^\w+:\/\/[^/?#]*|[?#].*/gs, "");
  return { receivedAt, tenant, method, path, bytes, behindMs: Number.isFinite(behindMs) ? behindMs : undefined };
}

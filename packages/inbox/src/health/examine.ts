// Gathers what is wrong with an inbox, or with one tenant's part of it. `health()`, the page, the command and the metrics all use it.
import { duration, sentenceOf, within } from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
import { REFUSALS_COUNT_FOR_MS } from "../shared/refusal-tally.js";
import type { RefusalCount } from "../storage/health-values.js";
import type { Finding, Findings } from "./findings.js";
import { countsFor, judgeRefusals, refusedTenants } from "./refusals.js";
import { findSilence } from "./silence.js";
import { judgeWork } from "./work.js";

const LIMIT_MS = 4000;
const MAX_DEAD = 1000;
/** So many of the newest counts of refusals are read. */
const MAX_COUNTS = 1000;

type Tenant = string | undefined;
type Attempt<Value> = { readonly value: Value } | { readonly cause: string };

/** It never rejects. */
export async function examine(context: InboxContext, tenant: Tenant): Promise<Findings> {
  const ownCounts = context.refusals.unwritten();
  const [read, written, spool] = await Promise.all([
    attempt(readDatabase(context, tenant, ownCounts)),
    attempt(context.storage.tryWriting()),
    findSpooled(context, tenant),
  ]);
  if ("value" in read) {
    const unwritable: Finding[] =
      "cause" in written ? [{ code: "database", fault: "write", cause: written.cause }] : [];
    return { findings: [...unwritable, ...read.value.findings, ...spool], now: read.value.now };
  }
  const now = Date.now();
  const refusals = judgeRefusals(countsFor(tenant, await ownCounts), new Map(), now);
  return { findings: [{ code: "database", fault: "read", cause: read.cause }, ...refusals, ...spool], now };
}

async function attempt<Value>(call: Promise<Value>): Promise<Attempt<Value>> {
  try {
    const answer = await within(LIMIT_MS, call);
    return answer.kind === "ok" ? answer : { cause: `It has not answered in ${duration(LIMIT_MS)}.` };
  } catch (error) {
    return { cause: sentenceOf(error) };
  }
}

async function readDatabase(
  context: InboxContext,
  tenant: Tenant,
  ownCounts: Promise<RefusalCount[]>,
): Promise<Findings> {
  const { storage } = context;
  const { counts, paused, now } = await storage.readFigures({
    states: ["waiting", "running", "retrying", "dead"],
    tenant,
    atMost: MAX_DEAD + 1,
  });
  const aheadMs = now - Date.now();
  const signs = await storage.readWorkSigns(tenant);
  const hasWork = counts.waiting + counts.running + counts.retrying > 0;
  const isPaused =
    paused || (tenant !== undefined && (await storage.readPausedTenants({ among: [tenant] })).length > 0);

  const unwritten = (await ownCounts).map((own) => ({
    ...own,
    firstAt: own.firstAt + aheadMs,
    lastAt: own.lastAt + aheadMs,
  }));
  const findings = [
    ...(await findRefusals(context, tenant, unwritten, now)),
    ...(await findSilence(context, tenant, now)),
    ...(hasWork && !isPaused ? judgeWork(signs, tenant !== undefined) : []),
  ];
  if (counts.dead > 0) {
    const count = Math.min(counts.dead, MAX_DEAD);
    findings.push({ code: "dead", since: signs.deadSince, count, orMore: counts.dead > count });
  }
  return { findings, now };
}

async function findRefusals(
  { storage }: InboxContext,
  tenant: Tenant,
  unwritten: readonly RefusalCount[],
  now: number,
): Promise<Finding[]> {
  const stored = await storage.readRefusalCounts({
    tenant,
    from: now - REFUSALS_COUNT_FOR_MS,
    to: now,
    limit: MAX_COUNTS,
  });
  const orMore = stored.length === MAX_COUNTS;
  const counts = countsFor(tenant, [...stored.map((count) => ({ ...count, orMore })), ...unwritten]);
  const tenants = refusedTenants(counts);
  const arrivals = tenants.length > 0 ? await storage.readLastArrivals(tenants) : [];
  return judgeRefusals(counts, new Map(tenants.map((one, place) => [one, arrivals[place]])), now);
}

async function findSpooled({ spoolFile }: InboxContext, tenant: Tenant): Promise<Finding[]> {
  const counted = spoolFile && (await attempt(spoolFile.count()));
  if (!counted) return [];
  if ("cause" in counted) return [{ code: "spool", count: undefined, isReadable: false }];
  return counted.value > 0
    ? [{ code: "spool", count: tenant === undefined ? counted.value : undefined, isReadable: true }]
    : [];
}

// Decides from the counts of refused requests whether something is wrong, or a stranger has only knocked.
import { DAY_MS } from "@hooklatch/core/internal/inbox";
import { GENUINE, REFUSALS_COUNT_FOR_MS } from "../shared/refusal-tally.js";
import type { RefusalCount } from "../storage/health-values.js";
import { HOUR_MS } from "../storage/values.js";
import type { RefusalFinding } from "./findings.js";

/** The codes that are the receiver's own fault. A stranger can cause the other two with a status of 503. */
const OUR_OWN = ["store_unavailable", "resolver_failed", "invalid_secret", "body_already_consumed"];
const RECENT_MS = 15 * 60_000;
/** So many recent refusals are a problem among genuine requests too, until none has come for a while. */
const MANY = { count: 10, endsAfterMs: 5 * 60_000 };
const NAMED_TENANTS = 3;

type Tenant = string | undefined;

const totalOf = (counts: readonly RefusalCount[]): number => counts.reduce((sum, { count }) => sum + count, 0);
const lastOf = (counts: readonly RefusalCount[]): number => Math.max(...counts.map(({ lastAt }) => lastAt));
const isRefusal = ({ code }: RefusalCount): boolean => code !== GENUINE && !OUR_OWN.includes(code);

function groupBy<Key>(counts: readonly RefusalCount[], keyOf: (count: RefusalCount) => Key): Map<Key, RefusalCount[]> {
  const groups = new Map<Key, RefusalCount[]>();
  for (const count of counts) if (!groups.get(keyOf(count))?.push(count)) groups.set(keyOf(count), [count]);
  return groups;
}

/** What one tenant is told: its own counts, and that requests failed before their tenant was known, but not how many. */
export function countsFor(tenant: Tenant, counts: readonly RefusalCount[]): readonly RefusalCount[] {
  if (tenant === undefined) return counts;
  const shared = counts.filter((count) => count.tenant === undefined && OUR_OWN.includes(count.code));
  const [newest] = shared.sort((one, other) => other.lastAt - one.lastAt);
  return [
    ...counts.filter((count) => count.tenant === tenant),
    ...(newest ? [{ ...newest, count: 1, orMore: true }] : []),
  ];
}

/** Those whose last genuine request has to be known. */
export function refusedTenants(counts: readonly RefusalCount[]): Tenant[] {
  return [...new Set(counts.filter(isRefusal).map(({ tenant }) => tenant))];
}

/** Each tenant is judged by itself, since the others' traffic says nothing of its secret. */
export function judgeRefusals(
  counts: readonly RefusalCount[],
  lastArrivals: ReadonlyMap<Tenant, number | undefined>,
  now: number,
): RefusalFinding[] {
  const known = counts.filter(({ lastAt }) => lastAt > now - REFUSALS_COUNT_FOR_MS);
  const recent = known.filter(({ lastAt }) => lastAt > now - RECENT_MS);
  const failed = recent.filter(({ code }) => OUR_OWN.includes(code));

  const recentlyRefused = recent.filter(isRefusal);
  const areMany = totalOf(recentlyRefused) >= MANY.count && lastOf(recentlyRefused) > now - MANY.endsAfterMs;
  const refused = new Set(areMany ? recentlyRefused : []);
  for (const [tenant, own] of groupBy(known, (count) => count.tenant)) {
    const genuineAt = Math.max(lastArrivals.get(tenant) ?? 0, lastOf(own.filter(({ code }) => code === GENUINE)));
    const since = own.filter((count) => isRefusal(count) && count.lastAt > genuineAt);
    if (isMoreThanAStray(since, genuineAt, now)) for (const count of since) refused.add(count);
  }
  return [...findingOf("failing", failed), ...findingOf("refused", [...refused])];
}

/** One refusal counts only for a day, and only if no genuine request came in the hour before it. */
function isMoreThanAStray(counts: readonly RefusalCount[], genuineAt: number, now: number): boolean {
  // A count that began before the genuine request has at least one refusal that came before it.
  const sinceGenuine = totalOf(counts) - counts.filter(({ firstAt }) => firstAt <= genuineAt).length;
  const lastAt = lastOf(counts);
  return sinceGenuine > 1 || (lastAt > genuineAt + HOUR_MS && lastAt > now - DAY_MS);
}

function findingOf(code: RefusalFinding["code"], counts: readonly RefusalCount[]): RefusalFinding[] {
  if (counts.length === 0) return [];
  const ranked = <Key>(keyOf: (count: RefusalCount) => Key): { key: Key; count: number }[] =>
    [...groupBy(counts, keyOf)].map(([key, own]) => ({ key, count: totalOf(own) })).sort((a, b) => b.count - a.count);
  const finding = {
    code,
    since: Math.min(...counts.map(({ firstAt }) => firstAt)),
    lastAt: lastOf(counts),
    count: totalOf(counts),
    orMore: counts.some(({ orMore }) => orMore),
    causes: ranked((count) => count.code).map(({ key, count }) => ({ code: key, count })),
    tenants: ranked((count) => count.tenant)
      .flatMap(({ key }) => key ?? [])
      .slice(0, NAMED_TENANTS),
  };
  return [finding];
}

// Failing events, grouped by the kind of their error. Where there are many, the older ones are sampled.
import type { InboxContext } from "../shared/context.js";
import type { ErrorGroup, State } from "../storage/values.js";
import { groupOf, patternOf } from "./error-groups.js";
import { credentialHider } from "./shown.js";

/** A state with no more events than this is read whole. */
const READ_WHOLE = 1000;
/** Of a larger one, the newest few are all read, so that an error that has just begun is seen. */
const NEWEST = 100;
const SAMPLE_SIZE = 700;
const MAX_GROUPS = 8;

export interface Count {
  readonly value: number;
  /** Whether counting stopped early, so that there may be more. */
  readonly orMore: boolean;
}

export interface FailureGroup {
  readonly group: string;
  /** The error itself if all have the same, and otherwise what they have in common. */
  readonly error: string;
  readonly dead: Count;
  /** With those whose retry is running. */
  readonly retrying: Count;
  readonly lastTryAt: number | undefined;
  readonly newestRef: number;
}

export interface Failures {
  /** The commonest first. */
  readonly groups: readonly FailureGroup[];
  readonly hasMoreGroups: boolean;
  /** If the groups are of a sample: among how many of each state's newest events it was taken. */
  readonly sampledAmong: number | undefined;
  readonly retriesUnderWay: number;
}

/** Each event that was read stands for `weight` events. */
type Seen = ErrorGroup & { readonly state: State; readonly weight: number };

/** `counts` may stop anywhere past `READ_WHOLE`. */
export async function readFailures(
  context: InboxContext,
  tenant: string | undefined,
  counts: Readonly<Record<State, number>>,
): Promise<Failures> {
  const seen: Seen[] = [];
  for (const state of ["dead", "retrying", "running"] as const)
    if (counts[state] > 0) seen.push(...(await readErrors(context, state, tenant, counts[state] > READ_WHOLE)));

  const byPattern = new Map<string, Seen[]>();
  for (const one of seen) {
    const pattern = patternOf(one.error);
    if (!byPattern.get(pattern)?.push(one)) byPattern.set(pattern, [one]);
  }
  const estimate = (own: readonly Seen[]): number => own.reduce((sum, { count, weight }) => sum + count * weight, 0);
  const ranked = [...byPattern].sort(([, one], [, other]) => estimate(other) - estimate(one));
  const isSampled = (state: State): boolean => seen.some((one) => one.state === state && one.weight > 1);
  const countIn = (own: readonly Seen[], ...states: State[]): Count => {
    const value = own.reduce((sum, { state, count }) => sum + (states.includes(state) ? count : 0), 0);
    return { value, orMore: value > 0 && states.some(isSampled) };
  };
  const toGroup = async ([pattern, own]: [string, Seen[]]): Promise<FailureGroup> => {
    const { newestRef, error } = own.reduce((one, other) => (other.newestRef > one.newestRef ? other : one));
    const shown = (await credentialHider(context, [newestRef]))(error);
    return {
      group: await groupOf(pattern),
      error: own.every((one) => one.error === error) ? shown : patternOf(shown),
      dead: countIn(own, "dead"),
      retrying: countIn(own, "retrying", "running"),
      lastTryAt: Math.max(...own.map(({ lastTryAt }) => lastTryAt ?? 0)) || undefined,
      newestRef,
    };
  };
  return {
    groups: await Promise.all(ranked.slice(0, MAX_GROUPS).map(toGroup)),
    hasMoreGroups: ranked.length > MAX_GROUPS,
    sampledAmong: seen.some(({ weight }) => weight > 1) ? context.platform.sampledAmong : undefined,
    retriesUnderWay: countIn(seen, "running").value,
  };
}

async function readErrors(
  { storage, platform }: InboxContext,
  state: State,
  tenant: string | undefined,
  isLarge: boolean,
): Promise<Seen[]> {
  const read = async (skipped: number, among: number, every = 1): Promise<Seen[]> => {
    const groups = await storage.groupErrors({ state, tenant, sample: { skipped, among, every } });
    return groups.map((group) => ({ ...group, state, weight: every }));
  };
  if (!isLarge) return read(0, READ_WHOLE);
  const { counts } = await storage.readFigures({ states: [state], tenant, atMost: platform.sampledAmong });
  const older = Math.max(1, counts[state] - NEWEST);
  return [...(await read(0, NEWEST)), ...(await read(NEWEST, older, Math.ceil(older / SAMPLE_SIZE)))];
}

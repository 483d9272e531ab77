// Decides whether nothing has arrived for longer than this inbox or tenant is used to.
import type { InboxContext } from "../shared/context.js";
import { HOUR_MS, type HourCount } from "../storage/values.js";
import type { Finding } from "./findings.js";

const HISTORY_HOURS = 14 * 24;
const LEAST_HISTORY_HOURS = 2 * 24;
const LEAST_SILENCE_MS = HOUR_MS;

export async function findSilence(context: InboxContext, tenant: string | undefined, now: number): Promise<Finding[]> {
  const { storage, silentAfterMs } = context;
  if (silentAfterMs === Infinity) return [];
  const [arrivedAt] = await storage.readLastArrivals([tenant]);
  if (arrivedAt !== undefined && now - arrivedAt <= (silentAfterMs ?? LEAST_SILENCE_MS)) return [];

  const history = await readHistory(context, tenant, arrivedAt);
  const lastHour = history.at(-1)?.hour;
  // The last event may have been pruned, and then only its hour is known.
  const since = arrivedAt ?? (lastHour === undefined ? undefined : (lastHour + 1) * HOUR_MS);
  if (since === undefined) return tenant === undefined ? findEmptySilence(context, now) : [];
  return now - since > (silentAfterMs ?? usualLimitMs(history)) ? [{ code: "silent", since }] : [];
}

/** An inbox that has never received anything, as with a wrong URL, counts from when this object was made. */
function findEmptySilence({ silentAfterMs = Infinity, madeAt }: InboxContext, now: number): Finding[] {
  const ageMs = Date.now() - madeAt;
  return ageMs > silentAfterMs ? [{ code: "silent", since: now - ageMs }] : [];
}

/** The hours with receipts in the 14 days before the silence, oldest first. */
async function readHistory(
  { storage }: InboxContext,
  tenant: string | undefined,
  arrivedAt: number | undefined,
): Promise<HourCount[]> {
  const last = arrivedAt === undefined ? await storage.readLastHour() : Math.floor(arrivedAt / HOUR_MS);
  if (last === undefined) return [];
  const hours = Array.from({ length: HISTORY_HOURS + 1 }, (_, back) => last - back);
  const counts = await (tenant === undefined ? storage.sampleHours(hours) : storage.readHours({ hours, tenant }));
  return counts.sort((one, other) => one.hour - other.hour);
}

/** Only each hour's count is known, so its events are taken to be evenly spread over it. */
function usualLimitMs(history: readonly HourCount[]): number {
  if ((history.at(-1)?.hour ?? 0) - (history[0]?.hour ?? 0) < LEAST_HISTORY_HOURS) return Infinity;
  const toEdge = ({ received }: HourCount): number => 1 / (received + 1);
  const gapsInHours = history.slice(1).map((after, index) => {
    const before = history[index] as HourCount;
    return toEdge(before) + (after.hour - before.hour - 1) + toEdge(after);
  });
  return Math.max(LEAST_SILENCE_MS, 2 * Math.max(...gapsInHours) * HOUR_MS);
}

// What the forms do. Each gives the address to go to next, so that a reload repeats nothing.
import { backgroundTimer, within } from "@hooklatch/core/internal/inbox";
import type { WideFilter } from "@hooklatch/inbox/internal";
import { filterParams, link, readAsOf, readChange, readFilter, readInbox } from "./address.js";
import { assertCanWrite, Problem, type Visit } from "./visit.js";

/** Less than the time after which proxies usually give up. */
const WAIT_MS = 25_000;
const REMEMBER_MS = 10_000;

/** The changes that are under way or have just ended, by visitor's tenant and address. */
export type RecentChanges = Map<string, Promise<number>>;

export function assertMayErase({ words }: Visit, filter: WideFilter): void {
  if (Object.keys(filter).length === 0) throw new Problem(400, words.problems.eraseAll);
}

export async function changeEvents(visit: Visit, recent: RecentChanges): Promise<string> {
  assertCanWrite(visit);
  const inbox = readInbox(visit);
  const [change, filter, asOf] = [readChange(visit), readFilter(visit, inbox), readAsOf(visit)];
  if (change === "erase") assertMayErase(visit, filter);

  // The moment is what keeps a second click from changing anything. Sharing the work also gives it the first one's count.
  const key = JSON.stringify([visit.tenant, String(visit.query)]);
  let work = recent.get(key);
  if (!work) {
    work = inbox.apply(change, filter, asOf);
    recent.set(key, work);
    const forget = (): void => void recent.delete(key);
    work.then(() => backgroundTimer(forget, REMEMBER_MS), forget);
  }
  const waited = await within(WAIT_MS, work);
  if (waited.kind === "cutShort") throw new Problem(503, visit.words.problems.stillChanging);

  const from = visit.query.get("from");
  const view = filter.ref !== undefined && (from === "event" || from === "subject") ? from : "events";
  return link(view, { ...filterParams(inbox, filter), done: change, count: waited.value });
}

export async function pauseOrResume(visit: Visit, action: "pause" | "resume"): Promise<string> {
  assertCanWrite(visit);
  if (visit.tenant !== undefined) throw new Problem(403, visit.words.problems.tenantCannotPause);
  const inbox = readInbox(visit);
  const waited = await within(WAIT_MS, inbox.setPaused(action === "pause"));
  if (waited.kind === "cutShort") throw new Problem(503, visit.words.problems.database);
  return link("overview", { inbox: inbox.name, done: action });
}

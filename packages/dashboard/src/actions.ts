// What the forms do. Each gives the address to go to next, so that a reload repeats nothing.
import { backgroundTimer, within } from "@hooklatch/core/internal/inbox";
import {
  filterParams,
  link,
  listParams,
  type Params,
  readChange,
  readCount,
  readInbox,
  readStrictFilter,
  toAsOf,
} from "./address.js";
import { packRefs } from "./followed.js";
import { filtersOf, readSought } from "./person.js";
import { assertCanWrite, databaseFault, Problem, type Visit } from "./visit.js";

/** Less than the time after which proxies usually give up. */
const WAIT_MS = 25_000;
const REMEMBER_MS = 600_000;

type Destination = [view: string, params: Params];

/** The changes that are under way or have just ended, by visitor's tenant and address. */
export type RecentChanges = Map<string, Promise<Destination>>;

const addressOf = ({ query }: Visit): URLSearchParams =>
  new URLSearchParams([...query].filter(([name]) => name !== "form"));

const withNews = ([view, params]: Destination): string => link(view, { ...params, at: Date.now() });

/** An address names the moment of its screen, which keeps a second click from changing anything. Sharing the work also gives it the first one's result. */
async function once(visit: Visit, recent: RecentChanges, change: () => Promise<Destination>): Promise<string> {
  const address = addressOf(visit);
  const key = JSON.stringify([visit.tenant, String(address)]);
  let work = recent.get(key);
  if (!work) {
    work = change();
    recent.set(key, work);
    const forget = (): void => void recent.delete(key);
    work.then(() => backgroundTimer(forget, REMEMBER_MS), forget);
  }
  const waited = await within(WAIT_MS, work);
  if (waited.kind === "ok") return withNews(waited.value);
  work.catch(visit.logDatabaseFault);
  throw new Problem(503, visit.words.problems.stillChanging, `?${address}`);
}

export async function changeEvents(visit: Visit, recent: RecentChanges): Promise<string> {
  assertCanWrite(visit);
  const { query } = visit;
  const [inbox, change] = [readInbox(visit), readChange(visit)];
  const filter = readStrictFilter(visit, change);
  const asOf = toAsOf(visit, [query.get("upToRef"), query.get("changedBefore")]);

  return once(visit, recent, async () => {
    const { count, refs } = await inbox.apply(change, filter, asOf, Infinity);
    const news = { done: change, count, counted: readCount(visit, "counted") };
    const from = query.get("from");
    if (filter.ref !== undefined && (from === "event" || from === "subject"))
      return [from, { inbox: inbox.name, ref: filter.ref, list: visit.list, ...news }];
    if (count === 0 && change !== "erase") return ["events", { ...filterParams(inbox, filter), ...news }];
    return ["result", { inbox: inbox.name, refs: packRefs(refs), ...news }];
  });
}

/** The address has a moment for each inbox, in the page's order. */
export async function erasePerson(visit: Visit, recent: RecentChanges): Promise<string> {
  assertCanWrite(visit);
  const { inboxes, query, words } = visit;
  const filters = filtersOf(readSought(visit));
  if (filters.length === 0) throw new Problem(400, words.problems.eraseAll);
  const moments = query.getAll("asOf");
  if (moments.length !== inboxes.length) throw new Problem(400, words.problems.badAction);
  const jobs = inboxes.map((inbox, index) => ({ inbox, asOf: toAsOf(visit, moments[index]?.split("-") ?? []) }));

  return once(visit, recent, async () => {
    const counts: number[] = [];
    for (const { inbox, asOf } of jobs) {
      let erased = 0;
      try {
        for (const filter of filters) erased += (await inbox.apply("erase", filter, asOf, 0)).count;
      } catch (error) {
        visit.logDatabaseFault(error);
        throw new Problem(503, words.problems.erasedInPart(inbox.name), `?${addressOf(visit)}`);
      }
      counts.push(erased);
    }
    return ["result", { done: "erase", count: counts.reduce((sum, one) => sum + one), counts: counts.join("-") }];
  });
}

export async function pauseOrResume(visit: Visit, action: "pause" | "resume"): Promise<string> {
  assertCanWrite(visit);
  const { query, words } = visit;
  if (visit.tenant !== undefined) throw new Problem(403, words.problems.tenantCannotPause);
  const [inbox, tenant] = [readInbox(visit), query.get("tenant") ?? undefined];
  if (tenant === "") throw new Problem(400, words.problems.unclearFilter("tenant"));
  const waited = await within(WAIT_MS, inbox.setPaused(action === "pause", tenant));
  if (waited.kind === "cutShort") throw new Problem(503, databaseFault(visit));
  const news = { inbox: inbox.name, tenant, done: tenant === undefined ? action : `${action}Tenant` };
  return withNews(
    query.get("from") === "events" ? ["events", { ...listParams(visit, inbox), ...news }] : ["overview", news],
  );
}

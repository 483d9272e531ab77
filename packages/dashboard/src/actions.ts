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
import { assertCanWrite, databaseFault, Problem, type Visit } from "./visit.js";

/** Less than the time after which proxies usually give up. */
const WAIT_MS = 25_000;
const REMEMBER_MS = 600_000;

type Destination = [view: string, params: Params];

/** The changes that are under way or have just ended, by the visitor's tenant and what was asked. */
export type Recent<Result> = Map<string, Promise<Result>>;
export type RecentChanges = Recent<Destination>;

const addressOf = ({ query }: Visit): URLSearchParams =>
  new URLSearchParams([...query].filter(([name]) => name !== "form"));

const withNews = ([view, params]: Destination): string => link(view, { ...params, at: Date.now() });

/** Runs a change once for each `asked`. A second click, or a reload, is given the first one's result. */
export async function once<Result>(
  visit: Visit,
  recent: Recent<Result>,
  asked: string,
  change: () => Promise<Result>,
): Promise<Result> {
  const key = JSON.stringify([visit.tenant, asked]);
  let work = recent.get(key);
  if (!work) {
    work = change();
    recent.set(key, work);
    const forget = (): void => void recent.delete(key);
    work.then(() => backgroundTimer(forget, REMEMBER_MS), forget);
  }
  const waited = await within(WAIT_MS, work);
  if (waited.kind === "ok") return waited.value;
  work.catch(visit.logDatabaseFault);
  throw new Problem(503, visit.words.problems.stillChanging, `?${addressOf(visit)}`);
}

export async function changeEvents(visit: Visit, recent: RecentChanges): Promise<string> {
  assertCanWrite(visit);
  const { query } = visit;
  const inbox = readInbox(visit);
  const change = readChange(visit);
  const filter = readStrictFilter(visit);
  const asOf = toAsOf(visit, [query.get("upToRef"), query.get("changedBefore")]);

  const destination = await once(visit, recent, String(addressOf(visit)), async (): Promise<Destination> => {
    const { count, refs } = await inbox.apply(change, filter, asOf, Infinity);
    const news = { done: change, count, counted: readCount(visit, "counted") };
    const from = query.get("from");
    if (filter.ref !== undefined && (from === "event" || from === "subject"))
      return [from, { inbox: inbox.name, ref: filter.ref, list: visit.list, ...news }];
    if (count === 0) return ["events", { ...filterParams(inbox, filter), ...news }];
    return ["result", { inbox: inbox.name, refs: packRefs(refs), ...news }];
  });
  return withNews(destination);
}

export async function pauseOrResume(visit: Visit, action: "pause" | "resume"): Promise<string> {
  assertCanWrite(visit);
  const { query, words } = visit;
  if (visit.tenant !== undefined) throw new Problem(403, words.problems.tenantCannotPause);
  const inbox = readInbox(visit);
  const tenant = query.get("tenant") ?? undefined;
  if (tenant === "") throw new Problem(400, words.problems.unclearFilter("tenant"));
  const waited = await within(WAIT_MS, inbox.setPaused(action === "pause", tenant));
  if (waited.kind === "cutShort") throw new Problem(503, databaseFault(visit));
  const news = { inbox: inbox.name, tenant, done: tenant === undefined ? action : `${action}Tenant` };
  return withNews(
    query.get("from") === "events" ? ["events", { ...listParams(visit, inbox), ...news }] : ["overview", news],
  );
}

import type { TypedEvent } from "@hooklatch/core";
import {
  assertFits,
  assertFunction,
  type HasIntake,
  INTAKE,
  rejectUnknownOptions,
  wholeNumber,
  wrongOption,
} from "@hooklatch/core/internal/inbox";
import { applyChange } from "./admin/changes.js";
import { readFilter, readStrictFilter } from "./admin/filter.js";
import { readPauseOptions, setPaused } from "./admin/pause.js";
import { prune } from "./admin/prune.js";
import { countEvents, findPage, toEvent } from "./admin/search.js";
import { type InboxStats, readBacklog, readStats } from "./admin/stats.js";
import { CLOSE_MS, close } from "./close.js";
import { commandState } from "./command/state.js";
import { type InboxHealth, PROBLEM_CODES, readHealth } from "./health/health.js";
import { type InboxWorker, readStopOptions, workUntilStopped } from "./hosts/loop.js";
import { workOnce } from "./hosts/once.js";
import { OwnWorkers } from "./hosts/own-workers.js";
import { type AddOptions, add } from "./receiving/add.js";
import { EarlierStores } from "./receiving/earlier-stores.js";
import { intakeOf } from "./receiving/intake.js";
import { type ReadmitOptions, readmit } from "./receiving/readmit.js";
import { type InboxContext, type InboxOptions, readContext, type Surroundings } from "./shared/context.js";
import type { Burst, InboxEvent, InboxEventWithHistory, InboxJob } from "./shared/event.js";
import type { OpenStorage } from "./storage/storage.js";
import type { InboxFilter } from "./storage/values.js";
import {
  type BurstWorkOptions,
  type OnceOptions,
  readWorkSettings,
  type SingleWorkOptions,
  type WorkOptions,
} from "./working/settings.js";
import type { Assignment } from "./working/worker-context.js";

/** Keeps each delivery in your own database, and runs a handler for it until that succeeds. Give it to `webhook({ inbox })`. */
export interface Inbox<Events extends TypedEvent = TypedEvent> extends HasIntake<Events> {
  /**
   * Creates the tables, brings them up to date, and mends what a restore has left out. The inbox does that by itself when it is
   * first used, so call this only to have it done sooner. It rejects, naming the cause, unless a delivery could then be stored.
   */
  migrate(): Promise<void>;
  /** Starts a worker whose handler gets each subject's events in bursts. They succeed or fail together. */
  work(handler: (jobs: Burst<Events>) => unknown, options: BurstWorkOptions): InboxWorker;
  /** Starts a worker. Returning is success, a throw is tried again, and a `NonRetryableError` makes the event dead. */
  work(handler: (job: InboxJob<Events>) => unknown, options?: SingleWorkOptions): InboxWorker;
  /** Handles the bursts that are due. It counts their events. */
  workOnce(
    handler: (jobs: Burst<Events>) => unknown,
    options: BurstWorkOptions & OnceOptions,
  ): Promise<{ handled: number; failed: number }>;
  /** Handles what is due, and resolves when nothing is. It is for tests, and for hosts that have only a scheduled function. */
  workOnce(
    handler: (job: InboxJob<Events>) => unknown,
    options?: SingleWorkOptions & OnceOptions,
  ): Promise<{ handled: number; failed: number }>;

  /**
   * Stores an event that your app vouches for, as if it had been delivered, such as one that you fetched after an outage. Nothing is
   * verified. It counts the event's items.
   */
  add(body: object | string, options?: AddOptions): Promise<{ stored: number; duplicates: number; ignored: number }>;

  /**
   * Newest first, 50 at a time by default, or fewer if their bodies pass 16 MiB. Pass `cursor` back for the next page; it is
   * undefined on the last.
   */
  find(
    filter?: InboxFilter,
    page?: { limit?: number | undefined; cursor?: string | undefined },
  ): Promise<{ events: InboxEvent<Events>[]; cursor: string | undefined }>;
  /** One event, with its latest 20 tries, its replays and its discards, oldest first. */
  get(ref: string): Promise<InboxEventWithHistory<Events> | undefined>;
  count(filter?: InboxFilter): Promise<number>;
  /** The backlog in figures. */
  stats(): Promise<InboxStats>;
  /**
   * Whether anything needs a person, in the whole inbox or for one tenant, with what to do about it. It counts what other processes
   * have seen too. It never rejects, and answers within 5 s.
   */
  health(options?: { tenant: string }): Promise<InboxHealth>;

  /** Makes retrying and dead events due now. Handled and discarded ones count only if the filter has their `ref` or their `state`. */
  replay(filter: InboxFilter): Promise<number>;
  /** Ends waiting, retrying and dead events without running them. */
  discard(filter: InboxFilter): Promise<number>;
  /** Removes events' bodies, errors, ids, subjects and persons, and discards unfinished ones. A resend does not bring them back. */
  erase(filter: InboxFilter): Promise<number>;
  /** Every worker stops taking events, or one tenant's, across restarts, until the matching `resume`. Receipt goes on. */
  pause(options?: { tenant: string }): Promise<void>;
  resume(options?: { tenant: string }): Promise<void>;
  /** Removes old bodies and ids, and says how many. Workers also do this by themselves. */
  prune(): Promise<number>;
  /** Verifies the requests that `keepRefused` has kept again, and stores those that pass. The `refused` ones stay, for another secret. */
  readmit(
    options: ReadmitOptions<Events>,
  ): Promise<{ admitted: number; duplicates: number; ignored: number; refused: number }>;

  /**
   * Call it at shutdown, once the server has stopped listening. It stops this object's workers as `stop` does, waits for its receipts,
   * and moves its spool if Postgres answers, all within `timeoutMs` (25 s) and 2 s more. It leaves your client open. `spooled` is how many deliveries
   * are left in the spool, or undefined if that cannot be read.
   */
  close(options?: { timeoutMs?: number | undefined }): Promise<{ spooled: number | undefined }>;
}

/**
 * The job that an inbox gives its handler, of any event or of those named.
 *
 * @example
 * export async function onWon(job: JobOf<typeof crm, "lead.won">) {}
 */
export type JobOf<Of extends HasIntake, Type extends EventsOf<Of>["type"] = EventsOf<Of>["type"]> = InboxJob<
  Named<EventsOf<Of>, Type>
>;

type EventsOf<Of> = Of extends HasIntake<infer Events> ? Events : never;

/** One member of the union may have several names, or any. */
type Named<Events extends TypedEvent, Type> = Events extends unknown
  ? Events["type"] extends Type
    ? Events
    : [Events["type"] & Type] extends [never]
      ? never
      : Events & { readonly type: Type }
  : never;

type AnyHandler = ((job: InboxJob) => unknown) | ((jobs: Burst) => unknown);

const MAX_PAGE_BYTES = 2 ** 24;

const CONTEXT: unique symbol = Symbol.for("hooklatch.inbox");

/** What the page works on. Undefined for a value that is not an inbox. */
export function contextOfInbox(inbox: unknown): InboxContext | undefined {
  const intake = (inbox as Partial<HasIntake> | undefined)?.[INTAKE];
  if (intake) assertFits("This inbox", intake.copy);
  return (intake as { [CONTEXT]?: InboxContext } | undefined)?.[CONTEXT];
}

export function createInbox(
  openStorage: OpenStorage,
  options: InboxOptions,
  { startWorker = workUntilStopped, ...surroundings }: Surroundings & { startWorker?: typeof workUntilStopped } = {},
): { inbox: Inbox; context: InboxContext } {
  const context = readContext(openStorage, options, surroundings);
  const { storage } = context;
  const stores = new EarlierStores(context);
  const { intake, storeItems, untilIdle } = intakeOf(context, options.observer, stores);
  Object.defineProperty(intake, CONTEXT, { value: context });
  const stopWatching = context.observer?.watchInbox?.(context.name, {
    readBacklog: () => readBacklog(context),
    countSpooled: context.spoolFile?.count,
    async readProblems() {
      const { problems } = await readHealth(context);
      return Object.fromEntries(PROBLEM_CODES.map((code) => [code, problems.some((problem) => problem.code === code)]));
    },
  });

  function assign(handler: AnyHandler, workOptions: WorkOptions | undefined): Assignment {
    assertFunction("handler", handler);
    const settings = readWorkSettings(context.platform.maxBackoffMs, workOptions);
    const call = handler as (given: InboxJob | Burst) => unknown;
    return { inbox: context, settings, handler: (jobs) => call(settings.burst ? jobs : jobs[0]) };
  }

  const workers = new OwnWorkers();
  const inbox: Inbox = {
    [INTAKE]: intake,
    async migrate() {
      await storage.migrate();
      // The tables may have been emptied since the limits were recorded.
      context.receiver.hasRecordedLimits = false;
    },
    work(handler: AnyHandler, workOptions?: WorkOptions) {
      const assignment = assign(handler, workOptions);
      if (commandState().isRunning) return { stop: async () => {} };
      return workers.start(handler, () => startWorker(assignment));
    },
    async workOnce(handler: AnyHandler, onceOptions: WorkOptions & OnceOptions = {}) {
      if (typeof onceOptions !== "object" || onceOptions === null)
        throw wrongOption("options", "an object", onceOptions);
      const { forMs, signal, ...workOptions } = onceOptions;
      if (commandState().isRunning) return { handled: 0, failed: 0 };
      return workOnce(assign(handler, workOptions), { forMs, signal }, workers);
    },

    add(body, addOptions) {
      const work = intake.inProgress.begin();
      return add(context, storeItems, stores, body, addOptions).finally(() => work.end());
    },

    async find(filter, page = {}) {
      rejectUnknownOptions(page, ["limit", "cursor"]);
      const limit = wholeNumber("limit", page.limit ?? 50, 1, 1000);
      const { refs, cursor } = await findPage(context, readFilter(filter), {
        limit,
        cursor: page.cursor,
        maxBytes: MAX_PAGE_BYTES,
      });
      const stored = await storage.readEvents(refs);
      return { events: await Promise.all(stored.map((event) => toEvent(context, event))), cursor };
    },
    async get(ref) {
      readStrictFilter({ ref });
      const [stored] = await storage.readEventsWithHistory([Number(ref)]);
      return stored && { ...(await toEvent(context, stored)), history: stored.history };
    },
    count: async (filter) => countEvents(context, readFilter(filter)),
    stats: () => readStats(context),
    health: (which) => readHealth(context, which),

    replay: async (filter) => applyChange(context, "replay", readStrictFilter(filter)),
    discard: async (filter) => applyChange(context, "discard", readStrictFilter(filter)),
    erase: async (filter) => applyChange(context, "erase", readStrictFilter(filter)),
    pause: async (which) => setPaused(context, true, readPauseOptions(which)),
    resume: async (which) => setPaused(context, false, readPauseOptions(which)),
    prune: () => prune(context),
    readmit: (readmitOptions) => readmit(context, stores, readmitOptions),

    async close(closeOptions) {
      const timeoutMs = readStopOptions(closeOptions, CLOSE_MS);
      stopWatching?.();
      return close(context, workers, untilIdle, timeoutMs);
    },
  };
  return { inbox, context };
}

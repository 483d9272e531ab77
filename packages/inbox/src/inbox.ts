import type { TypedEvent } from "@hooklatch/core";
import {
  assertFunction,
  attachInbox,
  type HasIntake,
  INTAKE,
  rejectUnknownOptions,
  wholeNumber,
} from "@hooklatch/core/internal";
import type { Database } from "./database/database.js";
import { checkFormat, withFormatCheck } from "./database/schema.js";
import { sql } from "./database/sql.js";
import type { BodyRow, InboxEvent, InboxEventWithHistory, InboxJob } from "./event.js";
import { readHistory } from "./history.js";
import { applyChange } from "./mending/changes.js";
import { type InboxFilter, readFilter, readStrictFilter } from "./mending/filter.js";
import { prune } from "./mending/prune.js";
import { countEvents, findPage, readRows, toEvent } from "./mending/search.js";
import { type InboxStats, readStats, setPaused } from "./mending/stats.js";
import { type InboxContext, type InboxOptions, readContext } from "./options.js";
import { type ReadmitOptions, readmit } from "./receiving/readmit.js";
import { receiptWriter } from "./receiving/receipts.js";
import { RefusedKeeper } from "./receiving/refused.js";
import { readWorkSettings, type WorkOptions } from "./working/settings.js";
import { type Handler, Shift } from "./working/shift.js";
import { type InboxWorker, Worker } from "./working/worker.js";

/** Keeps each delivery in your own database, and runs a handler for it until that succeeds. Give it to `webhook({ inbox })`. */
export interface Inbox<Events extends TypedEvent = TypedEvent> extends HasIntake<Events> {
  /** Creates the tables. Safe to repeat, and from several processes at once. */
  migrate(): Promise<void>;
  /** Starts a worker. Returning is success, a throw is tried again, and a `NonRetryableError` makes the event dead. */
  work(handler: (job: InboxJob<Events>) => unknown, options?: WorkOptions): InboxWorker;
  /** Handles what is due, and resolves when nothing is. It is for tests, and for hosts that have only a scheduled function. */
  workOnce(
    handler: (job: InboxJob<Events>) => unknown,
    options?: WorkOptions,
  ): Promise<{ handled: number; failed: number }>;

  /** Newest first, 50 at a time by default. Pass `cursor` back for the next page; it is undefined on the last. */
  find(
    filter?: InboxFilter,
    page?: { limit?: number | undefined; cursor?: string | undefined },
  ): Promise<{ events: InboxEvent<Events>[]; cursor: string | undefined }>;
  /** One event, with its latest 20 tries, its replays and its discards, oldest first. */
  get(ref: string): Promise<InboxEventWithHistory<Events> | undefined>;
  count(filter?: InboxFilter): Promise<number>;
  /** Cheap enough for a health check. */
  stats(): Promise<InboxStats>;

  /** Makes retrying and dead events due now. Handled and discarded ones count only if the filter has their `ref` or their `state`. */
  replay(filter: InboxFilter): Promise<number>;
  /** Ends waiting, retrying and dead events without running them. */
  discard(filter: InboxFilter): Promise<number>;
  /** Removes events' bodies, errors, ids, subjects and persons, and discards unfinished ones. A resend does not bring them back. */
  erase(filter: InboxFilter): Promise<number>;
  /** Every worker stops taking events, across restarts, until `resume()`. Receipt goes on. */
  pause(): Promise<void>;
  resume(): Promise<void>;
  /** Removes old bodies and ids, and says how many. Workers also do this by themselves. */
  prune(): Promise<number>;
  /** Verifies the requests that `keepRefused` has kept again, and stores those that pass. The `refused` ones stay, for another secret. */
  readmit(options: ReadmitOptions<Events>): Promise<{ admitted: number; duplicates: number; refused: number }>;
}

const contexts = new WeakMap<object, InboxContext>();

/** What the page works on. Undefined for a value that is not an inbox. */
export function contextOfInbox(inbox: unknown): InboxContext | undefined {
  const intake = (inbox as Partial<HasIntake> | undefined)?.[INTAKE];
  return intake && contexts.get(intake);
}

export function createInbox(database: Database, options: InboxOptions): { inbox: Inbox; context: InboxContext } {
  const context = readContext(withFormatCheck(database), options);
  const { name, provider, retentionMs, refusedLimits } = context;
  const keeper = refusedLimits && new RefusedKeeper(context, refusedLimits);
  const intake = {
    attach: attachInbox,
    name,
    provider,
    retentionMs,
    observer: options.observer,
    store: receiptWriter(context),
    keepRefused: keeper?.keep.bind(keeper),
  };
  contexts.set(intake, context);
  context.observer?.watchBacklog?.(name, () => readStats(context));

  function worker(handler: Handler, workOptions: WorkOptions | undefined, mode: "once" | "until stopped"): Worker {
    assertFunction("handler", handler);
    return new Worker(new Shift(context, readWorkSettings(workOptions), handler, mode));
  }

  const inbox: Inbox = {
    [INTAKE]: intake,
    migrate: () => database.create().then(() => checkFormat(database)),
    work: (handler, workOptions) => worker(handler, workOptions, "until stopped").start(),
    workOnce: async (handler, workOptions) => worker(handler, workOptions, "once").workOnce(),

    async find(filter, page = {}) {
      rejectUnknownOptions(page, ["limit", "cursor"]);
      const limit = wholeNumber("limit", page.limit ?? 50, 1, 1000);
      const { refs, cursor } = await findPage(context, readFilter(filter), { limit, cursor: page.cursor });
      const rows = await readRows<BodyRow>(context, refs, sql`e.url, e.body`);
      return { events: await Promise.all(rows.map((row) => toEvent(context, row))), cursor };
    },
    async get(ref) {
      readStrictFilter({ ref });
      const [row] = await readRows<BodyRow & { history: string }>(
        context,
        [Number(ref)],
        sql`e.url, e.body, s.history`,
      );
      return row && { ...(await toEvent(context, row)), history: readHistory(row.history) };
    },
    count: async (filter) => countEvents(context, readFilter(filter)),
    stats: () => readStats(context),

    replay: async (filter) => applyChange(context, "replay", readStrictFilter(filter)),
    discard: async (filter) => applyChange(context, "discard", readStrictFilter(filter)),
    erase: async (filter) => applyChange(context, "erase", readStrictFilter(filter)),
    pause: () => setPaused(context, true),
    resume: () => setPaused(context, false),
    prune: () => prune(context),
    readmit: (readmitOptions) => readmit(context, readmitOptions),
  };
  return { inbox, context };
}

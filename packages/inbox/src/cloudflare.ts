// The inbox in a Cloudflare Durable Object.
import type { TypedEvent } from "@hooklatch/core";
import { assertOption, hasMethods, type NoPromise, sharedState, synchronous } from "@hooklatch/core/internal/inbox";
import { AlarmHost, type DurableAlarm } from "./hosts/alarm.js";
import { createInbox, type Inbox } from "./inbox.js";
import { type InboxOptions, stemOf } from "./shared/context.js";
import type { InboxJob } from "./shared/event.js";
import { dailyRows } from "./storage/sqlite/daily-rows.js";
import { type DurableSql, durableDriver } from "./storage/sqlite/durable-driver.js";
import { sqliteStorage } from "./storage/sqlite/storage.js";
import { assertMarked, markHandled } from "./working/job.js";

type DurableStorage = DurableSql & DurableAlarm;

export interface DurableInbox<Events extends TypedEvent = TypedEvent, Storage = DurableStorage> extends Inbox<Events> {
  /**
   * Marks the event handled, so that your writes to this object's SQLite commit exactly once. Call it inside `transactionSync`,
   * with those writes. For a burst, give all its jobs.
   */
  completeIn(storage: DurableStorage, job: InboxJob<Events> | readonly InboxJob<Events>[]): void;
  /**
   * Runs `work` in a transaction that also marks the event handled, so that its writes commit exactly once. It gives what `work`
   * gives, and rolls back if that throws. For a burst, give all its jobs. Both are synchronous.
   */
  transaction<Result>(
    job: InboxJob<Events> | readonly InboxJob<Events>[],
    work: (storage: Storage) => NoPromise<Result>,
  ): Result;
}

/** Objects share an isolate, so all that one of them keeps is found by its own storage. */
function hostOf(storage: DurableStorage): AlarmHost {
  assertOption(
    hasMethods(storage, "transactionSync", "setAlarm"),
    "storage",
    'the ctx.storage of a Durable Object whose class is listed under "new_sqlite_classes"',
  );
  const hosts = sharedState("alarms", () => new WeakMap<DurableStorage, AlarmHost>());
  const host = hosts.get(storage) ?? new AlarmHost(storage);
  hosts.set(storage, host);
  return host;
}

/**
 * An inbox in a Durable Object's own SQLite. It migrates by itself, and `work` starts nothing: the object's alarm runs the worker.
 *
 * @example
 * chat = durableInbox(this.ctx.storage, { name: "chat", provider: zazz() });
 * worker = this.chat.work((job) => reply(job, this.env));
 */
export function durableInbox<Events extends TypedEvent, Storage extends DurableStorage = DurableStorage>(
  storage: Storage,
  options: InboxOptions<Events>,
): DurableInbox<Events, Storage> {
  const host = hostOf(storage);
  const untyped = options as unknown as InboxOptions;
  const openStorage = sqliteStorage(durableDriver(storage), stemOf(untyped, "sqlite"), (dueAt) =>
    host.onWork(context, dueAt),
  );
  const { inbox, context } = createInbox(openStorage, untyped, {
    platform: host.platform,
    refusedRows: dailyRows(durableDriver(storage)),
    startWorker: (assignment) => host.work(assignment),
  });
  host.add(context);
  const completeIn: DurableInbox<Events>["completeIn"] = (transaction, job) =>
    assertMarked(markHandled(context, transaction, job) as boolean);
  return {
    ...(inbox as Inbox<Events>),
    completeIn,
    transaction(job, work) {
      const run = synchronous(work);
      return storage.transactionSync(() => {
        completeIn(storage, job);
        return run(storage);
      });
    },
  };
}

/**
 * Runs the workers of every inbox in the object, and sets the next alarm. To use the alarm yourself, call `ringAlarmBy`.
 *
 * @example
 * alarm() { return handleAlarm(this.ctx.storage); }
 */
export function handleAlarm(storage: DurableStorage): Promise<void> {
  return hostOf(storage).handle();
}

/**
 * Makes the object's one alarm ring by this time, without putting off what its inboxes need it for. It may ring sooner, so call
 * this again at the end of each `alarm()`, after `handleAlarm`.
 *
 * @example
 * await ringAlarmBy(this.ctx.storage, nextReminderAt);
 */
export async function ringAlarmBy(storage: DurableStorage, time: number | Date): Promise<void> {
  assertOption(
    time instanceof Date ? time.getTime() >= 0 : typeof time === "number" && time >= 0,
    "time",
    "a Date, or epoch milliseconds",
  );
  await hostOf(storage).ringBy(Number(time));
}

// Owns a Durable Object's one alarm, for all of its inboxes. The alarm is set only for work that can run, or for pruning.
import { backgroundTimer, sentenceOf, type Timer } from "@hooklatch/core/internal/inbox";
import { nextPruneAt, prune } from "../admin/prune.js";
import type { InboxContext } from "../shared/context.js";
import { durablePlatform, type Platform } from "../shared/platform.js";
import type { Assignment } from "../working/worker-context.js";
import { runAlarm } from "./alarm-run.js";
import { type InboxWorker, readStopOptions, stopWorker } from "./loop.js";
import { Shift } from "./shift.js";

/** The part of a Durable Object's `ctx.storage` that holds its alarm, and says when its writes last. */
export interface DurableAlarm {
  getAlarm(): Promise<number | null>;
  setAlarm(time: number): Promise<void>;
  deleteAlarm(): Promise<void>;
  sync(): Promise<void>;
}

/** Pruning waits this long, so that one alarm prunes many events. */
const PRUNE_AFTER_MS = 60_000;
const PRUNE_STEPS_PER_ALARM = 20;
/** Work that a run has found due and could not take is left for this long. */
const STUCK_MS = 1000;
const AFTER_FAULT_MS = 30_000;
const DEFAULT_WATCHDOG_MS = 10_000;
/** An alarm that is this late is taken to be lost, as when `alarm()` has thrown before it called `handleAlarm`. */
const LOST_AFTER_MS = 2000;

export class AlarmHost {
  readonly platform: Platform = durablePlatform();
  readonly #storage: DurableAlarm;
  readonly #inboxes: InboxContext[] = [];
  readonly #assignments = new Set<Assignment>();
  /** When the alarm is known to ring. It is undefined until the stored alarm has been read, and `Infinity` if there is none. */
  #ringsAt: number | undefined;
  #handling: Promise<void> | undefined;
  #shift: Shift | undefined;
  #check: Timer | undefined;
  /** Whether work has been made while the alarm was being handled. */
  #hasNews = false;

  constructor(storage: DurableAlarm) {
    this.#storage = storage;
  }

  /** Migrates the inbox's tables before it returns. */
  add(inbox: InboxContext): void {
    this.#inboxes.push(inbox);
    inbox.storage.migrate().catch((error) => this.#logFault(error));
  }

  work(assignment: Assignment): InboxWorker {
    this.#assignments.add(assignment);
    void this.#mend();
    return {
      stop: async (options) => {
        const timeoutMs = readStopOptions(options);
        const worker = this.#shift?.workers.find(({ context }) => context.settings === assignment.settings);
        this.#assignments.delete(assignment);
        if (worker) await stopWorker(worker, timeoutMs, Promise.all(worker.slots));
      },
    };
  }

  /** Called inside the transaction that has made work, so that the alarm commits or rolls back with it. */
  onWork(inbox: InboxContext, dueAt: number | undefined): void {
    this.#hasNews = true;
    if (this.#handling) return;
    const now = Date.now();
    if (dueAt !== undefined && dueAt <= now && this.#hasWorker(inbox)) this.#ringBy(now);
    else void this.#mend();
    // The app may yet replace the alarm with one of its own, in the request that has brought this work.
    this.#check ??= backgroundTimer(() => {
      this.#check = undefined;
      void this.#mend();
    }, LOST_AFTER_MS);
  }

  /** For the app's own use of the alarm. */
  async ringBy(at: number): Promise<void> {
    if (this.#handling) return;
    await this.#readAlarm();
    if (at < (this.#ringsAt ?? Infinity)) await this.#set(at);
  }

  /** It never rejects, since the platform tries a failed alarm only six times. */
  handle(): Promise<void> {
    this.#handling ??= this.#runAndSetNext()
      .catch((error) => {
        this.#logFault(error);
        return this.#set(Date.now() + AFTER_FAULT_MS).catch(() => {});
      })
      .finally(() => {
        this.#handling = undefined;
        if (this.#hasNews) void this.#mend();
      });
    return this.#handling;
  }

  async #runAndSetNext(): Promise<void> {
    this.#hasNews = false;
    // If the object is reset during the run, this alarm finds the tries that were cut off.
    const leases = [...this.#assignments].map(({ settings }) => settings.leaseMs);
    await this.#set(Date.now() + Math.min(...leases, DEFAULT_WATCHDOG_MS));
    this.#shift = new Shift([...this.#assignments], { untilStored: () => this.#storage.sync() });
    const end = await runAlarm(this.#shift);
    this.#shift = undefined;

    for (const inbox of this.#inboxes) {
      let steps = 0;
      if ((await nextPruneAt(inbox)) <= Date.now()) await prune(inbox, () => ++steps <= PRUNE_STEPS_PER_ALARM);
    }
    const stuckMs = end === "cutShort" || this.#hasNews ? 0 : end === "fault" ? AFTER_FAULT_MS : STUCK_MS;
    this.#hasNews = false;
    await this.#set(await this.#nextTime(stuckMs));
  }

  /** Workers are matched by the inbox's name, as in `announceNewWork`. */
  #hasWorker({ name, storage }: InboxContext): boolean {
    return [...this.#assignments].some(({ inbox }) => inbox.name === name && inbox.storage.stem === storage.stem);
  }

  /** Work that is due already is left for `stuckMs`, so that what a run could not take does not make the alarm spin. */
  async #nextTime(stuckMs = 0): Promise<number> {
    const times: number[] = [];
    for (const inbox of this.#inboxes) {
      if (this.#hasWorker(inbox)) times.push((await inbox.storage.readNextDueAt()) ?? Infinity);
      times.push(Math.max(await nextPruneAt(inbox), Date.now()) + PRUNE_AFTER_MS);
    }
    const at = Math.min(...times);
    return stuckMs === 0 || at > Date.now() ? at : Date.now() + stuckMs;
  }

  /** Sets the alarm if it is missing or too late. */
  async #mend(): Promise<void> {
    try {
      if (this.#handling) return;
      await this.#readAlarm();
      const at = await this.#nextTime();
      if (!this.#handling) this.#ringBy(at);
    } catch (error) {
      this.#logFault(error);
    }
  }

  /** The stored alarm is not always the one that was set here, since the app can set it too. */
  async #readAlarm(): Promise<void> {
    const known = this.#ringsAt;
    const stored = (await this.#storage.getAlarm()) ?? Infinity;
    if (this.#ringsAt === known) this.#ringsAt = stored;
  }

  /** Moves the alarm earlier. One that is long overdue is set anew for now, since it may be lost, and may be the app's own. */
  #ringBy(at: number): void {
    const ringsAt = this.#ringsAt ?? Infinity;
    const isOverdue = ringsAt < Date.now() - LOST_AFTER_MS;
    if (isOverdue || at < ringsAt) this.#set(isOverdue ? Date.now() : at).catch((error) => this.#logFault(error));
  }

  async #set(at: number): Promise<void> {
    this.#ringsAt = Math.max(at, Date.now());
    try {
      await (at === Infinity ? this.#storage.deleteAlarm() : this.#storage.setAlarm(this.#ringsAt));
    } catch (error) {
      this.#ringsAt = undefined;
      throw error;
    }
  }

  #logFault(error: unknown): void {
    this.#inboxes[0]?.log.write({
      kind: "the alarm",
      text: `The inbox could not use the Durable Object's storage: ${sentenceOf(error)}`,
    });
  }
}

import {
  type Batcher,
  backgroundTimer,
  duration,
  RESEND_AFTER_MS,
  sentenceOf,
  type TryObservation,
  within,
} from "@hooklatch/core/internal";
import { batchesOf } from "../batches.js";
import type { InboxJob, State } from "../event.js";
import type { InboxContext } from "../options.js";
import { Alarm } from "./alarm.js";
import { endOwnTries, type TryEnd } from "./end-tries.js";
import { type HeldLane, type LaneRelease, releaseLanes, renewLanes } from "./lanes.js";
import { reportTry } from "./report.js";
import type { InboxOutcome, WorkSettings } from "./settings.js";

export type Handler = (job: InboxJob) => unknown;

/** What the tries of one worker share: its settings, its alarm, its counts, and the writes that they make together. */
export class Shift {
  readonly alarm = new Alarm();
  /** One promise for each lane that the worker holds. */
  readonly pending = new Set<Promise<void>>();
  readonly counts = { handled: 0, failed: 0 };
  /** Names a `workOnce` call, which tries no event twice. Null for a worker that goes on. */
  readonly onceId: string | null;
  readonly #renewals: Batcher<HeldLane, boolean>;
  readonly #ends: Batcher<TryEnd, State | undefined>;
  readonly #releases: Batcher<LaneRelease, number | undefined>;

  constructor(
    readonly context: InboxContext,
    readonly settings: WorkSettings,
    readonly handler: Handler,
    mode: "once" | "until stopped",
  ) {
    this.onceId = mode === "once" ? crypto.randomUUID() : null;
    this.#renewals = batchesOf((lanes) => renewLanes(context, lanes, settings.leaseMs));
    this.#releases = batchesOf((releases) => releaseLanes(context, releases));
    this.#ends = batchesOf((ends) => endOwnTries(context, ends));
  }

  /** Keeps count of work that ends by itself. If it fails, its lane's lease runs out and the next holder takes it up. */
  track(work: Promise<void>): void {
    const tracked = work
      .catch((error) => this.logDatabaseFault(error))
      .then(() => {
        this.pending.delete(tracked);
        this.alarm.ringIn(0);
      });
    this.pending.add(tracked);
  }

  logDatabaseFault(error: unknown): void {
    const text = `The worker's call to the database failed: ${sentenceOf(error)} It goes on by itself once the database is back.`;
    this.context.log.write({ kind: "database faults", text });
  }

  renew(lane: HeldLane): Promise<boolean> {
    return this.#renewals.add(lane).result;
  }

  /** Gives the state that the try has left its event in, or `undefined` if a later one has started. */
  endTry(end: TryEnd): Promise<State | undefined> {
    return this.#ends.add(end).result;
  }

  async release(lane: HeldLane, { failed = false, delayMs = 0 } = {}): Promise<void> {
    const dueInMs = await this.#releases.add({ ...lane, delayMs, failedIn: failed ? this.onceId : null }).result;
    if (dueInMs !== undefined) this.alarm.ringIn(dueInMs);
  }

  /** Gives up on a call that may be on a dead connection. */
  async inTime<T>(call: Promise<T>): Promise<T> {
    const answer = await within(RESEND_AFTER_MS, call, backgroundTimer);
    if (answer.kind === "ok") return answer.value;
    throw new Error(`The database has not answered in ${duration(RESEND_AFTER_MS)}.`);
  }

  report(outcome: Omit<InboxOutcome, "inbox">, observation?: TryObservation): void {
    if (outcome.outcome !== "interrupted") this.counts[outcome.outcome === "handled" ? "handled" : "failed"]++;
    reportTry(this.context, this.settings, { ...outcome, inbox: this.context.name }, observation);
  }
}

import { type Batcher, sentenceOf, type TryObservation } from "@hooklatch/core/internal/inbox";
import { batchesOf } from "../shared/batches.js";
import type { InboxContext } from "../shared/context.js";
import type { Burst } from "../shared/event.js";
import { inTime } from "../shared/in-time.js";
import type { State } from "../storage/values.js";
import type { Finished, HeldLane, LaneEnd, RunningEvent, TryName } from "../storage/work-values.js";
import { BodyReader } from "./bodies.js";
import { reportTry } from "./report.js";
import type { InboxOutcome, WorkSettings } from "./settings.js";

const MAX_LANES_PER_FINISH = 1000;

/** What the user has asked a worker to do. */
export interface Assignment {
  readonly inbox: InboxContext;
  readonly settings: WorkSettings;
  /** Gets the events of one try. */
  readonly handler: (jobs: Burst) => unknown;
}

/** What a worker needs of whatever runs it. */
export interface Host {
  /** Whether it leaves alone the retries that become due after its first look, so that it tries no event twice. */
  readonly triesEachOnce?: boolean;
  /** Asks for the worker's free slots to be filled again after that long. */
  wakeIn(delayMs: number): void;
  /** For a storage whose writes return before they last. A try whose handler takes the host down must still have been counted. */
  untilStored?(): Promise<void>;
}

/** What the tries of one worker share: their assignment, their counts, and the calls to the storage that they make together. */
export class WorkerContext implements Assignment {
  readonly inbox: InboxContext;
  readonly settings: WorkSettings;
  readonly handler: Assignment["handler"];
  readonly host: Host;
  readonly bodies: BodyReader;
  readonly counts = { handled: 0, failed: 0 };
  readonly #renewals: Batcher<HeldLane, number | undefined>;
  readonly #ends: Batcher<LaneEnd, Finished>;
  readonly #results: Batcher<TryName, State | undefined>;

  constructor({ inbox, settings, handler }: Assignment, host: Host) {
    const { storage } = inbox;
    this.inbox = inbox;
    this.settings = settings;
    this.handler = handler;
    this.host = host;
    this.bodies = new BodyReader(storage, settings.concurrency);
    this.#renewals = batchesOf(storage, (lanes) => storage.renew(lanes, settings.leaseMs));
    this.#ends = batchesOf(storage, (laneEnds) => inTime(storage.finish(laneEnds)), {
      maxItems: MAX_LANES_PER_FINISH,
      bytesOf: ({ ends }) => ends.reduce((sum, { event }) => sum + event.storedHistory.length, 0),
    });
    this.#results = batchesOf(storage, (tries) => storage.readTryResults(tries));
  }

  /** Gives the lane's present version, or undefined if it is lost. */
  renewLane(lane: HeldLane): Promise<number | undefined> {
    return this.#renewals.add(lane).result;
  }

  /** Gives what is stored of each end, and has the worker woken when the lane is due again. */
  async finish(laneEnd: LaneEnd): Promise<Finished["states"]> {
    const { states, dueInMs } = await this.#ends.add(laneEnd).result;
    if (dueInMs !== undefined) this.host.wakeIn(dueInMs);
    return states;
  }

  readTryResult(name: TryName): Promise<State | undefined> {
    return this.#results.add(name).result;
  }

  report(
    { ref, tenant, id, type, tries }: RunningEvent,
    { outcome, durationMs, error }: Pick<InboxOutcome, "outcome" | "durationMs" | "error">,
    observation?: TryObservation,
  ): void {
    if (outcome !== "interrupted") this.counts[outcome === "handled" ? "handled" : "failed"]++;
    const reported = { outcome, inbox: this.inbox.name, ref: String(ref), tenant, id, type, tries, durationMs, error };
    reportTry(this.inbox, this.settings, reported, observation);
  }

  logDatabaseFault(error: unknown): void {
    const text = `The worker's call to the database failed: ${sentenceOf(error)} It goes on by itself once the database is back.`;
    this.inbox.log.write({ kind: "database faults", text });
  }
}

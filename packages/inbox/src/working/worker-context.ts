import { type Batcher, sentenceOf, type TryObservation } from "@hooklatch/core/internal";
import { batchesOf } from "../shared/batches.js";
import type { InboxContext } from "../shared/context.js";
import type { InboxJob } from "../shared/event.js";
import type { HeldLane, LaneRelease, State, TryEnd, TryName } from "../storage/values.js";
import { BodyReader } from "./bodies.js";
import { reportTry } from "./report.js";
import type { InboxOutcome, WorkSettings } from "./settings.js";

/** What the user has asked a worker to do. */
export interface Assignment {
  readonly inbox: InboxContext;
  readonly settings: WorkSettings;
  /** Gets the events of one try. */
  readonly handler: (jobs: [InboxJob, ...InboxJob[]]) => unknown;
}

/** What a worker needs of whatever runs it. */
export interface Host {
  /** Names a `workOnce` call, which tries no event twice. */
  readonly onceId?: string;
  /** Asks for the worker's free slots to be filled again after that long. */
  wakeIn(delayMs: number): void;
}

/** What the tries of one worker share: their assignment, their counts, and the calls to the storage that they make together. */
export class WorkerContext implements Assignment {
  readonly inbox: InboxContext;
  readonly settings: WorkSettings;
  readonly handler: Assignment["handler"];
  readonly host: Host;
  readonly bodies: BodyReader;
  readonly counts = { handled: 0, failed: 0 };
  readonly #renewals: Batcher<HeldLane, boolean>;
  readonly #releases: Batcher<LaneRelease, number | undefined>;
  readonly #ends: Batcher<TryEnd, boolean>;
  readonly #results: Batcher<TryName, State | undefined>;

  constructor({ inbox, settings, handler }: Assignment, host: Host) {
    const { storage } = inbox;
    this.inbox = inbox;
    this.settings = settings;
    this.handler = handler;
    this.host = host;
    this.bodies = new BodyReader(storage, settings.concurrency);
    this.#renewals = batchesOf(storage, (lanes) => storage.renewLanes(lanes, settings.leaseMs));
    this.#releases = batchesOf(storage, (releases) => storage.releaseLanes(releases));
    this.#ends = batchesOf(storage, (ends) => storage.endTries(ends));
    this.#results = batchesOf(storage, (tries) => storage.readTryResults(tries));
  }

  renewLane(lane: HeldLane): Promise<boolean> {
    return this.#renewals.add(lane).result;
  }

  /** Gives in how many milliseconds the lane is due again, if it still has work. */
  releaseLane({ lane, token, version }: HeldLane, { failed = false, delayMs = 0 } = {}): Promise<number | undefined> {
    const failedIn = failed ? this.host.onceId : undefined;
    return this.#releases.add({ lane, token, version, delayMs, failedIn }).result;
  }

  /** Releases the lane, and has the worker woken when it is due again. */
  async releaseAndWake(lane: HeldLane, how?: { failed?: boolean; delayMs?: number }): Promise<void> {
    const dueInMs = await this.releaseLane(lane, how);
    if (dueInMs !== undefined) this.host.wakeIn(dueInMs);
  }

  endTry(end: TryEnd): Promise<boolean> {
    return this.#ends.add(end).result;
  }

  readTryResult(name: TryName): Promise<State | undefined> {
    return this.#results.add(name).result;
  }

  report(outcome: Omit<InboxOutcome, "inbox">, observation?: TryObservation): void {
    if (outcome.outcome !== "interrupted") this.counts[outcome.outcome === "handled" ? "handled" : "failed"]++;
    reportTry(this.inbox, this.settings, { ...outcome, inbox: this.inbox.name }, observation);
  }

  logDatabaseFault(error: unknown): void {
    const text = `The worker's call to the database failed: ${sentenceOf(error)} It goes on by itself once the database is back.`;
    this.inbox.log.write({ kind: "database faults", text });
  }
}

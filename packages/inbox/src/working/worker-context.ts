import { type Batcher, sentenceOf, type TryObservation } from "@hooklatch/core/internal/inbox";
import { batchesOf } from "../shared/batches.js";
import type { InboxContext } from "../shared/context.js";
import type { Burst } from "../shared/event.js";
import {
  type HeldLane,
  type LaneRelease,
  PendingMigrationError,
  type State,
  type TryEnd,
  type TryName,
} from "../storage/values.js";
import { BodyReader } from "./bodies.js";
import { reportTry } from "./report.js";
import type { InboxOutcome, WorkSettings } from "./settings.js";

/** What the user has asked a worker to do. */
export interface Assignment {
  readonly inbox: InboxContext;
  readonly settings: WorkSettings;
  /** Gets the events of one try. */
  readonly handler: (jobs: Burst) => unknown;
}

/** What a worker needs of whatever runs it. */
export interface Host {
  /** Names a `workOnce` call, which tries no event twice. */
  readonly onceId?: string;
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
  readonly #releases: Batcher<LaneRelease, number | undefined>;
  readonly #ends: Batcher<readonly TryEnd[], boolean[]>;
  readonly #results: Batcher<TryName, State | undefined>;
  #hasLoggedMigration = false;

  constructor({ inbox, settings, handler }: Assignment, host: Host) {
    const { storage } = inbox;
    this.inbox = inbox;
    this.settings = settings;
    this.handler = handler;
    this.host = host;
    this.bodies = new BodyReader(storage, settings.concurrency);
    this.#renewals = batchesOf(storage, (lanes) => storage.renewLanes(lanes, settings.leaseMs));
    this.#releases = batchesOf(storage, (releases) => storage.releaseLanes(releases));
    this.#ends = batchesOf(
      storage,
      async (tries) => {
        const written = await storage.endTries(tries.flat());
        return tries.map((ends) => written.splice(0, ends.length));
      },
      { bytesOf: (ends) => ends.reduce((sum, { event }) => sum + event.storedHistory.length, 0) },
    );
    this.#results = batchesOf(storage, (tries) => storage.readTryResults(tries));
  }

  /** Gives the lane's present version, or undefined if it is lost. */
  renewLane(lane: HeldLane): Promise<number | undefined> {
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

  /** The ends of one try's events go in one commit. */
  endTry(ends: readonly TryEnd[]): Promise<boolean[]> {
    return this.#ends.add(ends).result;
  }

  readTryResult(name: TryName): Promise<State | undefined> {
    return this.#results.add(name).result;
  }

  report(outcome: Omit<InboxOutcome, "inbox">, observation?: TryObservation): void {
    if (outcome.outcome !== "interrupted") this.counts[outcome.outcome === "handled" ? "handled" : "failed"]++;
    reportTry(this.inbox, this.settings, { ...outcome, inbox: this.inbox.name }, observation);
  }

  logDatabaseFault(error: unknown): void {
    if (error instanceof PendingMigrationError) {
      if (!this.#hasLoggedMigration)
        this.inbox.log.write({ kind: "the tables", text: `${error.message} Until then this worker takes no events.` });
      this.#hasLoggedMigration = true;
      return;
    }
    const text = `The worker's call to the database failed: ${sentenceOf(error)} It goes on by itself once the database is back.`;
    this.inbox.log.write({ kind: "database faults", text });
  }
}

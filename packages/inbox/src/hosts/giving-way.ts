// A receiver that falls behind can lose events, and a slow worker only delays them. On a full machine each process gets the same
// share of the processors. So while a receiver says that it is overloaded, a busy worker rests between its rounds.
import { loopStopwatch } from "../shared/loop-times.js";
import { OVERLOAD_LASTS_MS } from "../storage/health-values.js";
import type { Worker } from "../working/worker.js";
import { WakeTimer } from "./wake-timer.js";

/** The event loop is to be idle for this many times as long as it is busy. In a process that mostly waits, no worker has to rest. */
const IDLE_PER_BUSY = 3;
/** Less than this is saved up, so that a worker which is seldom busy asks the database nothing. */
const MIN_REST_MS = 100;
/** A process may be busy whatever its worker does, and the worker must still go on. */
const MAX_REST_MS = 2000;
/** A round of a worker with a high concurrency would cost more than the longest rest makes up for. */
const TRIES_AFTER_REST = 20;
const ASK_EVERY_MS = 1000;

const GIVING_WAY =
  "A receiver is overloaded, or another worker has just come back from an outage of the database. So this worker rests between its rounds, and events wait longer. If this lasts and no worker logs faults of the database, add processors or receivers, or limit the rate of requests in front of the app.";

export class GivingWay {
  readonly #worker: Worker;
  readonly #timer = new WakeTimer();
  readonly #timeLoop = loopStopwatch();
  /** How much idle time the event loop lacks. */
  #owedMs = 0;
  #isOverloaded = false;
  #askAgainAt = 0;

  constructor(worker: Worker) {
    this.#worker = worker;
  }

  /**
   * Call it after each round. It never rejects. A recent outage counts as an overload: receivers then have spools to move and
   * resends to store, and have not been able to record anything.
   */
  async restIfNeeded(hasWork: boolean, hadOutage: boolean): Promise<void> {
    // More may be due than the round was allowed to start.
    if (this.#worker.allowance <= 0) this.#worker.context.host.wakeIn(0);
    const { active, idle } = this.#timeLoop();
    this.#owedMs = Math.min(Math.max(this.#owedMs + active * IDLE_PER_BUSY - idle, 0), MAX_REST_MS);
    const isBusy = hasWork && this.#owedMs >= MIN_REST_MS;
    if (isBusy && !hadOutage && performance.now() >= this.#askAgainAt) void this.#ask();
    const givesWay = isBusy && (this.#isOverloaded || hadOutage);
    // A worker that has been idle in an outage is not yet busy, and would fill every slot at once.
    this.#worker.allowance = givesWay || hadOutage ? TRIES_AFTER_REST : Infinity;
    if (givesWay) await this.#timer.wait(this.#owedMs);
  }

  /** Ends the present rest, or the next one. */
  endRest(): void {
    this.#timer.wakeIn(0);
  }

  /** No round waits for the answer, since handlers may hold all of the pool's connections. */
  async #ask(): Promise<void> {
    this.#askAgainAt = Infinity;
    const { storage, log } = this.#worker.context.inbox;
    const isOverloaded = await storage.readOverload(OVERLOAD_LASTS_MS).catch(() => false);
    if (isOverloaded && !this.#isOverloaded) log.write({ kind: "giving way", level: "warn", text: GIVING_WAY });
    this.#isOverloaded = isOverloaded;
    this.#askAgainAt = performance.now() + ASK_EVERY_MS;
  }
}

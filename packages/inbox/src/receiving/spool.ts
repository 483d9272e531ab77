// Keeps deliveries in a SQLite file while Postgres is away, and has them moved there afterwards.
import { type Batcher, backgroundTimer, sentenceOf, sleep, within } from "@hooklatch/core/internal/inbox";
import { batchesOf } from "../shared/batches.js";
import type { InboxContext } from "../shared/context.js";
import { nextTurn } from "../shared/next-turn.js";
import type { SpoolFile } from "../storage/storage.js";
import type { NewEvent } from "../storage/values.js";
import { SpoolMover } from "./spool-mover.js";

/** How often an idle spool looks for rows that another process has left in the file. */
const POLL_MS = 1000;
/** Receipts share one look at the file for this long, which keeps the cost of a spool that is not in use near nothing. */
const LOOK_LASTS_MS = 10;
/** The longest that a receipt waits for the last rows to be moved. */
const LAST_ROWS_MS = 500;
const MAX_REST_MS = 500;
const [FIRST_RETRY_MS, MAX_RETRY_MS] = [50, 1000];

export class Spool {
  readonly #context: InboxContext;
  readonly #file: SpoolFile;
  readonly #mover: SpoolMover;
  readonly #appends: Batcher<NewEvent, boolean>;
  #look = { hasWaiting: false, endsAt: 0 };
  #moving: Promise<void> | undefined;
  #isAlmostEmpty = false;
  /** What the log has last said of this spool. */
  #logged: "spooling" | "fault" | undefined;

  /** It starts to move what the file holds. Its timers never keep a process alive. */
  constructor(context: InboxContext, file: SpoolFile) {
    this.#context = context;
    this.#file = file;
    this.#mover = new SpoolMover(context, file);
    this.#appends = batchesOf(file, (events) => file.append(events), { bytesOf: ({ body }) => body.length });
    void this.#watch();
  }

  /** Whether rows wait, so that a new receipt must go behind them. If the file cannot be read, the last answer stands. */
  hasWaiting(): boolean {
    if (performance.now() < this.#look.endsAt) return this.#look.hasWaiting;
    try {
      return this.#saw(this.#mover.hasWaiting());
    } catch {
      return this.#saw(this.#look.hasWaiting);
    }
  }

  /**
   * Whether Postgres is answering, and only the last few rows are left. Receipts then wait for those with `untilEmpty`. If they
   * went behind them, steady traffic would keep the spool in use for good.
   */
  get isAlmostEmpty(): boolean {
    return this.#isAlmostEmpty;
  }

  async untilEmpty(limitMs: number): Promise<void> {
    await within(Math.min(limitMs, LAST_ROWS_MS), this.#moving);
  }

  /** Commits the event to the file, and says whether it was new there. `outage` is how Postgres has failed, if it was tried. */
  async add(event: NewEvent, outage: unknown): Promise<boolean> {
    const isNew = await this.#appends.add(event).result;
    this.#saw(true);
    if (outage !== undefined) this.#logSpooling(outage);
    this.#startMoving();
    return isNew;
  }

  #saw(hasWaiting: boolean): boolean {
    this.#look = { hasWaiting, endsAt: performance.now() + LOOK_LASTS_MS };
    return hasWaiting;
  }

  async #watch(): Promise<void> {
    for (await nextTurn(); !this.#file.isClosed(); await sleep(POLL_MS, backgroundTimer)) this.#startMoving();
  }

  #startMoving(): void {
    this.#moving ??= this.#moveAll().finally(() => {
      this.#moving = undefined;
    });
  }

  /** Ends when no row waits, or the file cannot be read. It never rejects. */
  async #moveAll(): Promise<void> {
    for (let retryMs = FIRST_RETRY_MS; !this.#file.isClosed(); ) {
      const startedAt = performance.now();
      const step = await this.#mover.step();
      this.#isAlmostEmpty = step.kind === "moved" && !step.hasMore;
      if (step.kind === "empty") return this.#finish();
      if (step.kind === "fileFault") return this.#logFault(step.error);
      if (step.kind === "moved") {
        retryMs = FIRST_RETRY_MS;
        // A step blocks the process while SQLite commits. Without as long a rest, answers took 6 s on a busy machine.
        await (step.hasMore
          ? sleep(Math.min(performance.now() - startedAt, MAX_REST_MS), backgroundTimer)
          : nextTurn());
      } else {
        this.#logSpooling(step.error);
        await sleep(retryMs, backgroundTimer);
        retryMs = Math.min(retryMs * 2, MAX_RETRY_MS);
      }
    }
  }

  #finish(): void {
    this.#look = { hasWaiting: false, endsAt: 0 };
    const moved = this.#mover.takeCount();
    if (moved > 0 || this.#logged === "spooling") {
      const text = `Spooling has ended, and deliveries go straight to Postgres again. This process has moved ${moved} of them there.`;
      this.#context.log.write({ kind: "the spool", level: "warn", text });
    }
    this.#logged = undefined;
  }

  #logSpooling(outage: unknown): void {
    if (this.#logged === "spooling") return;
    this.#logged = "spooling";
    const text = `Spooling has started, since Postgres has failed: ${sentenceOf(outage)} Deliveries are kept in the spool's file, and are moved once Postgres takes them.`;
    this.#context.log.write({ kind: "the spool", level: "warn", text });
  }

  #logFault(error: unknown): void {
    if (this.#logged === "fault" || this.#file.isClosed()) return;
    this.#logged = "fault";
    const text = `The spool's file cannot be used: ${sentenceOf(error)} Until that is mended, what it holds is not moved, and deliveries get 503 whenever Postgres is away. Do not delete the file, since it may hold acknowledged deliveries.`;
    this.#context.log.write({ kind: "the spool's file", text });
  }
}

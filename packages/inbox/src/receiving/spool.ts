// Keeps deliveries in a SQLite file while Postgres is away, and has them moved there afterwards.

import { Backoff, type Batcher, backgroundTimer, sentenceOf, sleep, within } from "@hooklatch/core/internal/inbox";
import { batchesOf } from "../shared/batches.js";
import type { InboxContext, SpoolControl } from "../shared/context.js";
import { nextTurn } from "../shared/next-turn.js";
import type { Destination, EventToSpool, SpoolFile } from "../storage/spool-file.js";
import { type NewRefusedRequest, OtherSenderError, type RefusedLimits } from "../storage/values.js";
import type { EarlierStores } from "./earlier-stores.js";
import { SpoolLog } from "./spool-log.js";
import { type MoveStep, SpoolMover } from "./spool-mover.js";
import { SpoolPlace } from "./spool-place.js";
import { bytesOf, inGroups } from "./store-events.js";

/** Receipts share one look at the file for this long, which keeps the cost of a spool that is not in use near nothing. */
const LOOK_LASTS_MS = 10;
/** A look that has found events lasts until the mover's next step, or this long. More of them took 13% of a busy receiver's time. */
const FOUND_LASTS_MS = 1000;
/** The longest that a receipt waits for the last rows to be moved. */
const LAST_ROWS_MS = 500;
const MAX_REST_MS = 500;
const PENDING_MS = 200;
const FIRST_RETRY_MS = 50;
const MAX_RETRY_MS = 1000;

/** Is told why rows are left, or undefined if none is. */
type OnPause = (left: string | undefined) => void;

/** It has timers only while it has something to move, so an inbox that is dropped can be collected. They keep no process alive. */
export class Spool implements SpoolControl {
  readonly #file: SpoolFile;
  readonly #place: SpoolPlace;
  readonly #log: SpoolLog;
  readonly #mover: SpoolMover;
  readonly #appends: Batcher<readonly EventToSpool[], boolean[]>;
  readonly #onRefusedMoved: () => void;
  #look = { hasWaiting: false, endsAt: 0 };
  #moving: Promise<void> | undefined;
  /** Whether moving has been asked for since the present step began, which may have looked at the file too early. */
  #isAsked = false;
  #lastStep: MoveStep | undefined;
  #hasSpooledRefused = false;
  #listeners: OnPause[] = [];
  /** Set by `close`, until moving is next asked for. */
  #isStopped = false;
  #endRest: (() => void) | undefined;

  /** It starts to move what the file holds. `onRefusedMoved` is called when refused requests have reached Postgres. */
  constructor(
    context: InboxContext,
    file: SpoolFile,
    destination: Destination,
    stores: EarlierStores,
    onRefusedMoved: () => void,
  ) {
    this.#onRefusedMoved = onRefusedMoved;
    this.#file = file;
    this.#place = new SpoolPlace(context, file, destination);
    this.#log = new SpoolLog(context.log);
    this.#mover = new SpoolMover(context, { file, place: this.#place, stores, log: this.#log });
    this.#appends = batchesOf(
      file,
      inGroups<EventToSpool>((events) => file.append(events)),
      { bytesOf },
    );
    void nextTurn().then(() => this.#startMoving());
  }

  /** Whether events wait, so that a new receipt must go behind them. If the file cannot be read, the last answer stands. */
  hasWaiting(): boolean {
    if (performance.now() < this.#look.endsAt) return this.#look.hasWaiting;
    try {
      const waiting = this.#mover.findWaiting();
      // The rows may be those of another process, which has ended.
      if (waiting) this.#startMoving();
      return this.#saw(waiting === "events");
    } catch {
      return this.#saw(this.#look.hasWaiting);
    }
  }

  /**
   * Whether Postgres is answering, and only the last few events are left. Receipts then wait for those with `untilEmpty`. If they
   * went behind them, steady traffic would keep the spool in use for good.
   */
  get isAlmostEmpty(): boolean {
    return this.#lastStep?.kind === "moved" && !this.#lastStep.hasMore;
  }

  /** Whether Postgres could not be reached when it was last tried. */
  get isAway(): boolean {
    return this.#lastStep ? this.#lastStep.kind === "unreachable" : this.#hasSpooledRefused;
  }

  /** Why no row can ever be moved, if Postgres has said so. More must then not be acknowledged. */
  get lastingFault(): OtherSenderError | undefined {
    const step = this.#lastStep;
    return step && "error" in step && step.error instanceof OtherSenderError ? step.error : undefined;
  }

  async untilEmpty(limitMs: number): Promise<void> {
    await within(Math.min(limitMs, LAST_ROWS_MS), this.#moving);
  }

  /** Commits the events to the file, and says for each whether it was new there. `outage` is how Postgres has failed, if it was tried. */
  async add(events: readonly EventToSpool[], outage: unknown): Promise<boolean[]> {
    const areNew = await this.#appends.add(events).result;
    if (!this.#look.hasWaiting) this.#saw(true);
    if (outage !== undefined) this.#log.outage(outage);
    this.#startMoving();
    return areNew;
  }

  async addRefused(requests: readonly NewRefusedRequest[], limits: RefusedLimits): Promise<void> {
    await this.#file.appendRefused(requests, limits);
    this.#hasSpooledRefused = true;
    this.#startMoving();
  }

  learnPlace(): void {
    this.#place.learn();
  }

  /** Call it when an endpoint's `store` has become known, which rows may have been left for. */
  noteNewStore(): void {
    if (!this.#mover.needsStore) return;
    this.#mover.startOver();
    this.#look.endsAt = 0;
    this.#startMoving();
  }

  async moveWaiting(limitMs = Infinity): Promise<void> {
    await within(limitMs, this.#untilPause());
  }

  async moveAll(): Promise<void> {
    this.#mover.startOver();
    // Unlike the mover's timers, the one in `within` keeps the process alive.
    const paused = await within(Infinity, this.#untilPause());
    if (paused.kind === "cutShort" || paused.value === undefined) return;
    throw new Error(
      `The spool's file may hold deliveries that this call has to reach, and they cannot be moved to Postgres. ${paused.value} Nothing has been changed. Mend what the log says of the spool, and call it again.`,
    );
  }

  async close(limitMs: number): Promise<void> {
    await this.moveWaiting(limitMs);
    this.#isStopped = true;
    this.#isAsked = false;
    this.#endRest?.();
    this.#place.stopShowingLife();
    await this.logLeftRows();
  }

  async logLeftRows(): Promise<void> {
    const count = await this.#file.count().catch(() => 0);
    if (count > 0) this.#log.leftRows(count);
  }

  #saw(hasWaiting: boolean): boolean {
    this.#look = { hasWaiting, endsAt: performance.now() + (hasWaiting ? FOUND_LASTS_MS : LOOK_LASTS_MS) };
    return hasWaiting;
  }

  /** Resolves at the first step that begins after now, and finds nothing to move or fails. */
  #untilPause(): Promise<string | undefined> {
    return new Promise((resolve) => {
      this.#listeners.push(resolve);
      this.#startMoving();
    });
  }

  #startMoving(): void {
    this.#isStopped = false;
    this.#isAsked = true;
    this.#moving ??= this.#moveUntilEmpty().finally(() => {
      this.#moving = undefined;
      if (this.#isAsked) this.#startMoving();
    });
  }

  /** Ends when no row waits, or the inbox or the file has been closed. It never rejects. */
  async #moveUntilEmpty(): Promise<void> {
    let listeners: OnPause[] = [];
    const pause: OnPause = (left) => {
      for (const listener of listeners.splice(0)) listener(left);
    };
    let backoff: Backoff | undefined;
    for (;;) {
      listeners = [...listeners, ...this.#listeners.splice(0)];
      this.#isAsked = false;
      if (this.#isStopped) return pause("The inbox has been closed.");
      if (this.#file.isClosed()) return pause("The spool's connection has been closed.");
      const startedAt = performance.now();
      const step = await this.#mover.step();
      this.#lastStep = step;
      this.#look.endsAt = 0;
      // If the file is empty, another process has moved those that this one had kept.
      if (step.kind === "movedRefused" || (step.kind === "empty" && this.#hasSpooledRefused)) this.#onRefusedMoved();
      if (step.kind === "empty") {
        this.#finish();
        return pause(step.left);
      }
      if ("error" in step) {
        this.#logFailure(step.kind, step.error);
        if (step.kind !== "tooLarge") pause(sentenceOf(step.error));
        backoff ??= new Backoff(FIRST_RETRY_MS, MAX_RETRY_MS);
        await this.#restUnlessStopped(backoff.next());
      } else {
        backoff = undefined;
        await restAfter(step, performance.now() - startedAt);
      }
    }
  }

  async #restUnlessStopped(delayMs: number): Promise<void> {
    if (this.#isStopped) return;
    const stopping = new Promise<void>((resolve) => {
      this.#endRest = resolve;
    });
    await within(delayMs, stopping, backgroundTimer);
  }

  #logFailure(kind: MoveStep["kind"], error: unknown): void {
    if (kind !== "fileFault") this.#log.outage(error, kind !== "unreachable");
    else if (!this.#file.isClosed()) this.#log.fileFault(error);
  }

  #finish(): void {
    this.#look = { hasWaiting: this.#isAsked && this.#look.hasWaiting, endsAt: 0 };
    this.#lastStep = undefined;
    this.#hasSpooledRefused = false;
    this.#place.stopShowingLife();
    this.#file.wipe();
    this.#log.ended(this.#mover.takeCount());
  }
}

function restAfter(step: MoveStep, tookMs: number): Promise<unknown> {
  if (step.kind === "pending") return sleep(PENDING_MS, backgroundTimer);
  if (step.kind === "moved" && !step.hasMore) return nextTurn();
  // A step blocks the process while SQLite commits. Without as long a rest, answers took 6 s on a busy machine.
  return sleep(Math.min(tookMs, MAX_REST_MS), backgroundTimer);
}

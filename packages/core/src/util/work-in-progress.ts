import { MAX_TIMER_MS } from "./limits.js";
import { sleep } from "./timers.js";

/** One piece of work, such as a request, with whatever it has started in the background. */
export class PendingWork {
  #parts = 1;
  readonly #keptIn: readonly Set<PendingWork>[];
  #listeners: (() => void)[] | undefined;

  /** It is in each of these sets for as long as it is unfinished. */
  constructor(keptIn: readonly Set<PendingWork>[]) {
    this.#keptIn = keptIn;
    for (const unfinished of keptIn) unfinished.add(this);
  }

  /** Adds a part, which must end by itself in a limited time. */
  add(part: Promise<unknown>): void {
    this.#parts++;
    for (const unfinished of this.#keptIn) unfinished.add(this);
    const end = (): void => this.end();
    part.then(end, end);
  }

  /** Ends one part. The first is the work itself. */
  end(): void {
    if (--this.#parts > 0) return;
    for (const unfinished of this.#keptIn) unfinished.delete(this);
    for (const listener of this.#listeners ?? []) listener();
  }

  finished(): Promise<void> {
    return new Promise((resolve) => {
      this.#listeners = [...(this.#listeners ?? []), resolve];
    });
  }
}

/** Keeps track of the work that has begun, so that a shutdown can wait for it. */
export class WorkInProgress {
  readonly unfinished: Set<PendingWork> = new Set();
  readonly #keptIn: readonly Set<PendingWork>[];

  /** Its work also counts as work of the `others`, as an endpoint's does for its inboxes. */
  constructor(others: readonly WorkInProgress[] = []) {
    this.#keptIn = [this, ...others].map(({ unfinished }) => unfinished);
  }

  begin(): PendingWork {
    return new PendingWork(this.#keptIn);
  }

  /** Resolves when all that has begun by now has finished. */
  async drain(): Promise<void> {
    if (this.unfinished.size === 0) return;
    // What is left may rest on background timers alone, with which the process would end in the middle of this wait.
    const keepAlive = setTimeout(() => {}, MAX_TIMER_MS);
    await Promise.all([...this.unfinished].map((work) => work.finished()));
    clearTimeout(keepAlive);
    // An adapter sends its answer just after the outcome is reported.
    await sleep(0);
  }
}

import {
  backgroundTimer,
  confirmCommits,
  DeliveryContext,
  duration,
  isAlreadyHandled,
  Lease,
  MAX_TIMER_MS,
  sentenceOf,
  THIS_COPY,
  type Timer,
  type TryObservation,
} from "@hooklatch/core/internal/inbox";
import type { InboxJob } from "../shared/event.js";
import type { ClaimedLane, FirstEvent, HeldLane, StartedEvent } from "../storage/values.js";
import { NonRetryableError } from "./failure.js";
import { type Completion, toJob } from "./job.js";
import { asHandled, type HandlerResult, recordTry } from "./record-try.js";
import type { Member } from "./start-tries.js";
import type { WorkerContext } from "./worker-context.js";

export interface TryStart {
  readonly lane: ClaimedLane;
  /** The lane's first event, as it was before the try. */
  readonly first: FirstEvent;
  /** They succeed or fail together. */
  readonly events: readonly [Member, ...Member[]];
  /** When the lane's claim was sent, on `performance.now()`'s clock. */
  readonly askedAt: number;
}

/** One call of the handler: `running → returned | threw | interrupted → recorded`. Its lane is leased until it is recorded. */
export class Try {
  readonly lane: HeldLane;
  readonly #worker: WorkerContext;
  readonly #start: TryStart;
  readonly #startedAt = performance.now();
  readonly #delivery: DeliveryContext;
  readonly #result: Promise<HandlerResult>;
  /** Only the first call counts. */
  #end: (result: HandlerResult) => void = () => {};
  /** The jobs that the handler was given, and why each other event could not be read, by its ref. */
  #jobs: readonly InboxJob[] = [];
  readonly #unreadable = new Map<number, unknown>();
  /** The lane's version when its events were last known to be running. */
  #version: number;
  /** Set once an event of the try is known to have been erased or discarded. */
  #withdrawal: Error | undefined;
  #hasEnded = false;
  #hasCalledHandler = false;
  #runningHandler: Promise<void> | undefined;
  #calledCompleteIn = false;
  #overdue: Timer | undefined;
  #observation: TryObservation | undefined;

  constructor(worker: WorkerContext, start: TryStart) {
    this.lane = start.lane;
    this.#worker = worker;
    this.#start = start;
    this.#version = start.lane.version;
    this.#delivery = new DeliveryContext(worker.inbox.retentionMs);
    this.#result = new Promise((resolve) => {
      this.#end = (result) => {
        this.#hasEnded = true;
        resolve(result);
      };
    });
  }

  /**
   * While the user's code runs, which is the events' schemas and then the handler, a promise of its end. It never rejects. A handler
   * that ignores its signal outlives its try.
   */
  get runningHandler(): Promise<void> | undefined {
    return this.#runningHandler;
  }

  /** Aborts the handler's signal, and gives the events back as if this try had not started. */
  interrupt(reason: string): void {
    this.#abortAs("interrupted", new Error(reason));
  }

  /** As `interrupt`, but the try counts as failed if it has run for longer than `fairMs`. */
  cutShort(reason: string, fairMs: number): void {
    const hadItsChance = this.#runningHandler && performance.now() - this.#startedAt > fairMs;
    this.#abortAs(hadItsChance ? "threw" : "interrupted", new Error(reason));
  }

  /** Resolves when the try has been recorded and its lane given up, or that has been given up on. It never rejects. */
  async run(): Promise<void> {
    const worker = this.#worker;
    const { lane, events, askedAt } = this.#start;
    const lease = new Lease(() => this.#renew(), worker.settings.leaseMs, askedAt, "database");
    lease.whenLost((reason) => {
      const message = `The lease on this event's subject was lost, so another worker may take it over. The handler's signal is aborted. ${reason}`;
      this.#log("lost leases", message);
      if (!this.#hasCalledHandler) this.interrupt(message);
      this.#delivery.controller.abort(new Error(message));
    });

    const share = this.#hasEnded ? undefined : worker.bodies.read(events);
    if (share) {
      share.events.then(
        (whole) => this.#startHandler(whole),
        (cause) => this.#abortAs("threw", new Error(`The body could not be read: ${sentenceOf(cause)}`, { cause })),
      );
    } else this.#startHandler(events);
    const result = await this.#result;
    clearTimeout(this.#overdue);
    share?.giveUp();
    const durationMs = performance.now() - this.#startedAt;
    lease.keep();
    const ended = { lane, events, result, unreadable: new Map(this.#unreadable), durationMs };
    const outcomes = await recordTry(worker, ended, (text) => this.#log("unrecorded tries", text));
    lease.end();
    for (const { event, outcome, error } of outcomes) {
      const { ref, tenant, id, type, tries } = event;
      const observation = String(ref) === this.#jobs[0]?.ref ? this.#observation : undefined;
      worker.report({ outcome, ref: String(ref), tenant, id, type, tries, durationMs, error }, observation);
    }
  }

  /** An erasure changes the lane's version, as a receipt does, so the events are looked at only after such a change. */
  async #renew(): Promise<boolean> {
    const version = await this.#worker.renewLane(this.lane);
    if (version === undefined) return false;
    if (version !== this.#version && !this.#hasEnded) this.#checkEvents(version).catch(() => {});
    return true;
  }

  async #checkEvents(version: number): Promise<void> {
    const states = await Promise.all(this.#start.events.map((event) => this.#worker.readTryResult(event)));
    this.#version = version;
    if (this.#hasEnded || !states.includes("discarded")) return;
    this.#withdrawal = new Error("An event of this try has been erased or discarded.");
    if (this.#hasCalledHandler) this.#delivery.controller.abort(this.#withdrawal);
    else this.#abortAs("interrupted", this.#withdrawal);
  }

  #startHandler(events: readonly StartedEvent[]): void {
    if (this.#hasEnded) return;
    this.#runningHandler = this.#callHandler(events).then(() => {
      this.#runningHandler = undefined;
    });
  }

  async #callHandler(events: readonly StartedEvent[]): Promise<void> {
    const { handler, settings } = this.#worker;
    if (settings.maxHandlerMs <= MAX_TIMER_MS)
      this.#overdue = backgroundTimer(() => this.#becomeOverdue(), settings.maxHandlerMs);
    let result: HandlerResult;
    try {
      this.#jobs = await this.#readJobs(events);
      // A schema can take any time, and another try may have handled the event by now.
      if (this.#hasEnded) return;
      this.#hasCalledHandler = true;
      const [first, ...others] = this.#jobs;
      if (first) {
        this.#observe(first);
        const call = (): unknown => handler([first, ...others]);
        await (this.#observation ? this.#observation.aroundHandler(first, call) : call());
      }
      const uncommitted = this.#delivery.commitChecks && (await confirmCommits(this.#delivery.commitChecks));
      if (uncommitted) throw uncommitted;
      result = { kind: "returned", calledCompleteIn: this.#calledCompleteIn };
    } catch (error) {
      // The rest of a burst is not to blame for a member that was taken out of it, as a refused `completeIn` may show.
      if (events.length > 1 && isAlreadyHandled(error)) await this.#checkEvents(this.#version).catch(() => {});
      result = this.#withdrawal ? { kind: "interrupted", error: this.#withdrawal } : { kind: "threw", error };
    }
    if (this.#hasEnded && result.kind === "returned") {
      this.#log(
        "late handlers",
        "The handler returned after its try had been ended, so the event may run again. Make it stop when job.signal aborts, or use completeIn.",
      );
    }
    this.#end(result);
  }

  async #readJobs(events: readonly StartedEvent[]): Promise<InboxJob[]> {
    const completion: Completion = {
      copy: THIS_COPY,
      context: this.#worker.inbox,
      jobs: () => this.#jobs,
      markIn: (transaction) => this.#markIn(transaction),
    };
    const read = await Promise.allSettled(events.map((event) => toJob(event, this.#delivery, completion)));
    const failures: unknown[] = [];
    for (const [index, one] of read.entries()) {
      if (one.status === "fulfilled") continue;
      if (one.reason instanceof NonRetryableError)
        this.#unreadable.set((events[index] as StartedEvent).ref, one.reason);
      else failures.push(one.reason);
    }
    if (failures.length > 0) throw failures[0];
    return read.flatMap((one) => (one.status === "fulfilled" ? one.value : []));
  }

  #readable(): Member[] {
    return this.#start.events.filter(({ ref }) => !this.#unreadable.has(ref));
  }

  #markIn(transaction: unknown): ReturnType<Completion["markIn"]> {
    this.#calledCompleteIn = true;
    const ends = asHandled(this.#readable(), performance.now() - this.#startedAt);
    return this.#worker.inbox.storage.endTriesIn(transaction, ends);
  }

  #observe({ ref, tries, provider }: InboxJob): void {
    const { observer, name } = this.#worker.inbox;
    if (!observer) return;
    const traceContexts = this.#readable().map(({ traceContext }) => traceContext);
    const burstSize = this.#worker.settings.burst && traceContexts.length;
    try {
      this.#observation = observer.startTry?.({ inbox: name, provider, ref, tries, traceContexts, burstSize });
    } catch (error) {
      this.#log("The observer", `The observer threw: ${sentenceOf(error)} The event was not affected.`);
    }
  }

  #becomeOverdue(): void {
    const limit = duration(this.#worker.settings.maxHandlerMs);
    this.#abortAs(
      "threw",
      new Error(
        `The handler has not ended within maxHandlerMs (${limit}). Give its slow calls a timeout, or raise that option.`,
      ),
    );
  }

  #abortAs(kind: "threw" | "interrupted", error: Error): void {
    if (this.#hasEnded) return;
    this.#end({ kind, error });
    this.#delivery.controller.abort(error);
  }

  #log(kind: string, text: string): void {
    const { ref, tenant, id, type } = this.#start.events[0];
    this.#worker.inbox.log.write({ kind, text, fields: { ref: String(ref), tenant, id, type } });
  }
}

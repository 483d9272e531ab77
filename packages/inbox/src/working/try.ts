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
import type { StartedEvent, TakenLane } from "../storage/work-values.js";
import { NonRetryableError } from "./failure.js";
import { type Completion, toJob } from "./job.js";
import { asHandled, type HandlerResult, recordTry } from "./record-try.js";
import type { WorkerContext } from "./worker-context.js";

export interface TryStart {
  readonly lane: TakenLane;
  /** They succeed or fail together. */
  readonly events: readonly [StartedEvent, ...StartedEvent[]];
}

/** A try goes through these in their order, and can end in any. It is `ended` once its result is decided, and is then recorded. */
type Phase = "readingBodies" | "checkingSchemas" | "handling" | "ended";

/** One call of the handler. Its lane is leased until its result has been recorded. */
export class Try {
  readonly lane: TakenLane;
  readonly #worker: WorkerContext;
  readonly #events: TryStart["events"];
  readonly #askedAt: number;
  #phase: Phase = "readingBodies";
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
  #runningHandler: Promise<void> | undefined;
  #calledCompleteIn = false;
  #overdue: Timer | undefined;
  #observation: TryObservation | undefined;

  /** `askedAt` is when the lane was asked for, on `performance.now()`'s clock. */
  constructor(worker: WorkerContext, start: TryStart, askedAt: number) {
    this.lane = start.lane;
    this.#worker = worker;
    this.#events = start.events;
    this.#askedAt = askedAt;
    this.#version = start.lane.version;
    this.#delivery = new DeliveryContext(worker.inbox.retentionMs);
    this.#result = new Promise((resolve) => {
      this.#end = (result) => {
        this.#phase = "ended";
        resolve(result);
      };
    });
  }

  get phase(): Phase {
    return this.#phase;
  }

  get tenant(): string | undefined {
    return this.#events[0].tenant;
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
    const { lane } = this;
    const events = this.#events;
    const lease = new Lease(() => this.#renew(), worker.settings.leaseMs, this.#askedAt, "database");
    lease.whenLost((reason) => {
      const message = `The lease on this event's subject was lost, so another worker may take it over. The handler's signal is aborted. ${reason}`;
      this.#log("lost leases", message);
      if (this.phase !== "handling") this.interrupt(message);
      this.#delivery.controller.abort(new Error(message));
    });

    const share = this.phase === "ended" ? undefined : worker.bodies.read(lane.tenantKey, events);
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
    for (const outcome of outcomes) {
      const isObserved = String(outcome.event.ref) === this.#jobs[0]?.ref;
      worker.report(outcome.event, outcome, isObserved ? this.#observation : undefined);
    }
  }

  /** An erasure changes the lane's version, as a receipt does, so the events are looked at only after such a change. */
  async #renew(): Promise<boolean> {
    const version = await this.#worker.renewLane(this.lane);
    if (version === undefined) return false;
    if (version !== this.#version && this.phase !== "ended") this.#checkEvents(version).catch(() => {});
    return true;
  }

  async #checkEvents(version: number): Promise<void> {
    const states = await Promise.all(this.#events.map((event) => this.#worker.readTryResult(event)));
    this.#version = version;
    if (this.phase === "ended" || !states.includes("discarded")) return;
    this.#withdrawal = new Error("An event of this try has been erased or discarded.");
    if (this.phase === "handling") this.#delivery.controller.abort(this.#withdrawal);
    else this.#abortAs("interrupted", this.#withdrawal);
  }

  #startHandler(events: readonly StartedEvent[]): void {
    if (this.phase === "ended") return;
    this.#phase = "checkingSchemas";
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
      if (this.phase === "ended") return;
      this.#phase = "handling";
      const [first, ...others] = this.#jobs;
      if (first) {
        this.#observe(first);
        const call = (): unknown => handler([first, ...others]);
        await (this.#observation ? this.#observation.aroundHandler(first, call) : call());
      }
      const uncommitted = this.#delivery.commitChecks && (await confirmCommits(this.#delivery.commitChecks));
      if (uncommitted) throw uncommitted;
      result = { kind: this.#calledCompleteIn ? "completed" : "returned" };
    } catch (error) {
      // The rest of a burst is not to blame for a member that was taken out of it, as a refused `completeIn` may show.
      if (events.length > 1 && isAlreadyHandled(error)) await this.#checkEvents(this.#version).catch(() => {});
      result = this.#withdrawal ? { kind: "interrupted", error: this.#withdrawal } : { kind: "threw", error };
    }
    if (this.phase === "ended" && (result.kind === "returned" || result.kind === "completed")) {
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

  #readable(): StartedEvent[] {
    return this.#events.filter(({ ref }) => !this.#unreadable.has(ref));
  }

  #markIn(transaction: unknown): ReturnType<Completion["markIn"]> {
    this.#calledCompleteIn = true;
    const ends = asHandled(this.#readable(), performance.now() - this.#startedAt);
    return this.#worker.inbox.storage.endTryIn(transaction, ends);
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
    if (this.phase === "ended") return;
    this.#end({ kind, error });
    this.#delivery.controller.abort(error);
  }

  #log(kind: string, text: string): void {
    const { ref, tenant, id, type } = this.#events[0];
    this.#worker.inbox.log.write({ kind, text, fields: { ref: String(ref), tenant, id, type } });
  }
}

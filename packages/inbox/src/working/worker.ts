import { duration } from "@hooklatch/core/internal";
import type { ClaimedLane, HeldLane, StartedEvent } from "../storage/values.js";
import { inTime } from "./keep-writing.js";
import { BLOCKED_FOR_MS, isSuspect, type LanePlan, planLanes } from "./lane-plan.js";
import { takeOver } from "./take-over.js";
import { Try, type TryStart } from "./try.js";
import { type Assignment, type Host, WorkerContext } from "./worker-context.js";

type StartPlan = Extract<LanePlan, { kind: "start" }>;

const STOPPED_EARLY = "The worker was stopped before the handler was called.";

/** Runs up to `concurrency` tries. It has no loop or timer of its own: a host calls `fillSlots`. */
export class Worker {
  readonly context: WorkerContext;
  readonly #id = crypto.randomUUID();
  #claims = 0;
  /** One promise for each lane that the worker holds, and so for each slot in use. */
  readonly #slots = new Set<Promise<void>>();
  readonly #tries = new Set<Try>();
  /** For each handler that has outlived its try, the function that stops keeping the reserved connection for it. */
  readonly #keptForOverdue = new Set<() => void>();
  #suspect: Try | undefined;
  #isStopping = false;

  constructor(assignment: Assignment, host: Host) {
    this.context = new WorkerContext(assignment, host);
  }

  get isIdle(): boolean {
    return this.#slots.size === 0;
  }

  get isStopping(): boolean {
    return this.#isStopping;
  }

  /** No handler is called after this. */
  stopTaking(): void {
    this.#isStopping = true;
    for (const attempt of this.#tries) if (!attempt.hasCalledHandler) attempt.interrupt(STOPPED_EARLY);
    // A handler that never ends must not keep the pool from closing.
    for (const letGo of this.#keptForOverdue) letGo();
  }

  interruptAll(reason: string): void {
    for (const attempt of this.#tries) attempt.interrupt(reason);
  }

  /** Resolves when the lanes that it holds now have been given up. It never rejects. */
  async settled(): Promise<void> {
    await Promise.all(this.#slots);
  }

  /** Claims a lane for each free slot, and starts the tries that are due. Gives how many lanes it has claimed. */
  async fillSlots(): Promise<number> {
    const { inbox, settings } = this.context;
    const count = settings.concurrency - this.#slots.size;
    if (count <= 0) return 0;
    const keeping = inbox.storage.keepConnection();
    let running: Promise<void>[] = [];
    try {
      await inTime(keeping);
      const { claimed, starts } = await this.#claimAndStart(count);
      running = starts.map((start) => this.#useSlot(this.#run(start)));
      return claimed;
    } finally {
      Promise.all([keeping, ...running]).then(
        ([letGo]) => letGo(),
        () => {},
      );
    }
  }

  async #claimAndStart(count: number): Promise<{ claimed: number; starts: TryStart[] }> {
    const { inbox, settings, host } = this.context;
    const [askedAt, token] = [performance.now(), `${this.#id} ${++this.#claims}`];
    const claim = { count, leaseMs: settings.leaseMs, workerId: this.#id, token, notFailedIn: host.onceId };
    const lanes = await inTime(inbox.storage.claimLanes(claim));
    const plans = planLanes(lanes, {
      token,
      isStopping: this.#isStopping,
      hasSuspect: this.#suspect !== undefined,
      ownLeases: (name) => [...this.#tries].flatMap(({ lane }) => (lane.lane === name ? lane : [])),
    });
    for (const plan of plans) {
      if (plan.kind === "release") this.#giveUp(plan.lane, plan.delayMs);
      if (plan.kind === "takeOver") void this.#useSlot(this.#takeOver(plan.lane));
    }
    const starting = plans.filter((plan) => plan.kind === "start");
    return { claimed: lanes.length, starts: starting.length > 0 ? await this.#start(starting, token, askedAt) : [] };
  }

  /** All the tries start in one commit, so a failure cannot leave some of them running without a handler. */
  async #start(plans: readonly StartPlan[], token: string, askedAt: number): Promise<TryStart[]> {
    const { inbox, bodies } = this.context;
    let started: StartedEvent[];
    try {
      const firsts = plans.map(({ first }) => first);
      started = await inTime(inbox.storage.startTries(firsts, token, bodies.smallBytes));
    } catch (error) {
      // The lanes need not wait for their leases to run out. Nothing is woken, or a failure that lasts would make the worker spin.
      const releases = plans.map(({ lane }) => this.context.releaseLane(lane, { delayMs: BLOCKED_FOR_MS }));
      await inTime(Promise.all(releases)).catch(() => {});
      throw error;
    }
    const byLane = new Map(started.map((event) => [event.lane, event]));
    return plans.flatMap(({ lane, first }): TryStart | [] => {
      const event = byLane.get(lane.lane);
      if (event) return { lane, first, events: [event], askedAt };
      this.#giveUp(lane, BLOCKED_FOR_MS);
      return [];
    });
  }

  #giveUp(lane: HeldLane, delayMs: number): void {
    void this.#useSlot(inTime(this.context.releaseAndWake(lane, { delayMs })));
  }

  async #takeOver(lane: ClaimedLane): Promise<void> {
    const delayMs = (await takeOver(this.context, lane)) ? 0 : BLOCKED_FOR_MS;
    await inTime(this.context.releaseAndWake(lane, { delayMs }));
  }

  async #run(start: TryStart): Promise<void> {
    const { leaseMs } = this.context.settings;
    const attempt = new Try(this.context, start);
    const tookMs = performance.now() - start.askedAt;
    if (this.#isStopping) attempt.interrupt(STOPPED_EARLY);
    // With less than half of the lease left, its first renewal could not come back in time.
    if (tookMs > leaseMs / 2) {
      attempt.interrupt(
        `The database took ${duration(tookMs)} to start the try, which is over half of leaseMs (${leaseMs}). If it is often this slow, raise leaseMs.`,
      );
    }
    this.#tries.add(attempt);
    if (isSuspect(start.first)) this.#suspect = attempt;
    await attempt.run();
    this.#tries.delete(attempt);
    if (this.#suspect === attempt) this.#suspect = undefined;
    if (attempt.runningHandler && !this.#isStopping) this.#keepConnectionUntil(attempt.runningHandler);
  }

  /** A handler that runs on past `maxHandlerMs` has no slot, but can still take the pool's last connection. */
  #keepConnectionUntil(handlerEnd: Promise<void>): void {
    const keeping = this.context.inbox.storage.keepConnection().catch(() => undefined);
    const letGo = (): void => {
      if (this.#keptForOverdue.delete(letGo)) void keeping.then((stopKeeping) => stopKeeping?.());
    };
    this.#keptForOverdue.add(letGo);
    void handlerEnd.then(letGo);
  }

  /** Holds a slot until the work ends. If it fails, its lane's lease runs out, and the next holder takes the lane up. */
  #useSlot(work: Promise<void>): Promise<void> {
    const slot = work
      .catch((error) => this.context.logDatabaseFault(error))
      .then(() => {
        this.#slots.delete(slot);
        this.context.host.wakeIn(0);
      });
    this.#slots.add(slot);
    return slot;
  }
}

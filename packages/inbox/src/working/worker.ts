import { duration } from "@hooklatch/core/internal/inbox";
import type { ClaimedLane, HeldLane } from "../storage/values.js";
import { inTime } from "./keep-writing.js";
import { BLOCKED_FOR_MS, isSuspect, type LanePlan, planLanes } from "./lane-plan.js";
import { type StartResult, startTries } from "./start-tries.js";
import { takeOver } from "./take-over.js";
import { TenantCaps } from "./tenant-caps.js";
import { Try, type TryStart } from "./try.js";
import { type Room, Turns } from "./turns.js";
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
  readonly #caps: TenantCaps;
  readonly #turns: Turns;
  #suspect: Try | undefined;
  #isStopping = false;

  constructor(assignment: Assignment, host: Host) {
    this.context = new WorkerContext(assignment, host);
    const { burst, concurrencyPerTenant } = assignment.settings;
    const needs = burst ? "burst" : concurrencyPerTenant < Infinity ? "concurrencyPerTenant" : undefined;
    this.#caps = new TenantCaps(concurrencyPerTenant);
    this.#turns = new Turns(assignment.inbox.storage, { notFailedIn: host.onceId, needs });
  }

  get isIdle(): boolean {
    return this.#slots.size === 0;
  }

  get isStopping(): boolean {
    return this.#isStopping;
  }

  /** Takes no more events, and gives back the tries that still wait for a large body. */
  stopTaking(): void {
    this.#isStopping = true;
    for (const attempt of this.#tries) if (!attempt.runningHandler) attempt.interrupt(STOPPED_EARLY);
    // A handler that never ends must not keep the pool from closing.
    for (const letGo of this.#keptForOverdue) letGo();
  }

  /** Gives every running try back. One that has run for longer than `fairMs` counts as failed, or it could repeat for ever. */
  interruptAll(reason: string, fairMs = Infinity): void {
    for (const attempt of this.#tries) attempt.cutShort(reason, fairMs);
  }

  /** Resolves when the lanes that it holds now have been given up. It never rejects. */
  async settled(): Promise<void> {
    await Promise.all(this.#slots);
  }

  /** Its host calls this when an event has been stored or revived in this process. */
  noticeNewWork(): void {
    this.#turns.noticeNewWork();
    this.context.host.wakeIn(0);
  }

  /** Claims a lane for each free slot, and starts the tries that are due. Gives false if it has found nothing to do. */
  async fillSlots(): Promise<boolean> {
    const { inbox, settings } = this.context;
    if (this.#slots.size >= settings.concurrency) return true;
    const keeping = inbox.storage.keepConnection();
    let running: Promise<void>[] = [];
    try {
      await inTime(keeping);
      const { lanes, againInMs, token, askedAt } = await this.#claim();
      const starts = await this.#start(this.#plan(lanes, token), token);
      if (starts.length > 0) await this.context.host.untilStored?.();
      running = starts.map((start) => this.#useSlot(this.#run({ ...start, askedAt })));
      if (againInMs !== undefined) this.context.host.wakeIn(againInMs);
      return lanes.length > 0 || againInMs !== undefined;
    } finally {
      Promise.all([keeping, ...running]).then(
        ([letGo]) => letGo(),
        () => {},
      );
    }
  }

  async #claim(): Promise<{ lanes: ClaimedLane[]; againInMs: number | undefined; token: string; askedAt: number }> {
    const { inbox, settings, host } = this.context;
    const room: Room = {
      slots: settings.concurrency - this.#slots.size,
      inQueue: (queue) => this.#caps.roomIn(queue),
      fullQueues: this.#caps.fullQueues,
    };
    const token = `${this.#id} ${++this.#claims}`;
    let askedAt = performance.now();
    const taken = await this.#turns.take(room, (shares) => {
      askedAt = performance.now();
      const claim = { shares, leaseMs: settings.leaseMs, workerId: this.#id, token, notFailedIn: host.onceId };
      return inTime(inbox.storage.claimLanes(claim));
    });
    return { ...taken, token, askedAt };
  }

  /** Deals with each lane that has no try to start, and gives the others. */
  #plan(lanes: readonly ClaimedLane[], token: string): StartPlan[] {
    const plans = planLanes(lanes, {
      token,
      isStopping: this.#isStopping,
      hasSuspect: this.#suspect !== undefined,
      roomFor: (tenant) => this.#caps.roomFor(tenant),
      ownLeases: (name) => [...this.#tries].flatMap(({ lane }) => (lane.lane === name ? lane : [])),
    });
    for (const plan of plans) {
      if (plan.kind === "release") this.#giveUp(plan.lane, plan.delayMs);
      if (plan.kind === "capped") {
        this.#caps.rest(plan.lane.queue);
        this.#giveUp(plan.lane, 0);
      }
      if (plan.kind === "takeOver") void this.#useSlot(this.#takeOver(plan.lane));
    }
    const paused = plans.flatMap(({ kind, lane }) => (kind === "park" ? lane : []));
    if (paused.length > 0) void this.#useSlot(inTime(this.context.inbox.storage.parkLanes(paused)));
    return plans.filter((plan) => plan.kind === "start");
  }

  async #start(plans: readonly StartPlan[], token: string): Promise<Omit<TryStart, "askedAt">[]> {
    if (plans.length === 0) return [];
    let results: StartResult[];
    try {
      results = await startTries(this.context, plans, token);
    } catch (error) {
      // The lanes need not wait for their leases to run out. Nothing is woken, or a failure that lasts would make the worker spin.
      const releases = plans.map(({ lane }) => this.context.releaseLane(lane, { delayMs: BLOCKED_FOR_MS }));
      await inTime(Promise.all(releases)).catch(() => {});
      throw error;
    }
    for (const result of results) if (result.kind === "rest") this.#giveUp(result.lane, result.delayMs);
    return results.filter((result) => result.kind === "started");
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
    const uncount = this.#caps.count(start.first.tenant, start.lane.queue);
    if (isSuspect(start.first)) this.#suspect = attempt;
    await attempt.run();
    this.#tries.delete(attempt);
    uncount();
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

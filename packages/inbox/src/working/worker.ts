import { duration } from "@hooklatch/core/internal/inbox";
import { inTime } from "../shared/in-time.js";
import { SUSPECT_AFTER, type Taken, type TakenLane, type TryEnd } from "../storage/work-values.js";
import { planTries } from "./plan-tries.js";
import { Try, type TryStart } from "./try.js";
import { type Assignment, type Host, WorkerContext } from "./worker-context.js";

const STOPPED_EARLY = "The worker was stopped before the handler was called.";
const PAUSED_EARLY = "Work was paused before the handler was called.";

/** One `take` asks for no more, so that the database can start the next tries while this process runs the last ones. */
const MAX_LANES_PER_TAKE = 250;

/** One call of `take`, until its tries run. */
interface Round {
  readonly token: string;
  /** On `performance.now()`'s clock. */
  readonly askedAt: number;
  /** The tenants that this process has paused since. `undefined` stands for all. */
  readonly paused: Set<string | undefined>;
}

/** Runs up to `concurrency` tries. It has no loop or timer of its own: hosts/shift.ts calls `fillSlots`. */
export class Worker {
  readonly context: WorkerContext;
  /** How many more tries it may start. A Durable Object's alarm limits that, and so does giving way to an overloaded receiver. */
  allowance = Infinity;
  readonly #id = crypto.randomUUID();
  #rounds = 0;
  #round: Round | undefined;
  #retriesDueBy = Number.MAX_SAFE_INTEGER;
  readonly #slots = new Set<Promise<void>>();
  readonly #tries = new Set<Try>();
  /** How many tries each tenant has, by its key. It is kept only under `concurrencyPerTenant`. */
  readonly #triesOfTenants = new Map<string, number>();
  /** For each handler that has outlived its try, the function that stops keeping the reserved connection for it. */
  readonly #keptForOverdue = new Set<() => void>();
  #suspect: Try | undefined;
  #isStopping = false;

  constructor(assignment: Assignment, host: Host) {
    this.context = new WorkerContext(assignment, host);
  }

  /** One promise for each lane that the worker holds, which resolves when that is given up. None rejects. */
  get slots(): ReadonlySet<Promise<void>> {
    return this.#slots;
  }

  get isStopping(): boolean {
    return this.#isStopping;
  }

  /** Takes no more events, and gives back the tries that still wait for a large body. */
  stopTaking(): void {
    this.#isStopping = true;
    for (const attempt of this.#tries) if (attempt.phase === "readingBodies") attempt.interrupt(STOPPED_EARLY);
    // A handler that never ends must not keep the pool from closing.
    for (const letGo of this.#keptForOverdue) letGo();
    this.context.host.wakeIn(0);
  }

  /** Gives every running try back. One that has run for longer than `fairMs` counts as failed, or it could repeat for ever. */
  interruptAll(reason: string, fairMs = Infinity): void {
    for (const attempt of this.#tries) attempt.cutShort(reason, fairMs);
  }

  /** After a pause in this process, of one tenant or of all, no handler of theirs is called, though its try has been started. */
  noticePause(tenant: string | undefined): void {
    this.#round?.paused.add(tenant);
    for (const attempt of this.#tries) {
      const isPaused = tenant === undefined || attempt.tenant === tenant;
      if (isPaused && attempt.phase !== "handling") attempt.interrupt(PAUSED_EARLY);
    }
  }

  /** Takes a lane for each free slot, and runs the tries that are due. Gives false only if it had a free slot and found nothing. */
  async fillSlots(): Promise<boolean> {
    const { inbox, settings, host } = this.context;
    const free = Math.min(settings.concurrency - this.#slots.size, this.allowance);
    if (free <= 0) return true;
    const keeping = inbox.storage.keepConnection();
    const running: Promise<void>[] = [];
    try {
      await inTime(keeping);
      const round: Round = { token: `${this.#id} ${++this.#rounds}`, askedAt: performance.now(), paused: new Set() };
      this.#round = round;
      const { lanes, started, hasMore } = await this.#take(Math.min(free, MAX_LANES_PER_TAKE), round.token);
      if (hasMore || lanes.length === MAX_LANES_PER_TAKE) host.wakeIn(0);

      const unstarted = new Map(lanes.map((lane) => [lane.lane, lane]));
      const starts = started.map((event): TryStart => {
        const lane = unstarted.get(event.lane) as TakenLane;
        unstarted.delete(event.lane);
        return { lane, events: [event] };
      });
      running.push(...(await this.#runAll(starts, round)));
      if (unstarted.size > 0) running.push(...(await this.#runAll(await this.#plan(unstarted, round), round)));
      return lanes.length > 0 || hasMore;
    } finally {
      this.#round = undefined;
      Promise.all([keeping, ...running]).then(
        ([letGo]) => letGo(),
        () => {},
      );
    }
  }

  async #take(slots: number, token: string): Promise<Taken> {
    const { inbox, settings, host, bodies } = this.context;
    const { leaseMs, burst, concurrencyPerTenant } = settings;
    const taking = inbox.storage.take({
      slots,
      leaseMs,
      worker: this.#id,
      token,
      cap: concurrencyPerTenant < Infinity ? { lanes: concurrencyPerTenant, held: this.#triesOfTenants } : undefined,
      retriesDueBy: this.#retriesDueBy,
      startsEvents: !burst,
      maxBodyBytes: bodies.smallBytes,
    });
    const taken = await inTime(taking).catch((error) => {
      // The call may only be waiting for a connection, and would then start tries that nobody runs.
      taking.then((late) => this.#giveBack(late)).catch(() => {});
      throw error;
    });
    // Whatever fails from here on is due at this time or later.
    if (host.triesEachOnce) this.#retriesDueBy = Math.min(this.#retriesDueBy, taken.now - 1);
    return taken;
  }

  /** A lane whose lease had run out is left to run out again, since a try may be running in it. */
  async #giveBack({ lanes, started }: Taken): Promise<void> {
    const ends = new Map(started.map((event): [string, TryEnd[]] => [event.lane, [{ event, outcome: "givenBack" }]]));
    const fresh = lanes.filter(({ hadExpired }) => !hadExpired);
    await Promise.all(fresh.map((lane) => this.context.finish({ lane, ends: ends.get(lane.lane) ?? [] })));
    this.context.host.wakeIn(0);
  }

  #plan(unstarted: ReadonlyMap<string, TakenLane>, { token }: Round): Promise<TryStart[]> {
    const ownTokens = new Map<string, string[]>();
    for (const { lane } of this.#tries) {
      if (unstarted.has(lane.lane)) ownTokens.set(lane.lane, [...(ownTokens.get(lane.lane) ?? []), lane.token]);
    }
    return planTries(this.context, [...unstarted.values()], {
      token,
      ownTokens,
      isStopping: this.#isStopping,
      hasSuspect: this.#suspect !== undefined,
      useSlot: (work) => void this.#useSlot(work),
    });
  }

  async #runAll(starts: readonly TryStart[], round: Round): Promise<Promise<void>[]> {
    if (starts.length === 0) return [];
    this.allowance -= starts.length;
    await this.context.host.untilStored?.();
    return starts.map((start) => this.#useSlot(this.#run(start, round)));
  }

  async #run(start: TryStart, round: Round): Promise<void> {
    const attempt = new Try(this.context, start, round.askedAt);
    const reason = this.#reasonToGiveBack(attempt, round);
    if (reason) attempt.interrupt(reason);
    this.#tries.add(attempt);
    this.#countForTenant(start.lane, 1);
    if (start.events[0].cutOffs >= SUSPECT_AFTER) this.#suspect = attempt;
    await attempt.run();
    this.#tries.delete(attempt);
    this.#countForTenant(start.lane, -1);
    if (this.#suspect === attempt) this.#suspect = undefined;
    if (attempt.runningHandler && !this.#isStopping) this.#keepConnectionUntil(attempt.runningHandler);
  }

  /** What has happened while the database was starting a try, if that keeps its handler from being called. */
  #reasonToGiveBack({ tenant }: Try, { askedAt, paused }: Round): string | undefined {
    if (this.#isStopping) return STOPPED_EARLY;
    if (paused.has(undefined) || paused.has(tenant)) return PAUSED_EARLY;
    const { leaseMs } = this.context.settings;
    const tookMs = performance.now() - askedAt;
    // With less than half of the lease left, its first renewal could not come back in time.
    if (tookMs <= leaseMs / 2) return undefined;
    return `The database took ${duration(tookMs)} to start the try, which is over half of leaseMs (${leaseMs}). If it is often this slow, raise leaseMs.`;
  }

  #countForTenant({ tenantKey }: TakenLane, change: 1 | -1): void {
    if (this.context.settings.concurrencyPerTenant === Infinity) return;
    const count = (this.#triesOfTenants.get(tenantKey) ?? 0) + change;
    if (count > 0) this.#triesOfTenants.set(tenantKey, count);
    else this.#triesOfTenants.delete(tenantKey);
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
  #useSlot(work: Promise<unknown>): Promise<void> {
    const free = (): void => {
      this.#slots.delete(slot);
      this.context.host.wakeIn(0);
    };
    const slot = work.then(free, (error) => {
      this.context.logDatabaseFault(error);
      free();
    });
    this.#slots.add(slot);
    return slot;
  }
}

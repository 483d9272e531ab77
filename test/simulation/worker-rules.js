// The rules that a schedule of workers must keep, besides those of the journal.
import { auditJournal, LEFT_AFTER_ERASURE, STRANDED } from "../support/journal.js";
import { must } from "./receiver-rules.js";
import { STEM } from "./worker-database.js";

const STATES = `SELECT id, state FROM ${STEM}_states JOIN ${STEM}_events USING (ref)`;
const RUNNING = `SELECT id, fence FROM ${STEM}_states JOIN ${STEM}_events USING (ref) WHERE state = 'running'`;
const PAUSED_TENANTS = `SELECT tenant FROM ${STEM}_paused_tenants WHERE is_resuming = 0`;
const PAUSED_INBOX = `SELECT 1 FROM ${STEM}_inboxes WHERE is_paused = 1`;
const STRANDED_EVENTS = STRANDED(STEM);
/** The events of the lanes that sleep, in their order. */
const SLEEPING = `SELECT lane, status, due_at, state, next_try_at FROM ${STEM}_lanes CROSS JOIN ${STEM}_states USING (lane)
  WHERE status IN ('later', 'resting') AND state IN ('waiting', 'running', 'retrying')
  ORDER BY state <> 'running', happened_at, ref`;
/** How long a worker leaves a lane whose first event it could not start. */
const BLOCKED_MS = 1000;
/** How long a worker waits for a call before it gives up on the answer. */
const WAITS_MS = 10_000;

const isNewer = (other, event) =>
  other.subject === event.subject && (other.happened - event.happened || other.at - event.at) > 0;

/** Is told what happens in one schedule. It notes the first broken rule, since a throw would look like a handler's failure. */
export class Referee {
  /** Each try that the database has started: `{ process, ref, id, tries, landedAt }`, and later `answered`, `run` and `outcome`. */
  tries = [];
  outcomes = [];
  /** When the database last lost or shortened its leases. A try from before then may overlap another. */
  leasesUpsetAt = -1;
  broken;
  #world;
  #plan;
  #rows;
  #changes;

  constructor(world, plan, rows) {
    this.#world = world;
    this.#plan = plan;
    this.#rows = rows;
  }

  check(holds, rule) {
    if (!holds) this.broken ??= rule;
  }

  #latest(process, { ref, id, tries }) {
    const isIt = (one) => one.ref === Number(ref) && one.id === id && one.tries === tries;
    return this.tries.findLast((one) => one.process === process && one.answered && isIt(one));
  }

  /** Whether its handler is running, and has had no reason to stop. */
  #isHealthy({ run, process }) {
    const { now } = this.#world;
    return (
      run && !run.ended && !run.signal.aborted && process.killedAt > now && !process.pausesBetween(now - 2005, now)
    );
  }

  onStarted(process, events) {
    if (events.length === 0) return [];
    const paused = this.#rows(PAUSED_TENANTS).map(({ tenant }) => tenant);
    this.check(!events.some(({ tenant }) => paused.includes(tenant)), "A paused tenant's event started.");
    this.check(this.#rows(PAUSED_INBOX).length === 0, "An event started while its inbox was paused.");
    const started = events.map(({ ref, id, tries, tenant, subject, fence, startedAt }) => {
      return { process, ref, id, tries, tenant, subject, fence, startedAt, landedAt: this.#world.now };
    });
    this.tries.push(...started);
    return started;
  }

  onStartAnswered(started, sentAt) {
    for (const one of started) one.answered = this.#world.now - sentAt < WAITS_MS ? "in time" : "late";
  }

  /** `write` takes effect at once, so the rows that stop running meanwhile are those that it has ended. */
  watchEnds(process, laneEnds, write) {
    const running = () => this.#rows(RUNNING).map(({ id, fence }) => `${id} ${fence}`);
    const before = running();
    const writing = write();
    const after = running();
    for (const ended of before.filter((one) => !after.includes(one))) {
      const isIt = ({ event }) => `${event.id} ${event.fence}` === ended;
      const asked = laneEnds.filter(({ ends }) => ends.some(isIt));
      this.check(asked.length > 0, "The end of one try was recorded for another.");
      if (asked[0] && asked.every(({ isTakeOver }) => isTakeOver))
        this.#onTakenOver(process, asked[0].ends.find(isIt).event);
    }
    return writing;
  }

  #onTakenOver(process, { ref, fence, startedAt }) {
    const taken = this.tries.findLast((one) => one.ref === ref && one.fence === fence && one.startedAt === startedAt);
    if (!this.#isHealthy(taken)) return;
    this.check(taken.process !== process, "A worker took over its own running try.");
    this.check(taken.landedAt <= this.leasesUpsetAt, "A healthy try was ended as cut off.");
  }

  onOutcome(process, outcome) {
    this.outcomes.push(outcome);
    const own = this.tries.filter((one) => one.process === process && one.ref === Number(outcome.ref));
    for (const one of own) if (one.tries === outcome.tries) one.outcome = outcome;
  }

  /** Gives the run, for its handler to mark as `ended` and as `succeeded`. */
  onHandlerCalled(process, job) {
    this.check(!process.stopping, "A handler started after stop().");
    const started = this.#latest(process, job);
    // The members of a burst share a signal.
    const besides = this.tries.filter((one) => this.#isHealthy(one) && one.run.signal !== job.signal);
    const isTenantBusy = job.tenant && besides.some((one) => one.process === process && one.tenant === job.tenant);
    this.check(!(isTenantBusy && this.#plan.options.concurrencyPerTenant), "A tenant had more handlers than its cap.");
    for (const other of besides.filter((one) => one.subject === job.subject)) {
      const isExcused = Math.min(other.landedAt, started.landedAt) <= this.leasesUpsetAt;
      this.check(isExcused, "Two events of a subject overlapped, and the earlier one's signal had not aborted.");
    }
    if (!this.#plan.disturbances) {
      const handled = this.#rows(STATES).flatMap(({ id, state }) => (state === "handled" ? id : []));
      const event = this.#plan.events.find(({ id }) => id === job.id);
      const isOvertaken = this.#plan.events.some((other) => isNewer(other, event) && handled.includes(other.id));
      this.check(!handled.includes(job.id), "A handled event ran again.");
      this.check(job.late || !isOvertaken, "An event ran out of order, and was not late.");
    }
    started.run = { signal: job.signal, started };
    return started.run;
  }

  onCommitted({ started }) {
    const isReplaced = this.tries.slice(this.tries.indexOf(started) + 1).some(({ id }) => id === started.id);
    this.check(!isReplaced || started.landedAt <= this.leasesUpsetAt, "A replaced worker committed.");
  }

  /** The latest time at which a lane that sleeps may be due. `events` are its rows of `SLEEPING`. */
  #latestDueAt(events) {
    const { now } = this.#world;
    const { burst, leaseMs } = this.#plan.options;
    if (events[0].status === "later") return Math.max(now, events[0].next_try_at);
    const quietMs = burst?.quietMs ?? 0;
    // No schedule backs off for longer than two leases.
    if (events.some(({ state }) => state !== "waiting")) return now + Math.max(BLOCKED_MS, quietMs, 2 * leaseMs);
    return now + Math.max(BLOCKED_MS, events.length < burst?.maxEvents ? quietMs : 0);
  }

  /** Throws if a rule has been broken so far. Those of the lanes hold after every commit. */
  checkSoFar() {
    const [{ changes }] = this.#rows("SELECT total_changes() AS changes");
    if (changes !== this.#changes) {
      this.#changes = changes;
      this.check(this.#rows(STRANDED_EVENTS).length === 0, "An unfinished event was stranded.");
      const sleeping = this.#rows(SLEEPING);
      for (const { lane, due_at } of sleeping) {
        const latest = this.#latestDueAt(sleeping.filter((event) => event.lane === lane));
        this.check(due_at <= latest, "A lane sleeps past the time of its next try.");
      }
    }
    must(!this.broken, this.broken);
  }

  /** Throws if a rule has been broken. */
  finish() {
    const [plan, rows] = [this.#plan, this.#rows];
    this.checkSoFar();
    const journal = rows("SELECT * FROM journal ORDER BY place");
    const held = auditJournal(journal, {
      withCompleteIn: plan.withCompleteIn,
      inCommitOrder: true,
      withBursts: Boolean(plan.options.burst),
    });
    const keepsIds = plan.disturbances?.receiverLimits.retentionMs === Infinity;
    for (const { id, successes, isForgotten } of held) {
      const runs = this.tries.filter((one) => one.id === id && one.run?.succeeded);
      must(runs.length >= successes, "An event was marked handled without a run that succeeded.");
      const isFresh = plan.events.some((event) => event.id === id && event.refusedFor !== "its age");
      must(isFresh, "A stale request was stored.");
      must(!(isForgotten && keepsIds), "An id was forgotten although its receiver keeps ids for good.");
    }
    if (!plan.disturbances) {
      must(
        held.filter(({ successes }) => successes === 1).length === plan.events.length,
        "An event was never handled.",
      );
    }
    for (const { process, answered, outcome } of this.tries) {
      must(outcome || answered !== "in time" || process.killedAt < Infinity, "A try that had started had no outcome.");
    }
    must(rows(LEFT_AFTER_ERASURE(STEM)).length === 0, "Something of an erased event is left.");
    must(rows(`SELECT 1 FROM ${STEM}_lanes`).length === 0, "A lane was left over.");
    return journal;
  }
}

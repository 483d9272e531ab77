// Chooses all that happens in one schedule of an inbox's workers.
import { SECRET } from "../support/senders.js";
import { planWeather } from "./network.js";
import { planOtherAction, planPause, planReplay, planTakingOut } from "./operator.js";
import { Process } from "./world.js";

/** The schedule's times count from here, so that each event arrives after it has happened. */
export const START = 5000;
export const NEXT_SECRET = "the next secret";
const SUBJECTS = ["a", "a", "b"];
const TENANTS = [{}, { a: "acme", b: "acme" }, { a: "acme", b: "other" }];
const pickLease = (random) => random.pick(10_000, 1000, 300 + random.whole(5000));
const byValue = (one, other) => one - other;

/** A call of `workOnce`, which its deadline or its signal may cut short. */
function planCall(random, spanMs) {
  const soon = () => 1 + random.whole(random.pick(100, spanMs, spanMs * 2));
  return {
    afterMs: random(spanMs / 2),
    forMs: random.chance(0.7) ? soon() : undefined,
    abortAfterMs: random.chance(0.4) ? soon() : undefined,
  };
}

/** A process with `calls` makes those, and any other works until it is stopped. */
function planProcess(random, leaseMs, spanMs, arrivals) {
  const process = new Process();
  if (random.chance(0.3)) process.killedAt = random(spanMs * 2);
  if (random.chance(0.4)) {
    // Soon after an arrival, a process is most likely to freeze in the middle of a try.
    const from = random.pick(random(spanMs * 2), START + random.pick(...arrivals) + random(leaseMs));
    process.pauses.push({ from, to: from + random(leaseMs * 3) });
  }
  if (random.chance(0.3)) process.calls = Array.from({ length: 1 + random.whole(4) }, () => planCall(random, spanMs));
  return Object.assign(process, { stopAt: random(spanMs * 4), timeoutMs: random.pick(0, leaseMs, 30_000) });
}

/** An operator's calls, a failover to a replica that lags, and a database clock that steps forward. */
function planDisturbances(random, spanMs, arrivals, tenants) {
  const known = { refs: arrivals.length, subjects: SUBJECTS, tenants, secret: [SECRET, NEXT_SECRET] };
  const calls = (most, plan) =>
    Array.from({ length: random.whole(most + 1) }, () => ({ afterMs: random(spanMs), call: plan(random, known) }));
  const withResume = ({ afterMs, call: [pause, resume] }) => [
    { afterMs: afterMs / 2, call: pause },
    { afterMs: random(spanMs / 2), call: resume },
  ];
  // A call at any other time seldom meets an event that is running.
  const soonAfterArrival = {
    afterMs: random.pick(...arrivals) + random(spanMs / 3),
    call: planTakingOut(random, known),
  };
  // The replica misses the arrivals from one on, and takes over just before another, which then gets a ref that is in use.
  const [copiedAt, failoverAt] = [random.pick(...arrivals), random.pick(...arrivals, random(spanMs * 2))].sort(byValue);
  return {
    replays: calls(4, planReplay),
    otherCalls: [...(random.chance(0.2) ? [soonAfterArrival] : []), ...calls(3, planOtherAction)],
    pauses: random.chance(tenants[0] ? 0.7 : 0.2) ? calls(2, planPause).flatMap(withResume) : [],
    operatorDelayMs: random.pick(0, 5, spanMs / 20, spanMs / 5),
    operatorKilledAt: random.chance(0.2) ? random(spanMs * 2) : Infinity,
    failover: random.chance(0.4) ? { copiedAt: copiedAt - 0.2, at: failoverAt - 0.1 } : undefined,
    clockStepAt: random.chance(0.3) ? random.pick(...arrivals) + random(spanMs / 2) : undefined,
    receiverLimits: { keepBodyMs: Math.ceil(random.pick(spanMs, 1e9)), retentionMs: random.pick(20_000, Infinity) },
  };
}

/** A third of the schedules have no `disturbances`, and are held to stricter rules. `withTurns` adds tenants, caps and bursts. */
export function planWorkers(random, withTurns, { leaseMs = pickLease(random), mostEvents = 6 } = {}) {
  const spanMs = leaseMs * random.pick(1, 4);
  const arrivals = Array.from({ length: 2 + random.whole(mostEvents - 1) }, () => random(spanMs));
  const tenants = withTurns ? random.pick(...TENANTS) : {};
  const known = SUBJECTS.map((subject) => tenants[subject]);
  const disturbances = random.chance(2 / 3) ? planDisturbances(random, spanMs, arrivals, known) : undefined;
  const turnOptions = withTurns && {
    concurrencyPerTenant: random.pick(undefined, 1),
    burst: random.chance(0.7)
      ? { quietMs: Math.floor(random.pick(0, spanMs / 5, spanMs)), maxEvents: random.pick(2, 50) }
      : undefined,
  };
  const failures = ["throws", "throws", "throws what cannot be read", "rolls back"];
  if (disturbances) failures.push("gives up", "gives up");
  // A replay has several events to revive only after a bad release, in which most tries give up at once.
  const isBadRelease = disturbances && random.chance(0.25);
  const planTry = () =>
    isBadRelease && random.chance(0.8)
      ? { takesMs: 0, ending: random.pick("gives up", "gives up", "throws") }
      : {
          takesMs: random.pick(0, random(leaseMs), random(leaseMs * 5)),
          ending: random.chance(0.4) ? random.pick(...failures) : "returns",
        };
  return {
    options: {
      leaseMs,
      pollMs: Math.ceil(leaseMs / 3),
      concurrency: random.pick(1, 2, 10),
      ...turnOptions,
      maxHandlerMs: leaseMs * 4,
      backoffMs: (tries) => (tries % 3) * leaseMs,
    },
    weather: planWeather(random, leaseMs, spanMs * 2),
    withCompleteIn: random.chance(0.5),
    calmAt: spanMs * 4 + leaseMs * 3 + 150_000,
    processes: Array.from({ length: 1 + random.whole(3) }, () => planProcess(random, leaseMs, spanMs, arrivals)),
    disturbances,
    tenants,
    events: arrivals.map((at, index) => ({
      id: `e${index}`,
      subject: random.pick(...SUBJECTS),
      happened: random.whole(5),
      at,
      refusedFor: disturbances && random.chance(0.2) ? random.pick("its secret", "its age") : undefined,
      tries: Array.from({ length: 3 }, planTry),
    })),
  };
}

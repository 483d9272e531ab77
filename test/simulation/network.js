// What happens to a call on its way to the store and back.

/** The store's moods in one schedule: its usual delay, how often a call goes wrong, and its outages. */
export function planWeather(random, leaseMs, spanMs) {
  return {
    usualMs: random.pick(0, 1, 5, 75, leaseMs / 20, leaseMs / 6),
    faultRate: random.pick(0, 0, 0.03, 0.15, 0.4),
    slowestMs: random.pick(400, 3000, 12_000, leaseMs * 2),
    /** Renewals are lost, or answered this late, while other calls are well. It takes that to bring a lease to its very end. */
    lateRenewalMs: random.chance(0.15) ? leaseMs / 2 : 0,
    outages: Array.from({ length: random.pick(0, 0, 1, 2) }, () => {
      const from = random(spanMs);
      const to = from + random.pick(random(3000), random(leaseMs * 2), random(15_000), 70_000);
      return { from, to, kind: random.pick("refuses", "stalls", "drops"), only: random.pick(...METHODS) };
    }),
  };
}

const METHODS = [undefined, undefined, undefined, "claim", "renew", "complete"];

/** When a call lands and when it is answered, from its sending. Either may be never. A failed call may land all the same. */
function fateOf(random, weather, method, now) {
  const [there, back] = [random(weather.usualMs * 2), random(weather.usualMs * 2)];
  const outage = weather.outages.find(({ from, to, only = method }) => from <= now && now < to && only === method);
  if (outage?.kind === "refuses") return { answerMs: back, fails: true };
  if (outage?.kind === "drops") return {};
  if (outage) return { landMs: outage.to - now + there, answerMs: outage.to - now + there + back };
  if (method === "renew" && weather.lateRenewalMs) {
    return random.pick({}, { landMs: there, answerMs: there + random(weather.lateRenewalMs) });
  }
  if (!random.chance(weather.faultRate)) return { landMs: there, answerMs: there + back };
  const slow = random(weather.slowestMs);
  return random.pick(
    { landMs: slow, answerMs: slow + back },
    { landMs: there, answerMs: there + slow },
    { landMs: slow, answerMs: slow + back },
    { answerMs: back, fails: true },
    { landMs: there, answerMs: there + back, fails: true },
    { landMs: back + slow, answerMs: back, fails: true },
    random.pick({}, { landMs: there }),
  );
}

/** Sends `call` from its process, runs `land` at the store, and notes in `call` what became of it. */
export function send(world, random, weather, call, land) {
  const { landMs, answerMs, fails } = fateOf(random, weather, call.method, world.now);
  Object.assign(call, { sentAt: world.now, fails, tookMs: answerMs ?? Infinity, answeredAt: Infinity });
  if (landMs !== undefined) {
    world.at(world.now + landMs, undefined, () => {
      call.landedAt = world.now;
      try {
        call.result = land();
      } catch (error) {
        call.error = error;
      }
    });
  }
  return new Promise((resolve, reject) => {
    if (answerMs === undefined) return;
    world.at(world.now + answerMs, call.process, () => {
      call.answeredAt = world.now;
      if (fails || call.error) reject(call.error ?? new Error("connection reset"));
      else resolve(call.result);
    });
  });
}

// Plays one seeded schedule: several processes with the real receiver, one store, and a sender that repeats itself.
import { seeded } from "../support/seeded.js";
import { fromDeskcomm, SECRET } from "../support/senders.js";
import { planWeather, send } from "./network.js";
import { checkHistory, checkProcessAtRest } from "./receiver-rules.js";
import { Process, World } from "./world.js";

const SENT = Object.fromEntries(["a", "b"].map((id) => [id, fromDeskcomm({ id, now: 0 })]));

function makePlan(random) {
  const leaseMs = random.pick(10_000, 10_000, 1000, 60 + random.whole(30_000));
  const spanMs = random.pick(50, leaseMs * 2, 20_000);
  return {
    options: {
      leaseMs,
      waitMs: random.pick(8000, 8000, 0, 100, random.whole(12_000)),
      maxHandlerMs: random.pick(leaseMs * 6, leaseMs * 6, 1 + random.whole(leaseMs * 2)),
      onStoreError: random.pick("reject", "reject", "process"),
    },
    /** Redis forgets a claim that has run out. The other stores keep it until someone else wants the key. */
    forgetsLapsedClaims: random.chance(0.5),
    weather: planWeather(random, leaseMs, spanMs + leaseMs),
    processes: Array.from({ length: 1 + random.whole(3) }, () => {
      const process = new Process();
      if (random.chance(0.15)) process.killedAt = random(spanMs + leaseMs);
      for (let from = 0; random.chance(0.25); ) {
        from += random(spanMs + leaseMs);
        const to = from + random(leaseMs * 2);
        process.pauses.push({ from, to });
        from = to + 1;
      }
      return Object.assign(process, { drainAt: random.chance(0.4) ? random(spanMs + leaseMs) : undefined });
    }),
    requests: Array.from({ length: 2 + random.whole(6) }, () => ({
      at: random(spanMs),
      id: random.pick("a", "a", "a", "b"),
      lookupMs: random.pick(0, 0, 0, 0, random(3000), random(9000)),
      takesMs: random.pick(0, random(100), random(leaseMs), random(leaseMs * 4)),
      end: random.pick(200, 200, 200, 500, 500, "throws", "times out", "never ends"),
    })),
  };
}

/** The store's own state, written apart from the product's stores. */
function modelStore(world, forgetsLapsedClaims) {
  const entries = new Map();
  const live = (key) => (entries.get(key)?.until > world.now ? entries.get(key) : undefined);
  const hold = (key, token, leaseMs) => entries.set(key, { token, until: world.now + leaseMs });
  const calls = {
    claim(key, token, leaseMs) {
      if (live(key) && live(key).token !== token) return live(key).token ? "in_flight" : "done";
      hold(key, token, leaseMs);
      return "claimed";
    },
    renew: (key, token, leaseMs) =>
      (forgetsLapsedClaims ? live(key) : entries.get(key))?.token === token && Boolean(hold(key, token, leaseMs)),
    complete: (key, retentionMs) => void hold(key, undefined, retentionMs),
    release: (key, token) => void (entries.get(key)?.token === token && entries.delete(key)),
  };
  return { entries, calls };
}

/** Throws if a rule is broken. Gives the history. */
export async function playReceivers({ createReceiver, deskcomm }, seed) {
  const random = seeded(seed);
  const [world, plan] = [new World(), makePlan(random)];
  const { entries, calls: atStore } = modelStore(world, plan.forgetsLapsedClaims);
  const history = { ...plan, world, entries, calls: [] };

  for (const process of plan.processes) {
    const remote =
      (method) =>
      (key, ...rest) => {
        const token = method === "complete" ? undefined : rest[0];
        const call = { process, method, id: key.at(-1), token };
        history.calls.push(call);
        return send(world, random, plan.weather, call, () => atStore[method](key, ...rest));
      };
    process.receiver = createReceiver({
      ...plan.options,
      provider: deskcomm(),
      name: "crm",
      now: () => 0,
      store: Object.fromEntries(Object.keys(atStore).map((method) => [method, remote(method)])),
      async tenant(request) {
        if (request.lookupMs) await world.pass(request.lookupMs);
        request.lookedUpAt = world.now;
        return { id: "t", secret: SECRET };
      },
      onOutcome: (outcome) => outcome.context.outcomes.push({ ...outcome, at: world.now }),
    });
    if (process.drainAt === undefined) continue;
    world.at(process.drainAt, process, async () => {
      process.drain = {
        from: world.now,
        begun: plan.requests.filter((one) => one.process === process && one.outcomes),
      };
      await process.receiver.drain();
      process.drain.to = world.now;
    });
  }
  for (const request of plan.requests) {
    request.process = random.pick(...plan.processes);
    world.at(request.at, request.process, () => serve(history, request));
  }

  await world.run((process) => checkProcessAtRest(history, process));
  checkHistory(history);
  return history;
}

/** Does what an adapter does. `request.waiting` is true while the answer waits on hooklatch, and not on the handler. */
async function serve({ world, requests }, request) {
  Object.assign(request, { arrivedAt: world.now, outcomes: [], log: [], waiting: true });
  const { headers, body } = SENT[request.id];
  const write = (_fields, line) => request.log.push(line);
  const incoming = {
    method: "POST",
    header: (name) => headers[name],
    readBody: () => Buffer.from(body),
    logger: { warn: write, error: write },
  };
  const { answer, run } = await request.process.receiver.receive(incoming, request);
  Object.assign(request, { decidedAt: world.now, waiting: false });
  if (answer) return void Object.assign(request, { status: answer.status, answeredAt: world.now });

  const others = requests.filter((other) => other.id === request.id && other.run);
  request.run = {
    startedAt: world.now,
    endedAt: Infinity,
    signal: run.delivery.signal,
    unwarned: others.filter((other) => other.run.endedAt === Infinity && !other.run.signal.aborted),
  };
  run.delivery.signal.onabort = () => Object.assign(request.run, { abortedAt: world.now });
  const settle = async (steps) => {
    Object.assign(request, { settlingAt: world.now, waiting: true });
    const status = await steps();
    Object.assign(request, { status, answeredAt: world.now, waiting: false });
  };

  const handler = run.proceed(async () => {
    await (request.end === "never ends" ? new Promise(() => {}) : world.pass(request.takesMs));
    request.run.endedAt = world.now;
  });
  if (request.end === "times out") {
    await world.pass(request.takesMs / 2);
    return settle(() => run.finish(504));
  }
  await handler;
  run.handlerEnded();
  // The app's error handler answers 200, which must not be sent.
  await settle(() =>
    request.end === "throws" ? run.fail(new Error("broke")).then(() => run.finish(200)) : run.finish(request.end),
  );
}

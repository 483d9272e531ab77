// One chaos run of inline handlers on a store.
import { setTimeout as sleep } from "node:timers/promises";
import { seeded } from "../support/seeded.js";
import { audit } from "./audit.js";
import { FRAMEWORKS, startCluster } from "./cluster.js";
import { acknowledged, deliver, receivedId } from "./deliver.js";

function makePlan({ total, seed, rate = 150 }) {
  const spanMs = (total / rate) * 1000;
  const random = seeded(seed);
  const attemptPlan = () => ({
    slot: Math.floor(random(3)),
    beforeMs: random() < 0.005 ? random(12_000) : random(30),
    afterMs: random(30),
    fails: random() < 0.05,
    hangUpMs: random() < 0.03 ? random(40) : undefined,
  });
  const sends = Array.from({ length: total }, (_, index) => {
    const atMs = (index / total) * spanMs;
    const times = [atMs];
    if (random() < 0.2) times.push(atMs + random(20));
    if (random() < 0.1) times.push(atMs + random(15_000));
    const sender = random() < 0.5 ? "deskcomm" : "zazz";
    return times.map((at) => ({ at, sender, id: `d${index}`, attempts: Array.from({ length: 5 }, attemptPlan) }));
  }).flat();
  const every = (meanMs, make) =>
    Array.from({ length: Math.ceil(spanMs / meanMs) }, () => make(random(spanMs))).sort((a, b) => a.at - b.at);
  return {
    sends,
    kills: every(2500, (at) => ({ at, slot: Math.floor(random(3)) })),
    outages: every(15_000, (at) => ({ at, forMs: 500 + random(2500) })),
  };
}

async function play(cluster, plan) {
  const slots = await Promise.all(FRAMEWORKS.map(cluster.startReceiver));
  const startedAt = Date.now();
  const until = (at) => sleep(Math.max(0, startedAt + at - Date.now()));
  const history = { killed: new Set(), outages: [], sent: new Set(), acknowledged: new Set(), requests: 0 };

  const killing = FRAMEWORKS.map(async (framework, slot) => {
    for (const { at } of plan.kills.filter((kill) => kill.slot === slot)) {
      await until(at);
      history.killed.add(slots[slot].child.pid);
      await slots[slot].kill();
      slots[slot] = await cluster.startReceiver(framework);
    }
  });
  const breaking = (async () => {
    for (const { at, forMs } of plan.outages) {
      await until(at);
      const from = Date.now();
      await cluster.backend.crash();
      await sleep(forMs);
      await cluster.backend.start();
      history.outages.push({ from, to: Date.now() });
    }
  })();
  const sending = plan.sends.map(async ({ at, sender, id, attempts }) => {
    await until(at);
    // A dead receiver's port may be given to another program, so nothing is sent there.
    const portOf = ({ child, port }) => (child.killed ? undefined : port);
    const results = await deliver(sender, id, (n) => ({ ...attempts[n], port: portOf(slots[attempts[n].slot]) }));
    history.requests += results.length;
    history.sent.add(receivedId(sender, id));
    if (results.some(acknowledged)) history.acknowledged.add(receivedId(sender, id));
  });
  await Promise.all([...killing, breaking, ...sending]);
  return history;
}

export async function runOnStore(kind, { exactlyOnce, ...options }) {
  const cluster = await startCluster(kind, { exactlyOnce });
  try {
    const history = await play(cluster, makePlan(options));
    const { lost, twice, unexplained, givenUp } = audit(
      history,
      await cluster.written(),
      exactlyOnce ? [] : cluster.entries(),
    );
    const figures = {
      requests: history.requests,
      kills: history.killed.size,
      outages: history.outages.length,
      "acknowledged, unhandled": lost,
      "handled twice": twice,
      "twice, with no fault": unexplained,
      "given up": givenUp,
    };
    return {
      figures,
      crashes: cluster.crashes(),
      failed: lost > 0 || unexplained > 0 || history.acknowledged.size === 0,
    };
  } finally {
    await cluster.stop();
  }
}

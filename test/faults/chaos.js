// Usage: npm run chaos -- [--deliveries 10000] [--seed 1] [--store postgres+completeIn]
// The seed fixes the plan: what is sent, what fails, and when faults strike. How they interleave is up to the machine.

import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { seeded } from "../support/seeded.js";
import { findProgram } from "../support/servers.js";
import { audit } from "./audit.js";
import { FRAMEWORKS, NEEDS, startCluster } from "./cluster.js";
import { acknowledged, deliver, receivedId } from "./deliver.js";

const PER_SECOND = 150;
const STORES = ["redis", "postgres", "postgres+completeIn", "sqlite", "sqlite+completeIn"];

const { values } = parseArgs({
  options: {
    deliveries: { type: "string", default: "10000" },
    seed: { type: "string", default: "1" },
    store: { type: "string", multiple: true, default: STORES },
  },
});
const [total, seed] = [Number(values.deliveries), Number(values.seed)];
if (!(total >= 1 && total <= 100_000 && seed >= 1) || values.store.some((name) => !STORES.includes(name))) {
  console.error(`Give 1 to 100000 deliveries, a seed from 1, and a store of: ${STORES.join(", ")}.`);
  process.exit(2);
}
const spanMs = (total / PER_SECOND) * 1000;

function makePlan() {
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

console.log(`${total} deliveries for each store, seed ${seed}.`);
const table = {};
for (const name of values.store) {
  const [kind, exactlyOnce] = name.split("+");
  if (!NEEDS[kind].every(findProgram)) {
    console.log(`Skipped ${name}: it needs ${NEEDS[kind]}.`);
    if (process.env.CI) process.exitCode = 1;
    continue;
  }
  console.log(`Running ${name}...`);
  const cluster = await startCluster(kind, { exactlyOnce: Boolean(exactlyOnce) });
  try {
    const history = await play(cluster, makePlan());
    const { lost, twice, unexplained, givenUp } = audit(
      history,
      await cluster.written(),
      exactlyOnce ? [] : cluster.entries(),
    );
    table[name] = {
      requests: history.requests,
      kills: history.killed.size,
      outages: history.outages.length,
      "acknowledged, unhandled": lost,
      "handled twice": twice,
      "twice, with no fault": unexplained,
      "given up": givenUp,
    };
    if (cluster.crashes()) console.log(`${cluster.crashes()} receivers crashed by themselves.`);
    if (lost || unexplained || cluster.crashes() || history.acknowledged.size === 0) process.exitCode = 1;
  } finally {
    await cluster.stop();
  }
}
console.table(table);
console.log(process.exitCode ? "The run failed." : "Nothing was lost, and nothing ran twice without a fault.");

// One chaos run on an inbox. Deliveries are planned as they are sent and the writes are read as a stream, so that the harness
// holds a few bytes for each delivery.
import { setTimeout as sleep } from "node:timers/promises";
import { seeded } from "../support/seeded.js";
import { FRAMEWORKS } from "./cluster.js";
import { acknowledged, deliver } from "./deliver.js";
import { auditBursts, auditInbox, newHistory } from "./inbox-audit.js";
import { ask, startInboxCluster } from "./inbox-cluster.js";
import { batchOf, bodyOf, planIn } from "./open-inboxes.js";
import { eventsOf, itemsWith, TENANTS } from "./planned-events.js";
import { ago, timeoutSpells } from "./timeout-spells.js";

/** With this many deliveries under way, the next one waits, and the run shows a lower rate than was asked for. */
const MAX_UNDER_WAY = 2000;
/** So it does while the workers are this far behind, since a backlog that outlived the retention would fail the audit. */
const MAX_BACKLOG_SECONDS = 10;
/**
 * To each receiver, as behind a proxy. A request's wait for one counts against its sender's timeout. Node accepts one connection in
 * each turn of its loop, so on busy cores hundreds of new ones at once would time out before any code had seen them.
 */
const CONNECTIONS = 100;
/** The default lease is 10 s. */
const FROZEN_MS = 12_000;
const STUCK_AFTER_MS = 60_000;
const SPOOLS = Object.fromEntries(FRAMEWORKS.map((framework) => [framework, `${framework}.db`]));

/** Whether a receiver was up and failed the attempt. The other failures are a killed receiver and a sender that hangs up. */
const turnedAway = (result) => result !== "no answer" && !acknowledged(result);

const countCause = ({ causes }, why) => causes.set(why, (causes.get(why) ?? 0) + 1);

function noteTimeout({ cluster, receivers, counts }, slot, stage) {
  const framework = FRAMEWORKS[slot];
  countCause(counts, `timed out at ${framework}: ${stage}`);
  function inSpool() {
    try {
      return cluster.spoolOf(framework)?.waiting() ?? 0;
    } catch {
      // A file that stays locked must not end the run.
      return "an unknown number";
    }
  }
  counts.spells.add(
    framework,
    () =>
      `It started ${ago(receivers[slot].readyAt)}, and had ${inSpool()} in its spool. The last outage: ${ago(counts.outageAt)}.`,
  );
}

async function sendAll({ cluster, receivers, history, counts, eventOf, total, seed, rate }) {
  const random = seeded(seed);
  const underWay = new Set();
  async function send(n, afterMs) {
    const own = seeded(random.whole(2 ** 31));
    const event = eventOf(n);
    const items = itemsWith(event, eventOf);
    if (afterMs) await sleep(afterMs);
    const results = await deliver(event.sender, `d${n}`, () => {
      const slot = own.pick(...receivers.keys());
      const { child, port } = receivers[slot];
      const hangUpMs = own.chance(0.03) ? own(40) : undefined;
      // A dead receiver's port may be given to another program, so nothing is sent there.
      return {
        port: child.killed ? undefined : port,
        hangUpMs,
        onTimeout: (stage) => noteTimeout({ cluster, receivers, counts }, slot, stage),
        tenant: event.tenant,
        agent: cluster.agent,
        body: event.sender === "meta" ? batchOf(items) : bodyOf(event.sender, event),
      };
    });
    counts.requests += results.length;
    if (items.length > 1) counts.batches += results.length;
    if (results.some(acknowledged)) for (const item of items) history.acknowledged[item.n] = 1;
    counts.turnedAway += results.filter(turnedAway).length;
    return results;
  }
  async function sendCopies(n, delays) {
    const results = (await Promise.all(delays.map((afterMs) => send(n, afterMs)))).flat();
    if (!results.some(acknowledged) && results.some(turnedAway)) counts.givenUpOnReceiver++;
  }
  const startedAt = Date.now();
  for (let n = 0, dueAt = 0; n < total; n++) {
    while (underWay.size >= MAX_UNDER_WAY || counts.backlog > rate * MAX_BACKLOG_SECONDS) await sleep(10);
    // Time that was spent waiting is not made up for in a burst.
    dueAt = Math.max(dueAt + 1000 / rate, Date.now() - startedAt - 100);
    if (startedAt + dueAt > Date.now()) await sleep(startedAt + dueAt - Date.now());
    const delays = [0, ...(random.chance(0.2) ? [random(20)] : []), ...(random.chance(0.1) ? [random(10_000)] : [])];
    const sending = sendCopies(n, delays).then(() => underWay.delete(sending));
    underWay.add(sending);
    counts.sent++;
  }
  counts.rate = Math.round((total * 1000) / Math.max(Date.now() - startedAt, (total / rate) * 1000));
  await Promise.all(underWay);
}

async function watchBacklog({ cluster, counts, total }) {
  while (counts.sent < total) {
    counts.backlog = await cluster.unfinished().catch(() => 0);
    await sleep(500);
  }
}

/**
 * Each kind of fault comes once in each of its periods, for as long as deliveries are being sent. Time is told by the count of
 * those, so that a slow machine gets the same faults as a fast one.
 */
function strikeAll({ cluster, kind, receivers, workers, history, counts, total, seed, rate, exactlyOnce }) {
  const spanMs = (total / rate) * 1000;
  async function until(atMs) {
    while (counts.sent < Math.min(total, (atMs / 1000) * rate)) await sleep(20);
  }
  let kinds = 0;
  async function every(periodMs, strike) {
    const random = seeded(seed + 1000 * ++kinds);
    for (let from = 0; from === 0 || counts.sent < total; from += periodMs) {
      await until(from + random(Math.min(periodMs, spanMs) / 2));
      await strike(random);
      await until(from + periodMs);
    }
  }
  // A long run has fewer outages than their period would give. Postgres forgets at each crash what needs vacuuming.
  return Promise.all([
    every(Math.max(4000, spanMs / 50), async (random) => {
      const slot = random.whole(receivers.length);
      await receivers[slot].kill();
      counts.receiverKills++;
      receivers[slot] = await cluster.startReceiver(FRAMEWORKS[slot]);
    }),
    // The first worker is never killed, so that its heap shows the whole run.
    every(Math.max(4000, spanMs / 50), async (random) => {
      const slot = 1 + random.whole(workers.length - 1);
      await ask(workers[slot], "busy", 1000);
      await sleep(random(30));
      await workers[slot].kill();
      history.faults.push({ pid: workers[slot].child.pid, from: Date.now(), to: Date.now() });
      counts.workerKills++;
      workers[slot] = await cluster.startWorker();
    }),
    every(Math.max(30_000, spanMs / 12), async () => {
      const { child } = workers[0];
      await ask(workers[0], "busy", 1000);
      const from = Date.now();
      child.kill("SIGSTOP");
      await sleep(FROZEN_MS);
      child.kill("SIGCONT");
      // On SQLite it may have been frozen with the write lock, which stops every process.
      history.faults.push({ pid: kind === "sqlite" ? undefined : child.pid, from, to: Date.now() });
      counts.freezes++;
    }),
    every(Math.max(15_000, spanMs / 5), async (random) => {
      await cluster.backend.crash();
      const from = Date.now();
      counts.outageAt = from;
      await sleep(500 + random(2500));
      await cluster.backend.start();
      history.faults.push({ from, to: Date.now() });
      counts.outages++;
    }),
    every(100, async (random) => {
      const inbox = random.pick(...Object.values(cluster.inboxes));
      const { events } = await inbox.find({ state: "handled" }, { limit: 20 }).catch(() => ({ events: [] }));
      if (events.length === 0) return;
      const { ref, event } = random.pick(...events);
      // Its body may have been pruned.
      if (!event) return;
      const { n } = planIn(event);
      try {
        const replayed = await inbox.replay({ ref, state: "handled" });
        history.replays[n] += replayed;
        counts.replays += replayed;
      } catch {
        history.unsure[n]++;
      }
    }),
    every(3000, async (random) => {
      const [inbox, tenant] = [random.pick(...Object.values(cluster.inboxes)), random.pick(...TENANTS.slice(1))];
      await inbox.pause({ tenant }).then(
        () => counts.pauses++,
        () => {},
      );
      await sleep(random(2000));
      while (
        await inbox.resume({ tenant }).then(
          () => false,
          () => true,
        )
      )
        await sleep(200);
    }),
    // Without completeIn an unfinished event may have written already, which the audit of the order could not allow for.
    exactlyOnce &&
      every(500, async (random) => {
        const inbox = random.pick(...Object.values(cluster.inboxes));
        const [change, state] = [random.pick("discard", "erase"), random.pick("waiting", "retrying")];
        const { events } = await inbox.find({ state }, { limit: 20 }).catch(() => ({ events: [] }));
        const target = random.pick(
          ...events.filter(({ event }) => !history.replays[planIn(event).n] && !history.unsure[planIn(event).n]),
        );
        if (!target) return;
        history.withdrawn[planIn(target.event).n] = 1;
        const changed = await inbox[change]({ ref: target.ref, state }).catch(() => undefined);
        if (changed === 0) history.withdrawn[planIn(target.event).n] = 0;
        counts.withdrawn += changed ?? 0;
      }),
  ]);
}

/** Prints the heap of the worker that is never killed, after a collection, and the size of the inbox's tables and indexes. */
async function sample({ cluster, workers, counts, startedAt }) {
  const heap = await ask(workers[0], "heap", 2 * FROZEN_MS);
  const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
  const tables = await Promise.all([cluster.size(), cluster.unfinished()]).then(
    ([{ events, bytes }, unfinished]) => `${unfinished} unfinished, ${events} kept, tables ${megabytes(bytes)}`,
    (error) => `no figures from the database (${error.message})`,
  );
  const heaps = `worker's heap ${heap ? megabytes(heap) : "unknown"}, harness's ${megabytes(process.memoryUsage().heapUsed)}`;
  console.log(`  ${Math.round((Date.now() - startedAt) / 1000)} s: ${counts.sent} sent, ${tables}, ${heaps}`);
}

async function sampleAll(run) {
  const points = Math.min(10, Math.floor(run.total / run.rate / 10));
  for (let point = 1; point <= points; point++) {
    while (run.counts.sent < (run.total * point) / points) await sleep(100);
    await sample(run);
  }
}

/** Gives how many events are unfinished or in a spool, once that is none or has stopped falling. */
async function drain(cluster) {
  let [least, fellAt] = [Infinity, Date.now()];
  while (least > 0 && Date.now() - fellAt < STUCK_AFTER_MS) {
    const unfinished = await cluster.unfinished().catch(() => Infinity);
    if (unfinished < least) [least, fellAt] = [unfinished, Date.now()];
    await sleep(250);
  }
  return least;
}

export async function runOnInbox(kind, { total, seed, rate = Math.min(150, total / 6), retentionMs, exactlyOnce }) {
  const concurrency = Math.min(100, Math.max(10, Math.ceil(rate / 3)));
  const cluster = await startInboxCluster(kind, {
    exactlyOnce,
    seed,
    toleranceMs: retentionMs / 2,
    inbox: { retentionMs, keepBodyMs: Math.min(10_000, retentionMs), withBatches: true },
    withTenants: true,
    notesRefusals: true,
    connections: CONNECTIONS,
    work: { concurrency },
    workOf: {
      deskcomm: { concurrencyPerTenant: Math.ceil(concurrency * 0.8) },
      zazz: { burst: { quietMs: 300, maxEvents: 10 } },
    },
    ...(kind === "postgres" && { spools: SPOOLS }),
  });
  try {
    const [receivers, workers] = await Promise.all([
      Promise.all(FRAMEWORKS.map(cluster.startReceiver)),
      Promise.all(Array.from({ length: 3 }, cluster.startWorker)),
    ]);
    const history = newHistory(total);
    const eventOf = eventsOf({ total, seed, withBatches: true });
    const startedAt = Date.now();
    const counts = {
      sent: 0,
      requests: 0,
      batches: 0,
      turnedAway: 0,
      causes: new Map(),
      spells: timeoutSpells(startedAt),
      givenUpOnReceiver: 0,
      receiverKills: 0,
      workerKills: 0,
      freezes: 0,
      outages: 0,
      replays: 0,
      pauses: 0,
      withdrawn: 0,
    };
    const run = {
      cluster,
      kind,
      receivers,
      workers,
      history,
      counts,
      eventOf,
      total,
      seed,
      rate,
      startedAt,
      exactlyOnce,
    };
    await Promise.all([sendAll(run), watchBacklog(run), strikeAll(run), sampleAll(run)]);
    const unfinished = await drain(cluster);
    const seconds = Math.round((Date.now() - startedAt) / 1000);
    await sample(run);
    // A handler that was replaced may still be running, and its write must not come between the audit's two readings.
    await Promise.all(workers.map(({ kill }) => kill()));

    const found = await auditInbox(history, {
      eventOf,
      exactlyOnce,
      writes: cluster.writes,
      handled: () => cluster.noted("handled"),
    });
    const bursts = await auditBursts(history, eventOf, cluster.noted("burst"));
    let takenOver = 0;
    for await (const _ of cluster.noted("taken over")) takenOver++;
    for await (const { why } of cluster.noted("refused")) countCause(counts, why);
    for (const [why, count] of counts.causes) console.log(`  ${count} × ${why}`);
    for (const line of counts.spells.lines()) console.log(`  ${line}`);
    const figures = {
      "sent a second": counts.rate,
      "seconds to the last event": seconds,
      requests: counts.requests,
      "requests of several items": counts.batches,
      "requests refused or timed out": counts.turnedAway,
      "requests spooled": cluster.everSpooled(),
      "receivers killed": counts.receiverKills,
      "workers killed": counts.workerKills,
      "workers frozen": counts.freezes,
      outages: counts.outages,
      replays: counts.replays,
      "discarded or erased": counts.withdrawn,
      "tenants paused": counts.pauses,
      bursts: bursts.bursts,
      "bursts of several": bursts.ofSeveral,
      "bursts that gained a member": bursts.changed,
      "tries taken over": takenOver,
      "given up": found.givenUp,
      "given up while a receiver was up": counts.givenUpOnReceiver,
      "ran with late": found.late,
      "handled twice": found.twice,
      "twice, with no fault": found.unexplained,
      "acknowledged, unhandled": found.lost,
      "replayed, unhandled": found.lostReplays,
      "out of order without late": found.outOfOrder,
      "late, but in order": found.wronglyLate,
      "left unfinished": unfinished,
    };
    return { figures, crashes: cluster.crashes(), failed: found.failed || bursts.changed > 0 || unfinished > 0 };
  } finally {
    await cluster.stop();
  }
}

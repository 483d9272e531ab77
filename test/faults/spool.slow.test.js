// Three receivers with spools and two workers, each a process, reach Postgres through a relay while it has a bad day.
import { setTimeout as sleep } from "node:timers/promises";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, onTestFinished, test } from "vitest";
import { captureLog } from "../support/control.js";
import { endpointOf, QUIET, STORED } from "../support/inbox.js";
import { longTransaction } from "../support/long-transaction.js";
import { describeWith } from "../support/needs.js";
import { fromDeskcomm, fromZazz } from "../support/senders.js";
import { switchingRelay } from "../support/switching-relay.js";
import { FRAMEWORKS } from "./cluster.js";
import { acknowledged } from "./deliver.js";
import { auditInbox, newHistory } from "./inbox-audit.js";
import { ask, startInboxCluster } from "./inbox-cluster.js";
import { bodyOf, openInboxes } from "./open-inboxes.js";
import { pacedLoad } from "./paced-load.js";
import { eventsOf } from "./planned-events.js";

const RATE = 100;
const ANSWER_MS = 2000;
const OUTAGE_MS = 120_000;
/** Deliveries go on for this long after a failover, which outlasts the time limits on its silent connections. */
const AFTER_FAILOVER_MS = 20_000;
const BACKLOG = 100_000;
/** Holding the backlog's rows would take several times as much. */
const HEAP_GROWTH_BYTES = 10_000_000;
const PATIENTLY = { timeout: 240_000, interval: 250 };
const LONG = { timeout: 600_000 };

const OWN_FILES = { express: "express.db", fastify: "fastify.db", hono: "hono.db" };
const SETTINGS = {
  exactlyOnce: true,
  dropsIds: true,
  // This is the guide's pool.
  pool: { connectionTimeoutMillis: 5000 },
  // A handler's own transaction can hang on a silent connection, and holds up its subject until this limit.
  work: { maxHandlerMs: 15_000 },
  backoffMs: 100,
};

const plannedEvent = eventsOf({ total: BACKLOG, seed: 1 });
/** Every other event has no id. */
const eventOf = (n) => ({ ...plannedEvent(n), hasNoId: n % 2 === 1 });

async function startSystem(spools) {
  const cluster = await startInboxCluster("postgres", { ...SETTINGS, spools });
  onTestFinished(cluster.stop);
  const relay = await switchingRelay(cluster.backend.port);
  onTestFinished(relay.stop);
  /** Postgres lists a process's sessions under the name in its URL. */
  const urlFor = (name) => `postgres://postgres@127.0.0.1:${relay.port}/postgres?application_name=${name}`;
  const startReceiver = (framework) => cluster.startWith({ framework, url: urlFor(framework) });
  const receivers = [];
  const receiverOn = (framework) => receivers[FRAMEWORKS.indexOf(framework)];

  return {
    cluster,
    relay,
    urlFor,
    receiverOn,
    /** Starts the processes, and then deliveries from the event `first` on. */
    async startLoad(first = 0) {
      const workers = [1, 2].map(() => cluster.startWith({ url: urlFor("worker") }));
      receivers.push(...(await Promise.all(FRAMEWORKS.map(startReceiver))));
      await Promise.all(workers);
      const load = pacedLoad({ agent: cluster.agent, receivers, eventOf: (turn) => eventOf(first + turn), rate: RATE });
      onTestFinished(load.stop);
      return load;
    },
    async restart(framework) {
      receivers[FRAMEWORKS.indexOf(framework)] = await startReceiver(framework);
    },
    untilWorking: () => expect.poll(() => cluster.entries("handled").length, PATIENTLY).toBeGreaterThan(RATE),
    untilSpoolsAreEmpty: () => expect.poll(cluster.inSpools, PATIENTLY).toBe(0),
  };
}

/** How many events without an id are both in Postgres and in that spool. Only their key keeps a move from doubling them. */
async function storedTwiceOver(cluster, framework) {
  const stored = await cluster.query("SELECT key_hash FROM hooklatch_inbox_events WHERE id IS NULL");
  const spooled = new Set(cluster.spoolOf(framework).keysWithoutId());
  return stored.filter(({ key_hash }) => spooled.has(key_hash)).length;
}

/** A killed receiver gives no answer, and its sender tries again. Every answer that does come must be a quick success. */
function expectQuickAcknowledgements(deliveries) {
  const failed = deliveries.filter(
    ({ results }) => !acknowledged(results.at(-1)) || results.slice(0, -1).some((result) => result !== "no answer"),
  );
  expect.soft(failed.slice(0, 10), `${failed.length} deliveries were given up, refused or timed out`).toEqual([]);
  const slowest = deliveries.reduce((one, other) => (other.ms > one.ms ? other : one));
  const slowestMs = Math.round(slowest.ms);
  expect.soft(slowestMs, `the slowest answer in ms, to event ${slowest.event.n}`).toBeLessThan(ANSWER_MS);
  return `${deliveries.length} deliveries, the slowest answered in ${slowestMs} ms`;
}

/** An event without an id is new each time that it is sent, so an attempt that lost its answer may have stored one more. */
const excusedCopies = ({ event, sent }) => (event.hasNoId ? Math.max(0, sent - 1) : 0);

async function expectEachHandledOnce(cluster, deliveries) {
  await expect.poll(cluster.unfinished, PATIENTLY).toBe(0);
  const history = newHistory(deliveries.length);
  history.acknowledged.set(deliveries.map(({ results }) => results.some(acknowledged)));
  history.unsure.set(deliveries.map(excusedCopies));
  const found = await auditInbox(history, {
    eventOf,
    exactlyOnce: true,
    writes: cluster.writes,
    handled: () => cluster.noted("handled"),
  });
  expect(found).toMatchObject({ givenUp: 0, lost: 0, twice: 0, outOfOrder: 0, wronglyLate: 0, failed: false });
  expect(cluster.crashes()).toBe(0);
  const resent = deliveries.filter(excusedCopies).length;
  return `${cluster.everSpooled()} spooled, ${found.late} late, ${resent} without an id sent again by their sender`;
}

/** Has inboxes in this process spool the first events, while the relay refuses connections. */
async function fillSpool({ cluster, urlFor }, framework) {
  captureLog();
  const spool = new DatabaseSync(cluster.spoolOf(framework).file);
  const { inboxes, close } = await openInboxes("postgres", urlFor("filler"), { spool });
  const senders = {
    deskcomm: { sign: fromDeskcomm, endpoint: endpointOf(inboxes.deskcomm, QUIET) },
    zazz: { sign: fromZazz, endpoint: endpointOf(inboxes.zazz, QUIET) },
  };
  function send(n) {
    const event = plannedEvent(n);
    const { sign, endpoint } = senders[event.sender];
    return endpoint.send(sign({ id: `d${n}`, body: bodyOf(event.sender, event) }));
  }
  for (let from = 0; from < BACKLOG; from += 500) {
    const answers = await Promise.all(Array.from({ length: 500 }, (_, index) => send(from + index)));
    expect(answers.filter(({ text }) => text !== STORED.text)).toEqual([]);
  }
  spool.close();
  await close();
}

describeWith("postgres")("at 100 deliveries a second, a spool loses and doubles nothing", () => {
  test("through a 2-minute outage, with a receiver killed while it spools and one while it moves", LONG, async () => {
    const system = await startSystem({ express: "own.db", fastify: "shared.db", hono: "shared.db" });
    const { cluster, relay } = system;
    const load = await system.startLoad();
    await system.untilWorking();

    await cluster.backend.crash();
    relay.switchTo("refuse");
    const outage = sleep(OUTAGE_MS);
    for (const framework of ["hono", "express"]) {
      await sleep(OUTAGE_MS / 4);
      expect(cluster.spoolOf(framework).waiting()).toBeGreaterThan(0);
      await system.receiverOn(framework).kill();
      await system.restart(framework);
    }
    await outage;
    await cluster.backend.start();

    // A lock holds the first move until its receiver is dead. Postgres then commits rows that the file still has.
    const unlock = await longTransaction(cluster.backend.url, "LOCK hooklatch_inbox_events IN SHARE MODE");
    const storedBefore = await storedTwiceOver(cluster, "express");
    relay.switchTo(cluster.backend.port);
    const heldMoves = "SELECT FROM pg_stat_activity WHERE application_name = 'express' AND wait_event_type = 'Lock'";
    await expect.poll(() => cluster.query(heldMoves), PATIENTLY).not.toEqual([]);
    await system.receiverOn("express").kill();
    await unlock();
    await expect.poll(() => storedTwiceOver(cluster, "express"), PATIENTLY).toBeGreaterThan(storedBefore);
    await system.restart("express");

    await system.untilSpoolsAreEmpty();
    const deliveries = await load.stop();
    const answers = expectQuickAcknowledgements(deliveries);
    console.log(`The outage: ${answers}, ${await expectEachHandledOnce(cluster, deliveries)}.`);
  });

  test("through a failover that leaves connections silent, while new ones work", LONG, async () => {
    const system = await startSystem(OWN_FILES);
    const { cluster, relay } = system;
    const load = await system.startLoad();
    await system.untilWorking();

    // Postgres stalls first, so that it has writes to commit whose answers never arrive.
    cluster.backend.freeze();
    onTestFinished(cluster.backend.thaw);
    const spooledWithoutId = () => Math.min(...FRAMEWORKS.map((each) => cluster.spoolOf(each).keysWithoutId().length));
    await expect.poll(spooledWithoutId, PATIENTLY).toBeGreaterThan(0);
    relay.silenceAndSwitchTo(cluster.backend.port);
    const [silencedAt, aftermath] = [new Date(), sleep(AFTER_FAILOVER_MS)];
    cluster.backend.thaw();
    const inBoth = () => Promise.all(FRAMEWORKS.map((each) => storedTwiceOver(cluster, each)));
    await expect.poll(inBoth, PATIENTLY).not.toEqual([0, 0, 0]);
    // The old primary's sessions end with it, and so do their locks. The relay tells no client of that.
    await cluster.query(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
      WHERE application_name <> '' AND backend_start < '${silencedAt.toISOString()}'`);

    await system.untilSpoolsAreEmpty();
    const seconds = Math.round((Date.now() - silencedAt) / 1000);
    await aftermath;
    await system.untilSpoolsAreEmpty();
    const deliveries = await load.stop();
    const answers = expectQuickAcknowledgements(deliveries);
    const handled = await expectEachHandledOnce(cluster, deliveries);
    console.log(`The failover: ${answers}, ${handled}. The spools were first empty after ${seconds} s.`);
  });

  test("while it moves 100,000 events, with a level heap", LONG, async () => {
    const system = await startSystem(OWN_FILES);
    const { cluster, relay } = system;
    const spool = cluster.spoolOf("express");
    relay.switchTo("refuse");
    await fillSpool(system, "express");
    const load = await system.startLoad(BACKLOG);
    await expect.poll(spool.waiting, PATIENTLY).toBeGreaterThan(BACKLOG + RATE);

    const heapNow = () => ask(system.receiverOn("express"), "heap", PATIENTLY.timeout);
    const heaps = [await heapNow()];
    relay.switchTo(cluster.backend.port);
    const startedAt = performance.now();
    for (let tenths = 9; tenths >= 0; tenths--) {
      await expect.poll(spool.waiting, PATIENTLY).toBeLessThanOrEqual((BACKLOG * tenths) / 10);
      heaps.push(await heapNow());
    }
    const seconds = ((performance.now() - startedAt) / 1000).toFixed(1);
    const deliveries = await load.stop();
    const answers = expectQuickAcknowledgements(deliveries);
    const megabytes = heaps.map((bytes) => (bytes / 1e6).toFixed(1)).join(", ");
    console.log(
      `100,000 events were moved in ${seconds} s, beside ${answers}. The heap at each tenth, in MB: ${megabytes}.`,
    );
    expect(Math.max(...heaps) - heaps[0]).toBeLessThan(HEAP_GROWTH_BYTES);

    // Handling them all would take minutes, so the events are counted as they are stored.
    await system.untilSpoolsAreEmpty();
    const [stored] = await cluster.query(`SELECT count(*)::int AS copies,
      count(DISTINCT convert_from(body, 'UTF8')::json #>> '{plan,n}')::int AS events FROM hooklatch_inbox_events`);
    expect(stored.events).toBe(BACKLOG + deliveries.length);
    expect(stored.copies - stored.events).toBeLessThanOrEqual(deliveries.filter(excusedCopies).length);
    expect(cluster.crashes()).toBe(0);
  });
});

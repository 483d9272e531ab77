// Processes of the released version and of the present one share a database, under load, through a deploy and its rollback.
import { expect, onTestFinished, test } from "vitest";
import { longTransaction } from "../support/long-transaction.js";
import { describeWith } from "../support/needs.js";
import { releasedBuild, whyNoReleasedBuild } from "../support/released-build.js";
import { startPooler } from "../support/servers.js";
import { describeUnless } from "../support/skipping.js";
import { auditInbox, newHistory } from "./inbox-audit.js";
import { ask, startInboxCluster } from "./inbox-cluster.js";
import { openInboxes } from "./open-inboxes.js";
import { NEWEST_REVISION, revisionOf } from "./revision.js";
import { steadyLoad } from "./steady-load.js";

/** A phase lasts until each of its apps has received this many events and handled as many. */
const IN_EACH_PHASE = 60;
const PATIENTLY = { timeout: 90_000, interval: 100 };
const SETTINGS = { exactlyOnce: true, backoffMs: 10, work: { concurrency: 4, pollMs: 20 } };

/** There are few subjects, so that the versions take turns in each. Some events come after newer ones, and some fail at first. */
function planOf(n) {
  const happenedAt = 1000 + 2 * n - (n % 10 === 0 ? 401 : 0);
  return { subject: `lead ${n % 13}`, happenedAt, ms: 5, failsOnce: n % 17 === 0 };
}

// Each of these says how the apps connect (`appUrl`), and how the present `migrate()` does (`ownerUrl`).

const directly = ({ backend }) => ({ appUrl: backend.url, ownerUrl: backend.url });

async function throughPooler({ backend }) {
  const pooler = await startPooler(backend);
  onTestFinished(pooler.stop);
  return { appUrl: pooler.url, ownerUrl: pooler.url };
}

/** The role gets its rights once, on what the released version has created. */
async function asRoleThatMayNotCreate({ backend, query }) {
  await query(`CREATE ROLE app LOGIN;
    REVOKE ALL ON SCHEMA public FROM PUBLIC;
    GRANT USAGE ON SCHEMA public TO app;
    GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO app;
    GRANT USAGE ON ALL SEQUENCES IN SCHEMA public TO app`);
  return { appUrl: backend.url.replace("postgres@", "app@"), ownerUrl: backend.url, appsMayNotCreate: true };
}

/** An app is a receiver and a worker, each in a process of its own. */
async function startApp(cluster, name, settings) {
  const [receiver, worker] = await Promise.all([
    cluster.startWith({ ...settings, framework: "express" }),
    cluster.startWith(settings),
  ]);
  return {
    name,
    receiver,
    handled: () => cluster.entries("handled").filter(({ pid }) => pid === worker.child.pid).length,
    async stop() {
      expect(await ask(worker, "stop", PATIENTLY.timeout), `${name} stops its worker`).toBe(true);
      await Promise.all([receiver.kill(), worker.kill()]);
    },
  };
}

/** Spreads the load over these apps, and waits until each has done its share. A refusal ends the wait, and the test. */
async function runPhase(load, phase, apps) {
  await load.sendTo(apps.map(({ receiver }) => receiver));
  const [startedAt, handledBefore] = [performance.now(), apps.map((app) => app.handled())];
  const shortfalls = () =>
    apps
      .map(({ name, receiver, handled }, index) => ({
        name,
        received: load.storedBy(receiver, startedAt),
        handled: handled() - handledBefore[index],
      }))
      .filter(({ received, handled }) => Math.min(received, handled) < IN_EACH_PHASE);
  await expect.poll(() => (load.refused().length ? [] : shortfalls()), { ...PATIENTLY, message: phase }).toEqual([]);
  expect(load.refused(), `deliveries refused ${phase}`).toEqual([]);
}

async function deployAndRollBack(kind, connect) {
  const build = await releasedBuild();
  const cluster = await startInboxCluster(kind, { ...SETTINGS, build });
  onTestFinished(cluster.stop);
  const { appUrl: url, ownerUrl, appsMayNotCreate } = await connect(cluster);
  const owner = await openInboxes(kind, ownerUrl);
  onTestFinished(() => void owner.close());
  const startOld = () => startApp(cluster, "the released app", { url, build, migrates: true });
  const startNew = (migrates) => startApp(cluster, "the present app", { url, build: undefined, migrates });

  const old = await startOld();
  const load = steadyLoad(cluster.agent, [old.receiver], planOf);
  onTestFinished(load.stop);
  await runPhase(load, "before the deploy", [old]);

  // The present app migrates at its first use. On SQLite, that is one commit among the others. On Postgres, a reader keeps it
  // waiting for a whole phase, and then migrate() for another.
  const endReading =
    kind === "postgres" ? await longTransaction(cluster.backend.url, "SELECT FROM hooklatch_inbox_lanes") : undefined;

  // An app that may not create can call `migrate()` already, since that must pass and leave the tables as they are.
  const early = await startNew(appsMayNotCreate);
  await runPhase(load, "before migrate()", [old, early]);
  const earlyRevision = endReading ? "unrecorded" : NEWEST_REVISION;
  expect(await revisionOf(kind, cluster.query), "the revision before migrate()").toBe(earlyRevision);

  await Promise.all([
    owner.inboxes.deskcomm.migrate(),
    runPhase(load, "during migrate()", [old, early]).then(endReading),
  ]);
  expect.soft(await revisionOf(kind, cluster.query), "the revision after migrate()").toBe(NEWEST_REVISION);

  const later = await startNew(true);
  await runPhase(load, "after migrate()", [old, early, later]);

  const restarted = await startOld();
  await load.sendTo([restarted.receiver]);
  await Promise.all([old, early, later].map((app) => app.stop()));
  await runPhase(load, "after the rollback", [restarted]);

  await load.stop();
  expect(load.refused()).toEqual([]);
  await expect.poll(cluster.unfinished, PATIENTLY).toBe(0);
  await restarted.stop();
  const history = newHistory(load.answers.length);
  history.acknowledged.fill(1);
  const found = await auditInbox(history, {
    eventOf: planOf,
    exactlyOnce: true,
    writes: cluster.writes,
    handled: () => cluster.noted("handled"),
  });
  expect(found).toMatchObject({ lost: 0, twice: 0, outOfOrder: 0, wronglyLate: 0, failed: false });
  expect(cluster.crashes()).toBe(0);
}

describeUnless(whyNoReleasedBuild())(
  "a rolling deploy and its rollback refuse, lose, double and reorder nothing",
  () => {
    test("on SQLite", () => deployAndRollBack("sqlite", directly));

    describeWith("postgres")("on Postgres", () => {
      test("directly", () => deployAndRollBack("postgres", directly));
      test("as a role that may not create", () => deployAndRollBack("postgres", asRoleThatMayNotCreate));

      describeWith("pgbouncer")("through pgbouncer", () => {
        test("in transaction mode", () => deployAndRollBack("postgres", throughPooler));
      });
    });
  },
);

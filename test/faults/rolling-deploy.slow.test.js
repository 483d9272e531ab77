// The released version receives and works on Postgres, under load, while the present one starts and migrates. The code is then
// rolled back, and forward again.
import { LATEST_REVISION } from "hooklatch/inbox/internal";
import { expect, onTestFinished, test } from "vitest";
import { describeWith } from "../support/needs.js";
import { releasedBuild, whyNoReleasedBuild } from "../support/released-build.js";
import { startPooler } from "../support/servers.js";
import { describeUnless } from "../support/skipping.js";
import { auditInbox, newHistory } from "./inbox-audit.js";
import { startInboxCluster } from "./inbox-cluster.js";
import { openInboxes } from "./open-inboxes.js";
import { revisionOf } from "./revision.js";
import { steadyLoad } from "./steady-load.js";

/** A phase lasts until each of its receivers has stored this many events, and its worker has handled as many. */
const IN_EACH_PHASE = 60;
const PATIENTLY = { timeout: 90_000, interval: 100 };
const SETTINGS = { exactlyOnce: true, backoffMs: 10, work: { concurrency: 8, pollMs: 20, leaseMs: 2000 } };

/**
 * There are few subjects, so that both versions work in each. Some events come after newer ones, some fail at first, and some are
 * slow, so that tries are under way during the migration.
 */
function planOf(n) {
  const happenedAt = 1000 + 2 * n - (n % 10 === 0 ? 401 : 0);
  return { subject: `lead ${n % 13}`, happenedAt, ms: n % 20 === 0 ? 500 : 5, failsOnce: n % 17 === 0 };
}

// Each of these says how the apps connect. If they may not migrate, `ownerUrl` is for the `migrate()` that comes before the deploy.

const directly = ({ backend }) => ({ appUrl: backend.url });

async function throughPooler({ backend }) {
  const pooler = await startPooler(backend);
  onTestFinished(pooler.stop);
  return { appUrl: pooler.url };
}

/** The role gets its rights once, on what the released version has created. */
async function asRoleThatMayNotCreate({ backend, query }) {
  await query(`CREATE ROLE app LOGIN;
    REVOKE ALL ON SCHEMA public FROM PUBLIC;
    GRANT USAGE ON SCHEMA public TO app;
    GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO app;
    GRANT USAGE ON ALL SEQUENCES IN SCHEMA public TO app`);
  return { appUrl: backend.url.replace("postgres@", "app@"), ownerUrl: backend.url };
}

/** An app is a receiver and a worker, each in a process of its own. Its worker starts when `work` is called. */
async function startApp(cluster, settings) {
  const receiver = await cluster.startWith({ ...settings, framework: "express" });
  let worker;
  return {
    receiver,
    async work() {
      worker = await cluster.startWith(settings);
    },
    handled: () => cluster.entries("handled").filter(({ pid }) => pid === worker.child.pid).length,
    stop: () => Promise.all([receiver.kill(), worker.kill()]),
  };
}

/** Spreads the load over these apps, and waits until each has done its share. A refusal ends the wait, and the test. */
async function runPhase(load, phase, apps, working) {
  await load.sendTo(apps.map(({ receiver }) => receiver));
  const startedAt = performance.now();
  const handledBefore = working?.handled();
  const isOver = () =>
    apps.every(({ receiver }) => load.storedBy(receiver, startedAt) >= IN_EACH_PHASE) &&
    (!working || working.handled() - handledBefore >= IN_EACH_PHASE);
  await expect.poll(() => load.refused().length > 0 || isOver(), { ...PATIENTLY, message: phase }).toBe(true);
  expect(load.refused(), `deliveries refused ${phase}`).toEqual([]);
}

async function migrateAsOwner(url) {
  const owner = await openInboxes("postgres", url);
  await owner.inboxes.deskcomm.migrate().finally(owner.close);
}

async function deployAndRollBack(connect) {
  const build = await releasedBuild();
  const cluster = await startInboxCluster("postgres", { ...SETTINGS, build });
  onTestFinished(cluster.stop);
  const { appUrl: url, ownerUrl } = await connect(cluster);
  const startReleased = () => startApp(cluster, { url, build, migrates: true });
  const startPresent = () => startApp(cluster, { url, build: undefined });

  const [released, present] = await Promise.all([startReleased(), startPresent()]);
  await released.work();
  const load = steadyLoad([released.receiver], planOf);
  onTestFinished(load.stop);
  await runPhase(load, "before the deploy", [released], released);
  expect(await revisionOf("postgres", cluster.query), "the revision before the deploy").toBe(2);

  if (ownerUrl) await migrateAsOwner(ownerUrl);
  await Promise.all([load.sendTo([released.receiver, present.receiver]), present.work()]);
  await runPhase(load, "during the deploy", [released, present], present);
  expect(await revisionOf("postgres", cluster.query), "the revision after the deploy").toBe(LATEST_REVISION);

  const restarted = await startReleased();
  await restarted.work();
  await load.sendTo([restarted.receiver]);
  await Promise.all([released.stop(), present.stop()]);
  await runPhase(load, "after the rollback", [restarted]);

  const last = await startPresent();
  await last.work();
  await runPhase(load, "after the second deploy", [restarted, last], last);
  await load.stop();
  const unfinished = "SELECT ref FROM hooklatch_inbox_states WHERE state <> 'handled'";
  await expect.poll(() => cluster.query(unfinished), PATIENTLY).toEqual([]);

  const history = newHistory(load.answers.length);
  history.acknowledged.fill(1);
  const found = await auditInbox(history, {
    eventOf: planOf,
    exactlyOnce: true,
    writes: cluster.writes,
    handled: () => cluster.noted("handled"),
  });
  expect(load.refused()).toEqual([]);
  expect(found).toMatchObject({ lost: 0, twice: 0, outOfOrder: 0, wronglyLate: 0, failed: false });
  expect(restarted.handled(), "what the released version has handled after the rollback").toBe(0);
  expect(cluster.crashes()).toBe(0);
}

describeUnless(whyNoReleasedBuild())("a deploy and its rollback refuse, lose, double and reorder nothing", () => {
  describeWith("postgres")("on Postgres", () => {
    test("with no call of migrate()", () => deployAndRollBack(directly));
    test("as a role that may not create", () => deployAndRollBack(asRoleThatMayNotCreate));

    describeWith("pgbouncer")("through pgbouncer", () => {
      test("in transaction mode", () => deployAndRollBack(throughPooler));
    });
  });
});

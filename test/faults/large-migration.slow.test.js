// The present `migrate()` runs on the released version's tables, while that version receives. These tests check what keeps a
// migration short at any size. `npm run bench -- migration` times it.
import { setTimeout as sleep } from "node:timers/promises";
import { postgresInbox } from "hooklatch/inbox";
import { LATEST_REVISION } from "hooklatch/inbox/internal";
import { deskcomm } from "hooklatch/providers";
import { describe, expect, onTestFinished, test } from "vitest";
import { connectPostgres } from "../support/clients.js";
import { aboutLead, endpointOf } from "../support/inbox.js";
import { longTransaction } from "../support/long-transaction.js";
import { describeWith, shared } from "../support/needs.js";
import { whyNoReleasedBuild } from "../support/released-build.js";
import { describeUnless } from "../support/skipping.js";
import { startBeforeMigration } from "./before-migration.js";
import { revisionOf } from "./revision.js";

const LARGE = { events: 1_000_000 };
const SMALL = { events: 1000 };
const PATIENTLY = { timeout: 90_000, interval: 20 };

/** Where the large tables and the indexes of events and states are stored. A table that is rewritten gets another place. */
const PLACES = {
  postgres: `SELECT relname AS name, relfilenode AS place FROM pg_class
    WHERE relname IN ('hooklatch_inbox_events', 'hooklatch_inbox_states', 'hooklatch_inbox_lanes')
      OR oid IN (SELECT indexrelid FROM pg_index
        WHERE indrelid IN ('hooklatch_inbox_events'::regclass, 'hooklatch_inbox_states'::regclass))
    ORDER BY name`,
  sqlite: `SELECT name, rootpage AS place FROM sqlite_master
    WHERE tbl_name IN ('hooklatch_inbox_events', 'hooklatch_inbox_states')
    ORDER BY name`,
};

/** Waits until each of the receivers has stored that many more deliveries, and fails at the first one that is refused. */
async function expectReceipts(receivers, load, count) {
  await load.sendTo(receivers);
  const startedAt = performance.now();
  const isOver = () => load.refused().length > 0 || receivers.every((one) => load.storedBy(one, startedAt) >= count);
  await expect.poll(isOver, PATIENTLY).toBe(true);
  expect(load.refused(), "refused deliveries").toEqual([]);
}

/** Runs `migrate(load)` under load, and checks what must hold after any migration. */
async function expectLightMigration(kind, tables, size, migrate) {
  const before = await tables.query(PLACES[kind]);
  expect(before.map(({ name }) => name)).toContain("hooklatch_inbox_states_unfinished");
  const load = tables.startLoad();
  onTestFinished(load.stop);
  await expectReceipts([tables.released], load, 20);
  await migrate(load);
  await expectReceipts([tables.released, tables.present], load, 20);
  await load.stop();

  expect(load.refused(), "refused deliveries").toEqual([]);
  // These indexes hold only the events that are unfinished or in a burst.
  const isLarge = ({ name }) => !/_states_(burst|unfinished|in_line)$/.test(name);
  const after = await tables.query(PLACES[kind]);
  expect(after.filter(isLarge), "the large tables and their indexes").toEqual(before.filter(isLarge));
  expect(await tables.query("SELECT ref FROM hooklatch_inbox_states WHERE history LIKE '%params%' LIMIT 1")).toEqual(
    [],
  );
  const [{ events }] = await tables.query("SELECT count(*) AS events FROM hooklatch_inbox_states");
  expect(Number(events)).toBe(size.events + load.answers.length);
  expect(await revisionOf(kind, tables.query), "the revision after migrate()").toBe(LATEST_REVISION);
}

function migratesLightly(kind, size) {
  const tables = shared(() => startBeforeMigration(kind, size));
  test("it refuses no receipt, rewrites no large table, and builds no large index on events or states", () =>
    expectLightMigration(kind, tables, size, tables.migrate));
}

describeUnless(whyNoReleasedBuild())("migrate() on the released version's tables", () => {
  describe("on SQLite", () => migratesLightly("sqlite", SMALL));
  describeWith("postgres")("with a million events on Postgres", () => migratesLightly("postgres", LARGE));

  describeWith("postgres")("beside a long transaction", () => {
    test("an event that the earlier tables cannot hold whole waits, and is then found by each of its person's ids", async () => {
      const tables = await startBeforeMigration("postgres", SMALL);
      onTestFinished(tables.stop);
      const pool = connectPostgres(tables.url);
      onTestFinished(() => pool.end());
      const about = ({ id }) => ({ person: id === "whole" ? ["first", "second"] : undefined });
      const inbox = postgresInbox(pool, { name: "people", provider: deskcomm(), about });
      const { send } = endpointOf(inbox);
      const endTransaction = await longTransaction(tables.url, "SELECT count(*) FROM hooklatch_inbox_lanes");
      const sendUntilStored = async (id) => {
        while ((await send(aboutLead(id, id))).status !== 200);
      };

      await sendUntilStored("plain");
      const sending = sendUntilStored("whole");
      await Promise.race([sending, sleep(500)]);
      await endTransaction();
      await sending;
      expect(await inbox.count({ person: "second" })).toBe(1);
    });

    test.each([
      ["read", "SELECT count(*) FROM hooklatch_inbox_lanes"],
      [
        "written",
        "UPDATE hooklatch_inbox_lanes SET version = version + 1 WHERE lane = (SELECT min(lane) FROM hooklatch_inbox_lanes)",
      ],
    ])("it waits for one that has %s the lanes, and both versions go on receiving", async (_what, statement) => {
      const tables = await startBeforeMigration("postgres", SMALL);
      onTestFinished(tables.stop);
      const waitingForLanes = `SELECT 1 FROM pg_locks WHERE relation = 'hooklatch_inbox_lanes'::regclass AND NOT granted`;

      await expectLightMigration("postgres", tables, SMALL, async (load) => {
        const endTransaction = await longTransaction(tables.url, statement);
        let state = "waiting";
        const migrating = tables.migrate().then(
          () => (state = "finished"),
          (error) => (state = `failed: ${error.message}`),
        );
        const hasAsked = async () => state !== "waiting" || (await tables.query(waitingForLanes)).length > 0;
        await expect.poll(hasAsked, PATIENTLY).toBe(true);
        await expectReceipts([tables.released, tables.present], load, 100);
        expect.soft(state, "migrate(), while the transaction is open").toBe("waiting");

        await endTransaction();
        expect(await migrating, "migrate(), once the transaction has ended").toBe("finished");
      });
    });
  });
});

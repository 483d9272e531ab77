import { verify } from "hooklatch";
import { deskcomm } from "hooklatch/providers";
import { checkStore } from "hooklatch/testing";
import { describe, expect, test } from "vitest";
import { TARGETS } from "./apps.js";
import { gate, watchedStore } from "./control.js";
import { DUPLICATE, HANDLED } from "./http.js";
import { fromDeskcomm, SECRET } from "./senders.js";

let tables = 0;

/** `expiredRows`, for Postgres. */
export const expiredRowsSql = (table, count) =>
  `INSERT INTO "${table}" (key, expires_at) SELECT 'old' || i, 'epoch' FROM generate_series(1, ${count}) i`;

/**
 * What holds for Postgres and SQLite alike. `open()` gives a database with `store(options)`, `query(sql)`,
 * `transaction(work)`, `outside` (a connection with no transaction) and `expiredRows(table, count)`.
 */
export function sqlSuite(open) {
  async function migrated() {
    const [db, table] = [await open(), `Ids_${++tables}`];
    const store = db.store({ table });
    await store.migrate();
    const count = async (name = table) => Number((await db.query(`SELECT count(*) AS n FROM "${name}"`))[0].n);
    return { db, table, store, count };
  }
  const deliveryOf = ({ headers, body }) => verify({ provider: deskcomm(), secret: SECRET, headers, body });

  test("passes the contract, after migrating twice", async () => {
    const { store } = await migrated();
    await store.migrate();
    await expect(checkStore(store)).resolves.toBeUndefined();
  });

  test("a missing table names migrate(), which then mends it", async () => {
    const db = await open();
    const store = db.store({ table: `absent_${++tables}` });
    const app = await TARGETS[0].start({ store, waitMs: 0 });
    expect((await app.send(fromDeskcomm())).status).toBe(503);
    expect(app.outcomes[0].error.message).toMatch(/table is missing.*migrate\(\)/);
    await expect(db.transaction((open) => store.completeIn(open, { key: "k" }))).rejects.toThrow("migrate()");
    await store.migrate();
    expect(await app.send(fromDeskcomm())).toMatchObject(HANDLED);
  });

  test.each(['a"; DROP TABLE b; --', "a'b", "a b", "", "1a", "a.b.c", "a\n", "x".repeat(46), 5])(
    "the table %j is refused",
    async (table) => {
      const db = await open();
      expect(() => db.store({ table })).toThrow('"table"');
    },
  );

  test("expired rows go by themselves, in bounded steps, and prune() takes the rest", async () => {
    const { db, table, store, count } = await migrated();
    for (const name of [table, `${table}_commits`]) await db.expiredRows(name, 1000);
    await store.claim("live", "token", 600_000);
    await store.complete("kept", Infinity);
    expect([await count(), await count(`${table}_commits`)]).toEqual([1002 - 64, 1000 - 64]);
    expect(await store.prune()).toBe(2000 - 128);
    expect([await store.claim("live", "t", 1), await store.claim("kept", "t", 1)]).toEqual(["in_flight", "done"]);

    await db.expiredRows(table, 500);
    for (let id = 0; id < 128; id++) await store.complete(`new-${id}`, Infinity);
    expect(await count()).toBe(130);
  });

  test("completeIn marks with the commit, never with a rollback, and only once", async () => {
    const { db, table, store, count } = await migrated();
    const delivery = await deliveryOf(fromDeskcomm());
    const mark = (open) => store.completeIn(open, delivery);
    await expect(db.transaction(async (open) => Promise.reject(await mark(open)))).rejects.toBeUndefined();
    expect(await store.claim(delivery.key, "owner", 600_000)).toBe("claimed");
    await db.transaction(mark);
    expect(await store.renew(delivery.key, "owner", 600_000)).toBe(true);
    await store.release(delivery.key, "owner");
    expect(await store.claim(delivery.key, "next", 600_000)).toBe("done");
    await expect(db.transaction(mark)).rejects.toMatchObject({ name: "WebhookError", code: "already_handled" });

    await store.complete("plain", 600_000);
    await expect(db.transaction((open) => store.completeIn(open, { key: "plain" }))).rejects.toThrow(
      "has been handled",
    );
    await db.transaction((open) => store.completeIn(open, { key: undefined }));
    expect(await count(`${table}_commits`)).toBe(1);
    await expect(async () => mark(db.outside)).rejects.toThrow('"transaction"');
  });

  test("completeIn keeps its mark for the endpoint's retention, and can then mark again", async () => {
    const { db, store } = await migrated();
    const handle = (delivery) => db.transaction((open) => store.completeIn(open, delivery));
    const now = Math.floor(Date.now() / 1000) * 1000;
    const app = await TARGETS[0].start({ store, toleranceMs: 0, retentionMs: 20, now: () => now }, handle);
    const sent = fromDeskcomm({ now });
    expect(await app.send(sent)).toMatchObject(HANDLED);
    await expect.poll(() => app.send(sent)).toMatchObject(HANDLED);
  });

  test.each(["commits", "rolls back"])("a copy waits on an open transaction that %s", async (end) => {
    const { db, store } = await migrated();
    const [watched, marked, hold, sent] = [watchedStore({}, store), gate(), gate(), fromDeskcomm()];
    const app = await TARGETS[1].start({ store: watched, waitMs: 100_000, leaseMs: 100_000 }, (delivery, run) =>
      db.transaction(async (open) => {
        await store.completeIn(open, delivery);
        marked.open();
        await hold.opened;
        if (run === 1 && end === "rolls back") throw new Error("broke");
      }),
    );
    const first = app.send(sent);
    await marked.opened;
    const copy = app.send(sent);
    await expect.poll(() => watched.of("claim").length).toBeGreaterThan(3);
    expect(app.outcomes).toEqual([]);
    hold.open();
    expect((await first).status).toBe(end === "commits" ? 200 : 500);
    expect(await copy).toMatchObject(end === "commits" ? DUPLICATE : HANDLED);
  });

  test.each([
    ["no store", TARGETS[1], () => false],
    ["an error handler that sends the error's 200", TARGETS[0], (store) => store],
  ])(
    "with %s, already_handled from a mark that rolled back acknowledges nothing",
    async (_name, { start }, storeOf) => {
      const { db, store } = await migrated();
      const markTwice = (delivery) =>
        db.transaction(async (open) => {
          for (const _ of [1, 2]) await store.completeIn(open, delivery);
        });
      const app = await start({ store: storeOf(store) }, markTwice, { errorStatus: 200 });
      expect((await app.send(fromDeskcomm())).status).toBe(500);
    },
  );

  describe.each(TARGETS)("$title", ({ start }) => {
    test("already_handled is answered as a duplicate", async () => {
      const { db, store } = await migrated();
      const app = await start({ store }, async (delivery) => {
        // The first stands for a rival that committed after this run had claimed.
        for (const _ of ["rival", "this run"]) await db.transaction((open) => store.completeIn(open, delivery));
      });
      expect(await app.send(fromDeskcomm())).toMatchObject(DUPLICATE);
      expect(app.outcomes).toMatchObject([{ outcome: "duplicate", status: 200 }]);
    });

    test("already_handled from a mark that then rolled back acknowledges nothing", async () => {
      const { db, store } = await migrated();
      const app = await start({ store, waitMs: 0 }, (delivery, run) =>
        db.transaction(async (open) => {
          await store.completeIn(open, delivery);
          if (run === 1) await store.completeIn(open, delivery);
        }),
      );
      const sent = fromDeskcomm();
      expect((await app.send(sent)).status).toBe(500);
      expect(await app.send(sent)).toMatchObject(HANDLED);
    });
  });
}

import { setTimeout } from "node:timers/promises";
import express from "express";
import { verify } from "hooklatch";
import { webhook } from "hooklatch/express";
import { webhook as onFetch } from "hooklatch/fetch";
import { deskcomm, meta } from "hooklatch/providers";
import { memoryStore } from "hooklatch/stores";
import { checkStore } from "hooklatch/testing";
import { describe, expect, test } from "vitest";
import { recording, TARGETS } from "./apps.js";
import { lettersFromAna, messageIdsIn } from "./batches.js";
import { gate, watchedStore } from "./control.js";
import { DUPLICATE, HANDLED, listen, post } from "./http.js";
import { expectLongTextToWork } from "./long-text.js";
import { fromDeskcomm, SECRET } from "./senders.js";

let tables = 0;

/** `expiredRows`, for Postgres. */
export const expiredRowsSql = (table, count) =>
  `INSERT INTO "${table}" (key, expires_at) SELECT 'old' || i, 'epoch' FROM generate_series(1, ${count}) i`;

/**
 * What holds for Postgres and SQLite alike. `open()` gives a database with `store(options)`, `query(sql)`, `exec(sql)`,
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

  test("a delivery that is the first use creates the tables", async () => {
    const db = await open();
    const app = await TARGETS[0].start({ store: db.store({ table: `absent_${++tables}` }) });
    const sent = fromDeskcomm();
    expect(await app.send(sent)).toMatchObject(HANDLED);
    expect(await app.send(sent)).toMatchObject(DUPLICATE);
  });

  test("completeIn marks each item of a request, and never acknowledges one that was rolled back with a handled one", async () => {
    const { db, store } = await migrated();
    const committed = [];
    let beforeMarks;
    const hook = onFetch(
      { provider: meta(), secret: SECRET, name: "chat", store, onOutcome() {} },
      async (delivery) => {
        await beforeMarks?.();
        await db.transaction((open) => store.completeIn(open, delivery));
        committed.push(...messageIdsIn(delivery.event));
        throw new Error("The process ends before the store is told.");
      },
    );
    const send = async (letters) =>
      (await hook(new Request("https://example.com/", { method: "POST", ...lettersFromAna(letters) }))).status;
    await send("ab");
    await send("bc");
    expect(committed).toEqual(["a", "b", "c"]);

    // A rival whose claim had run out handles one item meanwhile.
    const keyOfD = await new Promise((resolve) => {
      const peek = onFetch({ provider: meta(), secret: SECRET, name: "chat", store: memoryStore() }, ({ key }) =>
        resolve(key),
      );
      void peek(new Request("https://example.com/", { method: "POST", ...lettersFromAna("d") }));
    });
    beforeMarks = () => store.complete(keyOfD, 60_000);
    expect(await send("de")).toBe(500);
    beforeMarks = undefined;
    await send("de");
    expect(committed).toEqual(["a", "b", "c", "e"]);
  });

  test("a completeIn that is the first use creates the tables", async () => {
    const db = await open();
    const store = db.store({ table: `absent_${++tables}` });
    await db.transaction((open) => store.completeIn(open, { key: "k" }));
    expect(await store.claim("k", "t", 1)).toBe("done");
  });

  test.each([
    ["TABLE", ""],
    ["TABLE", "_commits"],
    ["INDEX", "_expiry"],
    ["INDEX", "_commits_expiry"],
  ])("migrate() makes a dropped %s again, whose name ends in '%s'", async (kind, suffix) => {
    const { db, table, store } = await migrated();
    const drop = () => db.exec(`DROP ${kind} "${table}${suffix}"`);
    await drop();
    await store.migrate();
    expect(await store.claim("k", "t", 1)).toBe("claimed");
    // Only what exists can be dropped.
    await drop();
    await expect(async () => drop()).rejects.toThrow();
  });

  test("migrate() makes a table again that was renamed, and has kept its index", async () => {
    const { db, table, store } = await migrated();
    await db.exec(`ALTER TABLE "${table}" RENAME TO "${table}_old"`);
    await store.migrate();
    expect(await store.claim("k", "t", 1)).toBe("claimed");
  });

  test.each(['a"; DROP TABLE b; --', "a'b", "a b", "", "1a", "a.b.c", "a\n", "x".repeat(46), 5])(
    "the table %j is refused",
    async (table) => {
      const db = await open();
      expect(() => db.store({ table })).toThrow('"table"');
    },
  );

  test("a name, a tenant and an id of 4,000 random characters each are deduplicated", async () => {
    const { db, store } = await migrated();
    await expectLongTextToWork(store, (delivery) => db.transaction((open) => store.completeIn(open, delivery)));
  });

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

  /** A transaction that ends with nothing written, while its handler sees no error. */
  const lost = (db, work) => db.transaction(async (open) => Promise.reject(await work(open))).catch(() => {});

  test.each([
    ["the endpoint's store", (store) => store],
    ["another store", () => memoryStore()],
    ["no store", () => false],
  ])("with %s, a 2xx after completeIn is sent only if its transaction committed", async (_name, storeOf) => {
    const { db, store } = await migrated();
    const app = await TARGETS[1].start({ store: storeOf(store), waitMs: 0 }, async (delivery, run) => {
      const mark = (open) => store.completeIn(open, delivery);
      await lost(db, mark);
      if (run > 1) await db.transaction(mark);
    });
    const sent = fromDeskcomm();
    expect((await app.send(sent)).status).toBe(500);
    expect(app.outcomes).toMatchObject([{ outcome: "failed", status: 500, code: undefined }]);
    expect(app.outcomes[0].error.message).toMatch(/completeIn.*not committed.*rethrow/);
    expect(await app.send(sent)).toMatchObject(HANDLED);
    expect(await app.send(sent)).toMatchObject(DUPLICATE);
  });

  test("a 2xx that is sent just before the commit waits for it", async () => {
    const { db, store } = await migrated();
    const { options, outcomes } = recording({ store });
    const handler = (req, res) =>
      db.transaction(async (open) => {
        await store.completeIn(open, req.webhook);
        res.send("handled");
        await setTimeout(20);
      });
    const { origin } = await listen(express().use(webhook(options, handler)));
    expect(await post(origin, fromDeskcomm())).toMatchObject(HANDLED);
    expect(outcomes).toMatchObject([{ outcome: "handled", error: undefined }]);
  });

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

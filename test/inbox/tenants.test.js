// How an inbox keeps and readmits the requests that `tenants()` could not verify.

import { DatabaseSync } from "@photostructure/sqlite";
import { tenants } from "hooklatch";
import { deskcommLegacy } from "hooklatch/providers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { captureLog, down, fakeTimers, gate } from "../support/control.js";
import { inboxIn, openSqlite } from "../support/inbox.js";
import { describeWith, shared } from "../support/needs.js";
import { fromDeskcomm, fromOldDeskcomm, fromZazz } from "../support/senders.js";
import { startPostgres } from "../support/servers.js";
import { tenantService } from "../support/tenant-service.js";
import { lastPart, to } from "../support/tenants.js";

const SOON = { timeout: 20_000 };

describe("on SQLite", () => {
  async function start(rows) {
    captureLog();
    const source = { load: () => rows };
    const tenant = tenants({ key: lastPart, load: () => source.load() });
    const bench = await inboxIn(openSqlite(DatabaseSync), {}, { tenant });
    onTestFinished(() => bench.inbox.close());
    return {
      ...bench,
      source,
      post: async (id, secret) => (await bench.send(to(id, fromDeskcomm({ id: `for-${id}`, secret })))).status,
      ids: async () => (await bench.query("SELECT id FROM @events ORDER BY id")).map(({ id }) => id),
    };
  }

  test("with 10,000 tenants, a load costs a few queries however many secrets are new", async () => {
    const withSecrets = (prefix) => Array.from({ length: 10_000 }, (_, id) => ({ id, secret: `${prefix} ${id}` }));
    const { source, post, drain, ids, storage } = await start(withSecrets("old"));
    await Promise.all([post(5, "new 5"), post(6, "forged")]);
    await post(7, "forged");
    await drain();
    const scan = vi.spyOn(storage, "scanRefused");
    source.load = () => withSecrets("new");
    await post(8, "new 8");
    await drain();
    expect(await ids()).toEqual(["for-5", "for-8"]);
    expect(scan.mock.calls.length).toBeLessThanOrEqual(2);
  });

  test("a request that has been tried is read again only when its tenant's secret is new", async () => {
    const rows = [{ id: 1, secret: "old" }];
    const { post, drain, ids, storage } = await start(rows);
    const loadWith = async (row) => {
      rows.push(row);
      await post(row.id, row.secret);
      await drain();
    };
    await post(1, "new");
    await loadWith({ id: 2, secret: "second" });
    const scan = vi.spyOn(storage, "scanRefused");
    await loadWith({ id: 3, secret: "third" });
    expect(scan.mock.calls.map(([filter]) => filter)).toEqual([{ tenant: "3" }]);
    rows[0].secret = "new";
    await loadWith({ id: 4, secret: "fourth" });
    expect(await ids()).toContain("for-1");
  });

  test("readmitting is tried again after the database fails, and a tenant with a bad secret holds up no other", async () => {
    const rows = [{ id: 1, secret: "bad\n" }];
    const { post, drain, ids, before: beforeNext } = await start(rows);
    await Promise.all([post(1, "bad"), post(2, "late")]);
    await drain();
    beforeNext("scanRefused", down);
    rows.push({ id: 2, secret: "late" });
    await post("nobody", "forged");
    await expect.poll(ids, SOON).toEqual(["for-2"]);
  });

  test.each([
    ["only the old header", fromOldDeskcomm],
    ["both headers", fromDeskcomm],
  ])("a legacy tenant's request with %s, which came before any list, is readmitted", async (_name, from) => {
    const { source, send, drain, inbox } = await start([]);
    source.load = down;
    expect((await send(to(1, from({ secret: "legacy" })))).status).toBe(500);
    await drain();
    source.load = () => [{ id: 1, secret: "legacy", provider: deskcommLegacy() }];
    await expect.poll(() => inbox.count({ tenant: "1" }), SOON).toBe(1);
  });

  /** No request waits for the rest between two loads. `loadAgain` lets the list grow old, and sends a request of another tenant's. */
  async function startOnFakeClock(rows) {
    fakeTimers(["performance"]);
    rows.push({ id: "other", secret: "other" });
    const made = await start(rows);
    async function loadAgain() {
      await made.drain();
      vi.advanceTimersByTime(30_000);
      await made.post("other", "other");
      await made.drain();
    }
    return { ...made, loadAgain };
  }

  test("a kept request is readmitted when the malformed secret beside its own is taken away", async () => {
    const rows = [{ id: 1, secret: ["good", "bad\n"] }];
    const { post, loadAgain, ids } = await startOnFakeClock(rows);
    expect(await post(1, "good")).toBe(500);
    await loadAgain();
    rows[0].secret = ["good"];
    await loadAgain();
    expect(await ids()).toContain("for-1");
  });

  test("a tenant whose rows name two providers has nothing readmitted until they name one", async () => {
    const rows = [
      { id: 1, secret: "first", provider: deskcommLegacy() },
      { id: 1, secret: "first" },
    ];
    const { post, loadAgain, ids } = await startOnFakeClock(rows);
    expect(await post(1, "first")).toBe(500);
    await loadAgain();
    expect(await ids()).not.toContain("for-1");
    rows[0].provider = undefined;
    await loadAgain();
    expect(await ids()).toContain("for-1");
  });

  test("once all kept requests have been readmitted, a new secret costs no search for more", async () => {
    const rows = [];
    const { post, loadAgain, ids, storage } = await startOnFakeClock(rows);
    await post(1, "first");
    rows.push({ id: 1, secret: "first" });
    await loadAgain();
    expect(await ids()).toContain("for-1");
    const scan = vi.spyOn(storage, "scanRefused");
    rows.push({ id: 2, secret: "second" });
    await loadAgain();
    expect(scan).not.toHaveBeenCalled();
  });

  test("a kept request that is erased while it waits its turn is not readmitted", async () => {
    const rows = [{ id: 1, secret: "old" }];
    const { send, post, drain, ids, inbox, storage } = await start(rows);
    await send(to(1, fromDeskcomm({ id: "erased", secret: "new" })));
    await drain();
    const { scanRefused } = storage;
    storage.scanRefused = async (...values) => {
      storage.scanRefused = scanRefused;
      const requests = await scanRefused(...values);
      await inbox.erase({ id: "erased" });
      return requests;
    };
    rows[0].secret = "new";
    await post(1, "new");
    await drain();
    expect(await ids()).toEqual(["for-1"]);
  });

  test("close() waits for readmitting that no request has started", async () => {
    const { source, post, drain, ids, before: beforeNext, inbox } = await start([]);
    source.load = down;
    expect(await post(1, "first")).toBe(500);
    await drain();
    const reached = gate();
    beforeNext("insertEvents", () => {
      reached.open();
      return new Promise((resolve) => setTimeout(resolve, 100));
    });
    source.load = () => [{ id: 1, secret: "first" }];
    await reached.opened;
    await inbox.close();
    expect(await ids()).toEqual(["for-1"]);
  });

  test("close() ends the tries while load still fails", async () => {
    const { source, post, inbox } = await start([]);
    source.load = vi.fn(down);
    await post(1, "first");
    await inbox.close();
    source.load.mockClear();
    await new Promise((resolve) => setTimeout(resolve, 1500));
    expect(source.load).not.toHaveBeenCalled();
  });

  test("health() names the causes, and no tenant of a stranger's choosing", async () => {
    const { source, post, inbox, query } = await start([{ id: 1, secret: "first" }]);
    await Promise.all([post("made-up", "forged"), post("also-made-up", "forged")]);
    source.load = down;
    await post("made-up-too", "forged");
    await inbox.close();
    const { problems } = await inbox.health();
    expect(problems.find(({ code }) => code === "refused").message).toContain("unknown_tenant");
    expect(problems.find(({ code }) => code === "failing").message).toContain("resolver_failed");
    expect(JSON.stringify(await query("SELECT tenant_key FROM @refusals"))).not.toContain("made-up");
  });

  test("a stale request is kept, and no load admits it", async () => {
    const { send, post, drain, query, ids } = await start([{ id: 1, secret: "first" }]);
    await send(to(1, fromDeskcomm({ secret: "first", now: Date.now() - 3_600_000 })));
    await post("x".repeat(201), "forged");
    await drain();
    expect(await query("SELECT tenant, code FROM @refused")).toEqual([{ tenant: "1", code: "stale_timestamp" }]);
    expect(await ids()).toEqual([]);
  });

  test("a very long id is not kept", async () => {
    const { post, drain, query } = await start([]);
    await Promise.all([post("x".repeat(201), "forged"), post("short", "forged")]);
    await drain();
    expect(await query("SELECT tenant FROM @refused")).toEqual([{ tenant: "short" }]);
  });
});

describeWith("postgres")("with the customers and the inbox in one Postgres", () => {
  const server = shared(startPostgres);

  test("an outage, two restarts and a changed secret lose nothing, although no request comes afterwards", async () => {
    const service = await tenantService(server, { 1: "secret-one", 2: "secret-two" });
    const crm = (process, id, secret) => process.crm.send(to(1, fromDeskcomm({ id, secret })));
    const first = service.start();
    await crm(first, "a", "secret-one");
    await service.goDown();
    expect((await crm(first, "b", "secret-one")).status).toBe(200);
    await first.stop();

    await service.save(1, "secret-new");
    const second = service.start();
    const answers = await Promise.all([
      crm(second, "b", "secret-new"),
      crm(second, "c", "secret-new"),
      crm(second, "c", "secret-new"),
      crm(second, "forged", "forged"),
      second.chat.send(to(2, fromZazz({ id: "d", secret: "secret-two" }))),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([500, 500, 500, 500, 500]);
    await second.stop();
    expect(service.onDisk()).not.toContain("secret-");

    service.start();
    await service.comeBack();
    const stored = () => service.query("SELECT tenant, id FROM @events ORDER BY tenant, id");
    const ofDeskcomm = ["a", "b", "c"].map((id) => ({ tenant: "1", id }));
    await expect.poll(stored, SOON).toMatchObject([...ofDeskcomm, { tenant: "2" }]);
    expect(service.log.join()).not.toContain("secret-");
  });

  test("the first load after a restart readmits for a tenant and an inbox that get no request", async () => {
    const service = await tenantService(server, { 1: "secret-one", 2: "secret-two" });
    const first = service.start();
    expect((await first.chat.send(to(2, fromZazz({ secret: "secret-new" })))).status).toBe(401);
    await first.stop();
    await service.save(2, "secret-new");

    const second = service.start();
    await second.crm.send(to(1, fromDeskcomm({ secret: "secret-one" })));
    await second.chat.drain();
    expect((await second.chat.inbox.find({})).events).toMatchObject([{ tenant: "2" }]);
  });
});

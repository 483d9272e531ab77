import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { dashboard } from "hooklatch/dashboard/fetch";
import { postgresInbox } from "hooklatch/inbox";
import { deskcomm } from "hooklatch/providers";
import { expect, onTestFinished, test } from "vitest";
import { connectPostgres } from "../support/clients.js";
import { captureLog } from "../support/control.js";
import { post } from "../support/http.js";
import { endpointOf } from "../support/inbox.js";
import { fromDeskcomm, SECRET } from "../support/senders.js";
import { freePort } from "../support/servers.js";
import { firstLine, onBothDatabases, QUIET, startSite } from "./site.js";

onBothDatabases((start) => {
  test("an event stays among the failures while its retry runs", async () => {
    const site = await start();
    const ref = await site.send();
    await site.failOnce();
    await site.hold(1);
    const { text, links } = await site.get();
    expect(await firstLine(site)).toEqual({ isRed: false, text: "Nothing needs you. 1 event is being retried." });
    expect(text).toMatch(/Running 1 Retrying 1 .* slow 0 1/);
    for (const part of ["group=", "state=retrying"])
      expect((await site.get(links.find((link) => link.includes(part)))).refs).toEqual([ref]);
  });

  test("it says what waits, and behind what", async () => {
    const site = await start();
    const failing = await site.send({ lead: "l-1", fails: "down" });
    await site.work();
    expect((await site.get()).text).toMatch(/Nothing is waiting Oldest retrying event .* UTC lead.created #1 /);
    const behind = await site.send({ lead: "l-1" });
    expect((await site.get()).text).toContain(`#${behind} It is behind the failing lead.created #${failing}`);
  });

  test.each([
    [undefined, "This inbox is paused."],
    [{ tenant: "acme" }, "Paused: acme."],
  ])("every screen that shows waiting or offers a replay tells of a pause of %o", async (whom, warning) => {
    const site = await start();
    const ref = await site.send({ tenant: "acme", lead: "l-1", fails: "down" });
    await site.work();
    const views = ["events", `event&ref=${ref}`, `subject&ref=${ref}`, "confirm&change=replay", "search&q=l-1"];
    views.push(`result&refs=${ref}`, `confirm&change=replay&ref=${ref}`);
    const warned = () =>
      Promise.all(views.map(async (view) => (await site.get(`?view=${view}`)).text.includes(warning)));
    expect(await warned()).not.toContain(true);
    await site.crm.pause(whom);
    expect(await warned()).not.toContain(false);
    site.access = { access: "write", tenant: "acme" };
    expect([...(await warned()), (await site.get()).text.includes(warning)]).not.toContain(false);
  });

  test("the tenants with most waiting are listed, and each can be paused and resumed", async () => {
    const site = await start();
    for (const tenant of ["small", "a&b", "a&b"]) await site.send({ tenant });
    const { text, actions } = await site.get();
    expect(text).toContain("Tenants with most waiting a&b 2 Pause tenant small 1 Pause tenant");
    const paused = await site.post(actions[1]);
    expect(paused.text).toMatch(/crm: The tenant a&b was paused\..* Paused tenants a&b Resume tenant/);
    expect(await site.crm.workOnce(() => {})).toMatchObject({ handled: 1 });
    await site.post(paused.actions.find((action) => action.includes("resume")));
    expect(await site.crm.workOnce(() => {})).toMatchObject({ handled: 2 });
    expect((await site.post("?view=pause&tenant=")).status).toBe(400);
  });

  test("one cause is one row, with no error text in its links, and the commonest comes first", async () => {
    const site = await start();
    for (const n of [1, 2, 3]) await site.send({ dies: `Contact ${n} (c${n}@example.com) not found` });
    await site.send({ fails: "Contact 4 (other@example.com) not found" });
    for (const n of [1, 2])
      await site.send({ dies: `Failed query: insert into "t" values ($1)\nparams: token-${"x".repeat(n)}` });
    for (const status of [404, 503]) await site.send({ dies: `Billing answered ${status}` });
    await site.work();
    const { text, html, links } = await site.get();
    expect(text).toMatch(
      /Contact …\) not found 3 1 .* Failed query: insert into "t" values \(\$1\) 2 0 .* answered 404 1 0 .* answered 503 1 0/,
    );
    expect([html.includes("token-"), links.join().includes("Contact")]).toEqual([false, false]);
  });

  test("a history has numbers, the first failure, what is left out, and for staff alone the cause and the stack", async () => {
    const site = await start();
    const ref = await site.send({ tenant: "acme" });
    function chargeCustomer({ tries }) {
      throw new Error(tries === 1 ? "first" : "later", {
        cause: Object.assign(new Error("db.internal"), { code: "EDOWN" }),
      });
    }
    while ((await site.crm.get(ref)).tries < 30) await site.crm.replay({ ref }).then(() => site.work(chargeCustomer));
    const { text, html } = await site.get(`?view=event&ref=${ref}`);
    expect(text).toMatch(
      /Try 30 Failed .* Try 11 Failed .* 9 tries are left out\. .*Try 1 Failed .* first at .* Cause: /,
    );
    expect(html.replace(/<details>.*?<\/details>/gs, "")).toMatch(/EDOWN.*at chargeCustomer .*overview\.test\.js:\d+/s);
    expect((await site.get()).text).toMatch(/Cause of the newest: .*EDOWN/);
    site.access = { access: "read", tenant: "acme" };
    for (const view of [`event&ref=${ref}`, "overview"])
      expect((await site.get(`?view=${view}`)).html).not.toMatch(/db\.internal|EDOWN|chargeCustomer/);
  });

  test("an event lists the members of its burst", async () => {
    const site = await start();
    const members = [await site.send({ lead: "l-1" }), await site.send({ lead: "l-1" })];
    await site.crm.workOnce(() => {}, { ...QUIET, burst: { quietMs: 0 } });
    await site.send({ lead: "l-1" });
    const listed = members.map((ref) => `lead.created #${ref} Handled`).join(" ");
    expect((await site.get(`?view=event&ref=${members[1]}`)).text).toMatch(
      new RegExp(`In a burst of 2 .* latest try. ${listed} Body`),
    );
  });

  test("the printed calls recover a tenant's refused requests, and a clock's difference is shown", async () => {
    const site = await start();
    await post(`${site.origin}/crm/acme`, fromDeskcomm({ secret: "the new one" }));
    await post(`${site.origin}/crm/acme`, fromDeskcomm({ now: Date.now() - 3 * 3_600_000 - 60_000 }));
    await expect.poll(async () => (await site.get("?view=refused")).text).toContain("stale_timestamp");
    const { text } = await site.get("?view=refused");
    expect(text).toMatch(/missing signature, are not kept.* a proxy may be rewriting .* 3 hours behind/);
    const [wrongSignature, stale] = text
      .match(/inbox\.readmit\(.*?\)/g)
      .map((call) => new Function("inbox", "secret", `return ${call}`));
    expect(await wrongSignature(site.crm, "the new one")).toMatchObject({ admitted: 1 });
    expect(await stale(site.crm, SECRET)).toMatchObject({ admitted: 1 });
  });
});

test("an inbox whose database is down says so on its own card, with its spool, and the others are shown", async () => {
  const log = captureLog();
  const site = await startSite();
  await site.send();
  const pool = connectPostgres(`postgres://postgres@127.0.0.1:${await freePort()}/postgres`);
  onTestFinished(() => pool.end());
  const folder = mkdtempSync(join(tmpdir(), "hooklatch-page-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const away = postgresInbox(pool, {
    name: "away",
    provider: deskcomm(),
    spool: new DatabaseSync(join(folder, "spool.db")),
  });
  expect(await endpointOf(away).send(fromDeskcomm())).toMatchObject({ status: 200 });
  const page = dashboard({ inboxes: [away, site.crm], authorize: () => "read" });
  const response = await page(new Request("http://app.example/"));
  const text = (await response.text()).replace(/<[^>]*>/g, " ").replace(/\s+/g, " ");
  expect(response.status).toBe(200);
  expect(text).toMatch(
    /away Its database cannot be read\. Check that it is up.* 1 delivery is in the spool\..* crm Nothing needs you.* Waiting 1/,
  );
  expect([text.includes("ECONNREFUSED"), log.join().includes("ECONNREFUSED")]).toEqual([false, true]);
});

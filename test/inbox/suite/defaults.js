// What must hold for a user who sets nothing, and has read no caveat.

import { withSchemas } from "hooklatch";
import { contextOfInbox, InboxView } from "hooklatch/inbox/internal";
import { deskcomm, deskcommLegacy, zazz } from "hooklatch/providers";
import { expect, onTestFinished, test } from "vitest";
import { captureLog } from "../../support/control.js";
import { DUPLICATE } from "../../support/http.js";
import { aboutLead, broken, endpointOf, inboxIn, QUIET, STORED } from "../../support/inbox.js";
import { fromDeskcomm, fromZazz } from "../../support/senders.js";

const DAY = 86_400_000;

let stems = 0;

export function defaultsSuite(open) {
  const start = async (options) => inboxIn(await open(), options);

  async function withoutTables() {
    const db = await open();
    const table = `unmade_${process.pid}_${++stems}_${Date.now() % 1e6}`;
    return () => db.inbox({ name: "crm", provider: deskcomm(), table });
  }

  test("receipts that come together make the tables, with no call of migrate()", async () => {
    const newInbox = await withoutTables();
    const endpoints = [endpointOf(newInbox()), endpointOf(newInbox())];
    const answers = await Promise.all([..."abcdef"].map((id, n) => endpoints[n % 2].send(aboutLead(id, id))));
    expect(answers).toEqual(Array(6).fill(STORED));
    expect(await newInbox().workOnce(() => {}, QUIET)).toEqual({ handled: 6, failed: 0 });
  });

  test.each([
    ["workOnce", (inbox) => inbox.workOnce(() => {}), { handled: 0, failed: 0 }],
    ["count", (inbox) => inbox.count(), 0],
    ["pause", (inbox) => inbox.pause({ tenant: "a" }), undefined],
  ])("%s makes the tables too", async (_name, call, result) => {
    const newInbox = await withoutTables();
    expect(await call(newInbox())).toEqual(result);
  });

  test("an inbox's name belongs to its first sender, for another object too", async () => {
    const { send, another, ran } = await start();
    await send(aboutLead("a", "lead"));
    const stranger = another({ provider: zazz() });
    const { send: sendToStranger, outcomes } = endpointOf(stranger);
    expect((await sendToStranger(fromZazz())).status).toBe(503);
    expect(outcomes[0].error.message).toContain("Give it a name of its own");
    await expect(stranger.workOnce(() => {})).rejects.toThrow("holds events from deskcomm");
    expect(await another({ provider: deskcommLegacy() }).count()).toBe(1);
    expect(await ran()).toEqual(["a"]);
  });

  test.each([
    ["handled", () => {}],
    ["erased", (inbox) => inbox.erase({ id: "a" })],
  ])(
    "after 30 days only the hash of a Deskcomm event that was %s stays, and a resend is still a duplicate",
    async (_what, then) => {
      const { send, ran, age, inbox, query } = await start();
      await send(aboutLead("a", "lead"));
      await ran();
      await then(inbox);
      await age(29 * DAY).then(() => inbox.prune());
      expect(await inbox.count()).toBe(1);
      await age(371 * DAY).then(() => inbox.prune());
      expect(await query("SELECT ref FROM @events UNION ALL SELECT ref FROM @states")).toEqual([]);
      expect(await send(aboutLead("a", "lead"))).toEqual(DUPLICATE);
    },
  );

  test.each([
    ["3 s ahead keeps its order", 3000, ["first", "second"]],
    ["past toleranceMs gets the order of receipt", 600_000, ["second", "first"]],
  ])("a sender whose clock is %s", async (_what, aheadMs, order) => {
    const now = Date.now();
    const { send, ran } = await start({
      about: ({ id }) => ({ happenedAt: now + aheadMs + (id === "first" ? 60 : 90) * 1000 }),
    });
    for (const id of ["second", "first"]) await send(aboutLead(id, "lead"));
    expect(await ran()).toEqual(order);
  });

  test("find and get say that an event was late if its handler was told so, and not otherwise", async () => {
    const { send, ran, inbox, one } = await start();
    for (const [id, at] of Object.entries({ first: 1, third: 3, second: 2 }))
      await send(aboutLead(id, "lead", at)).then(() => ran());
    expect((await one("second")).late).toBe(true);
    expect((await inbox.find()).events.filter(({ late }) => late).map(({ id }) => id)).toEqual(["second"]);
  });

  test("a second work() with another handler throws until the first worker is stopped", async () => {
    const { inbox } = await start();
    const billing = () => {};
    const workers = [inbox.work(billing), inbox.work(billing)];
    onTestFinished(() => Promise.all(workers.map((worker) => worker.stop())));
    expect(() => inbox.work(() => {})).toThrow("another handler");
    await workers[0].stop();
    expect(() => inbox.work(() => {})).toThrow("another handler");
    await workers[1].stop();
    workers.push(inbox.work(() => {}));
  });

  test.each(["tenant", "person", "subject", "id", "ref"])("find and count refuse an undefined %s", async (key) => {
    const { inbox } = await start();
    await expect(inbox.find({ [key]: undefined })).rejects.toThrow(`"${key}" must be text, but it is undefined`);
    await expect(inbox.count({ [key]: undefined })).rejects.toThrow(TypeError);
  });

  test("find takes any other key that is undefined as absent", async () => {
    const { inbox, send } = await start();
    await send(aboutLead("a", "lead"));
    expect(await inbox.count({ state: undefined, type: undefined, since: undefined, text: undefined })).toBe(1);
  });

  test("an erasure's text takes whole addresses in either case, from events and from refused requests", async () => {
    const { inbox, send, drain } = await start({ keepRefused: true });
    const addresses = { ana: "Ana@Example.com", mariana: "mariana@example.com" };
    for (const [id, email] of Object.entries(addresses)) {
      await send(fromDeskcomm({ id, data: { email } }));
      await send(fromDeskcomm({ id: `refused ${id}`, secret: "new", data: { email } }));
    }
    await drain();
    expect(await inbox.erase({ text: "ana@example.com" })).toBe(1);
    await inbox.readmit({ secret: "new" });
    const left = (await inbox.find()).events.flatMap(({ id }) => id ?? []);
    expect(left.sort()).toEqual(["mariana", "refused mariana"]);
  });

  test("a visitor who is confined to a tenant replays what has failed, and nothing that was handled", async () => {
    const { inbox, once } = await start();
    const { send } = endpointOf(inbox, { tenant: () => ({ id: "acme", secret: "key" }) });
    for (const id of ["handled", "failed"]) await send(aboutLead(id, id, 0, { secret: "key" }));
    await once(({ id }) => id === "failed" && broken());
    const always = { upToRef: 1000, changedBefore: Number.MAX_SAFE_INTEGER };
    const replay = async (tenant, filter) =>
      (await new InboxView(contextOfInbox(inbox), tenant).apply("replay", filter, always, 0)).count;
    const [{ ref }] = (await inbox.find({ id: "handled" })).events;
    expect(await replay("acme", { ref })).toBe(0);
    expect(await replay("acme", { state: "handled" })).toBe(0);
    expect(await replay("acme", { state: "retrying" })).toBe(1);
    expect(await replay(undefined, { ref })).toBe(1);
  });

  test.each([
    ["one event", {}],
    ["a burst", { burst: { quietMs: 0 } }],
  ])("a schema that throws fails the try of %s, and says why", async (_what, options) => {
    let checks = 0;
    const validate = async () => (++checks === 1 ? Promise.reject(new Error("The lookup timed out.")) : {});
    const provider = withSchemas(deskcomm(), { "lead.created": { "~standard": { validate } } });
    const { send, once, one, inbox } = await start({ provider });
    for (const [at, id] of ["a", "b"].entries()) await send(aboutLead(id, "lead", at));
    await once(() => {}, { ...options, backoffMs: () => 0 });
    expect(await one("a")).toMatchObject({ state: "retrying", history: [{ cause: "The lookup timed out." }] });
    await once(() => {}, options);
    expect(await inbox.count({ state: "handled" })).toBe(2);
  });

  test("a backoffMs that is async and rejects is logged, and the default is used", async () => {
    const log = captureLog();
    const { send, once, one } = await start();
    await send(aboutLead("a", "lead"));
    await once(broken, { backoffMs: broken });
    expect((await one("a")).state).toBe("retrying");
    expect(log).toEqual([expect.stringContaining("It gave a promise")]);
  });
}

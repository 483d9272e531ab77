// What the inbox does with what a rule says of an event: its rank, its person's ids and its summary. And events that the app adds.
import { contextOfInbox } from "hooklatch/inbox/internal";
import { github, stripe, svix } from "hooklatch/providers";
import { sample } from "hooklatch/testing";
import { expect, test } from "vitest";
import { DUPLICATE } from "../../support/http.js";
import { aboutLead, broken, endpointOf, STORED } from "../../support/inbox.js";
import { fromDeskcomm } from "../../support/senders.js";

const DAY = 86_400_000;
const ONE = { stored: 1, duplicates: 0, ignored: 0 };
const KNOWN = { stored: 0, duplicates: 1, ignored: 0 };

export function aboutSuite(start) {
  /** Each event says what it is about in its own data. */
  async function withStatedFacts(options) {
    const made = await start({
      about: ({ event }) => ({ subject: "s", happenedAt: undefined, ...event.data }),
      ...options,
    });
    const state = (id, data) => made.send(fromDeskcomm({ id, data }));
    async function lateOnes() {
      const late = [];
      await made.once((job) => job.late && late.push(job.id));
      return late;
    }
    return { ...made, state, lateOnes };
  }

  test.each([
    ["one at a time", {}],
    ["in a burst", { burst: { quietMs: 0 } }],
  ])("events of the same time run by their rank, %s", async (_how, options) => {
    const { state, once } = await withStatedFacts();
    await state("deleted", { happenedAt: 5000, rank: 1 });
    await state("updated", { happenedAt: 5000 });
    await state("created", { happenedAt: 5000, rank: -1 });
    await state("earlier", { happenedAt: 4000, rank: 9 });
    const ran = [];
    await once((given) => ran.push(...[given].flat().map(({ id }) => id)), options);
    expect(ran).toEqual(["earlier", "created", "updated", "deleted"]);
  });

  test("an event is late after one of the same time and a higher rank, and not after a lower", async () => {
    const { state, lateOnes } = await withStatedFacts();
    await state("delivered", { happenedAt: 5000, rank: 2 }).then(lateOnes);
    await state("sent", { happenedAt: 5000, rank: 1 });
    await state("read", { happenedAt: 5000, rank: 3 });
    expect(await lateOnes()).toEqual(["sent"]);
  });

  test("of events with no time, one is late after a higher rank, and not after a lower or the same", async () => {
    const { state, lateOnes } = await withStatedFacts();
    await state("delivered", { rank: 2 }).then(lateOnes);
    await state("sent", { rank: 1 });
    await state("delivered again", { rank: 2 });
    await state("read", { rank: 3 });
    expect(await lateOnes()).toEqual(["sent"]);
  });

  test("a time of receipt does not make late an event that has a time of its own", async () => {
    const { state, lateOnes } = await withStatedFacts();
    await state("no time", {}).then(lateOnes);
    await state("a moment ago", { happenedAt: Date.now() - 5000 });
    expect(await lateOnes()).toEqual([]);
  });

  test("a filter matches any of a person's first four ids, and a job has the first", async () => {
    const { state, inbox, once } = await withStatedFacts();
    await state("a", { person: ["user", null, 5511999990000, "user", 'e"mail', "lid", "fifth"] });
    await state("b", { person: "5511999990000" });
    const idsOf = async (person, more) => (await inbox.find({ person, ...more })).events.map(({ id }) => id);
    expect(await idsOf("5511999990000")).toEqual(["b", "a"]);
    expect(await idsOf('e"mail', { state: "waiting", subject: "s" })).toEqual(["a"]);
    expect(await idsOf("lid", { id: "b" })).toEqual([]);
    expect(await idsOf("fifth")).toEqual([]);
    expect(await inbox.count({ person: "5511999990000" })).toBe(2);
    expect(await inbox.count({ person: "user" })).toBe(1);
    const persons = [];
    await once(({ person }) => persons.push(person));
    expect(persons).toEqual(["user", "5511999990000"]);
  });

  test("an erasure by any id takes them all, and so does pruning", async () => {
    const { state, inbox, query, ran, age } = await withStatedFacts();
    await state("a", { person: ["ana", "ana's phone", "ana's mail"] });
    await state("b", { person: ["bia", "bia's phone"] });
    expect(await inbox.erase({ person: "ana's phone" })).toBe(1);
    expect(await query("SELECT person FROM @persons")).toEqual([{ person: "bia's phone" }]);
    await ran();
    await age(31 * DAY).then(() => inbox.prune());
    expect(await query("SELECT person FROM @persons")).toEqual([]);
  });

  test("find and get give a summary of one short line, which is not stored", async () => {
    const { state, inbox, one, another } = await withStatedFacts();
    await state("a", { summary: `  Hello,\n\tworld ${"x".repeat(500)}` });
    const { summary } = await one("a");
    expect(summary).toMatch(/^Hello, world x+…$/);
    expect(summary).toHaveLength(200);
    expect((await inbox.find()).events[0].summary).toBe(summary);
    expect((await another({ about: () => ({ summary: "another" }) }).find()).events[0].summary).toBe("another");
    await inbox.erase({ id: "a" });
    expect((await inbox.find()).events[0].summary).toBeUndefined();
  });

  test.each([
    ["an object", (body) => JSON.parse(body)],
    ["text", (body) => String(body)],
    ["bytes", (body) => Buffer.from(body)],
  ])("an event that is added as %s has the id and the subject of its delivery", async (_form, formOf) => {
    const { send, inbox, one } = await start();
    const request = fromDeskcomm({
      id: "d",
      body: JSON.stringify({ event: "lead.won", delivery_id: "d", data: { lead_id: "l" } }),
    });
    expect(await inbox.add(formOf(request.body))).toEqual(ONE);
    expect(await send(request)).toEqual(DUPLICATE);
    expect(await inbox.add(formOf(request.body))).toEqual(KNOWN);
    expect(await one("d")).toMatchObject({ type: "lead.won", subject: "l", state: "waiting" });
  });

  test("an added event is marked as such, keeps to its tenant, and can be ignored", async () => {
    const { inbox } = await start({ provider: stripe(), ignore: ({ type }) => type === "ping" });
    const event = sample(stripe());
    expect(await inbox.add(event, { tenant: "a" })).toEqual(ONE);
    expect(await inbox.add(event, { tenant: "b" })).toEqual(ONE);
    expect(await inbox.add(sample(stripe(), "ping"))).toEqual({ stored: 0, duplicates: 0, ignored: 1 });
    expect(await contextOfInbox(inbox).storage.listEvents([1])).toMatchObject([{ tenant: "a", isAdded: true }]);
    await expect(inbox.add(event, { tenant: undefined })).rejects.toThrow('"tenant" must be');
  });

  test("add asks for what the sender gives only in a header", async () => {
    const { another } = await start();
    const withSvix = another({ name: "svix", provider: svix() });
    await expect(withSvix.add({ type: "user.created" })).rejects.toThrow("id only in a header");
    expect(await withSvix.add({ type: "user.created" }, { id: "msg_1" })).toEqual(ONE);
    const withGithub = another({ name: "github", provider: github() });
    await expect(withGithub.add({ action: "opened" })).rejects.toThrow("names this event only in a header");
    expect(await withGithub.add({ action: "opened" }, { type: "issues.opened" })).toEqual(ONE);
  });

  test.each([["./event.json"], [[]], [null], [Promise.resolve({})]])(
    "add(%j) throws a TypeError that names the body",
    async (body) => {
      const { inbox } = await start();
      await expect(inbox.add(body)).rejects.toThrow(/^"body" must be an event/);
    },
  );

  test("each inbox of a list gets every event, and has its own tries", async () => {
    const { inbox: billing, another } = await start();
    const analytics = another({ name: "analytics" });
    const { send } = endpointOf([billing, analytics]);
    expect(await send(aboutLead("a", "lead"))).toEqual(STORED);
    expect(await send(aboutLead("a", "lead"))).toEqual(DUPLICATE);
    expect(await billing.workOnce(broken, { onOutcome() {} })).toEqual({ handled: 0, failed: 1 });
    expect(await analytics.workOnce(() => {})).toEqual({ handled: 1, failed: 0 });
    expect(await endpointOf(analytics).send(aboutLead("a", "lead"))).toEqual(DUPLICATE);
  });

  test("each inbox of a list keeps a refused request", async () => {
    const { inbox, another } = await start();
    const inboxes = [inbox, another({ name: "analytics" })];
    const { send, drain } = endpointOf(inboxes);
    await send(fromDeskcomm({ secret: "new" })).then(drain);
    for (const one of inboxes) expect((await one.readmit({ secret: "new" })).admitted).toBe(1);
  });
}

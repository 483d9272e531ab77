import { NonRetryableError } from "hooklatch/inbox";
import { expect, test } from "vitest";
import { gate } from "../../support/control.js";
import { DUPLICATE } from "../../support/http.js";
import { aboutLead, STORED } from "../../support/inbox.js";
import { fromDeskcomm } from "../../support/senders.js";

const DAY = 86_400_000;
const TABLES = ["format", "inboxes", "paused_tenants", "events", "states", "lanes", "hours", "refused"];

export function mendingSuite(start) {
  /** One event in each state, named by it. */
  async function inEveryState(data, options) {
    const made = await start(options);
    const { send, once, work, inbox } = made;
    const add = (id) => send(aboutLead(id, `lead-${id}`, 0, { data }));
    for (const id of ["handled", "retrying", "dead", "discarded"]) await add(id);
    await inbox.discard({ id: "discarded" });
    const errors = { retrying: new Error("no Joana"), dead: new NonRetryableError("no Joana") };
    await once(({ id }) => errors[id] && Promise.reject(errors[id]), { backoffMs: () => DAY });
    const [began, held] = [gate(), gate()];
    await add("running");
    const worker = work(() => began.open() ?? held.opened, { concurrency: 1 });
    await began.opened;
    await add("waiting");
    return { ...made, finish: () => Promise.all([worker.stop(), held.open()]) };
  }

  test("find pages through everything once, newest first, with and without a text", async () => {
    const { send, inbox } = await start();
    const ids = Array.from({ length: 450 }, (_, n) => `e${n}`);
    await Promise.all(
      ids.map((id, n) => send(aboutLead(id, `lead-${n % 2}`, n, { data: { note: n % 100 ? "" : "a needle" } }))),
    );
    for (const [filter, limit, total] of [
      [{}, 200, 450],
      [{ subject: "lead-1" }, 75, 225],
      [{ state: "waiting" }, 450, 450],
      [{ text: "needle" }, 2, 5],
    ]) {
      const found = [];
      let cursor;
      do {
        const page = await inbox.find(filter, { limit, cursor });
        expect(page.events.length).toBe(Math.min(limit, total - found.length));
        found.push(...page.events);
        cursor = page.cursor;
      } while (cursor);
      expect([new Set(found.map(({ id }) => id)).size, await inbox.count(filter)]).toEqual([total, total]);
      expect(found).toEqual(found.toSorted((a, b) => b.receivedAt - a.receivedAt || b.ref - a.ref));
    }
    expect(await inbox.discard({ since: 0 })).toBe(450);
  });

  test("each filter picks its own", async () => {
    const { send, inbox, one } = await start();
    await send(aboutLead("a", "l1", 0, { event: "lead.won", data: { contact: { id: "p1" }, name: 'João "100%"' } }));
    await send(fromDeskcomm({ id: "b", body: '{"event":"x","name":"Concei\\u00e7\\u00e3o"}' }));
    const { ref, receivedAt } = await one("a");
    const idsFor = async (filter) => (await inbox.find(filter)).events.map(({ id }) => id).join();
    for (const filter of [
      { ref },
      { id: "a" },
      { type: "lead.won" },
      { subject: "l1" },
      { person: "p1", type: undefined },
      { text: 'João "100%"' },
      { type: "lead.won", state: "waiting", since: receivedAt, until: receivedAt + 1 },
    ]) {
      expect(await idsFor(filter)).toBe("a");
    }
    for (const filter of [
      { id: "A" },
      { tenant: "t" },
      { text: "J_ão" },
      { text: "%o%" },
      { until: receivedAt },
      { id: "a", state: "dead" },
      { id: "a", person: "p2" },
    ]) {
      expect(await idsFor(filter)).toBe("");
    }
    expect(await idsFor({ text: "Conceição" })).toBe("b");
    await expect(inbox.find({}, { cursor: "1 OR 1" })).rejects.toThrow('"cursor"');
  });

  test("replay and discard take only the states that they name", async () => {
    const { inbox, one, finish } = await inEveryState();
    expect(await inbox.stats()).toMatchObject({
      waiting: 1,
      running: 1,
      retrying: 1,
      dead: 1,
      lastReceivedAt: (await one("waiting")).receivedAt,
    });
    expect(await inbox.replay({ type: "lead.created" })).toBe(2);
    expect(await inbox.replay({ ref: (await one("running")).ref })).toBe(0);
    expect(await inbox.replay({ ref: (await one("handled")).ref })).toBe(1);
    expect(await inbox.discard({ type: "lead.created" })).toBe(4);
    expect((await one("dead")).history.map(({ kind }) => kind)).toEqual(["try", "replay", "discard"]);
    await finish();
    expect([(await one("running")).state, await inbox.replay({ state: "discarded" })]).toEqual(["handled", 5]);
  });

  test.each([
    {},
    undefined,
    { person: undefined },
    { person: "" },
    { person: null },
    { persno: "p" },
    { state: "failed" },
    { since: Number.NaN },
    { ref: "a" },
  ])("the filter %o changes nothing", async (filter) => {
    const { inbox } = await start();
    for (const call of ["replay", "discard", "erase"]) await expect(inbox[call](filter)).rejects.toThrow(TypeError);
  });

  test("after erase no table holds anything of the person, in any state, and a resend does not bring it back", async () => {
    const data = { contact: { id: "person-1", name: "Joana" } };
    const { inbox, send, query, finish, ran } = await inEveryState(data);
    const lanes = (await query("SELECT lane FROM @states")).map(({ lane }) => lane);
    const text = (value) => (typeof value === "object" && value ? Buffer.from(value).toString() : String(value));
    const dump = async () =>
      (await Promise.all(TABLES.map((name) => query(`SELECT * FROM @${name}`))))
        .flat()
        .flatMap(Object.values)
        .map(text)
        .join("\n");
    const traces = new RegExp(["Joana", "person-1", "lead-", ...lanes].join("|"));
    expect(await dump()).toMatch(traces);
    expect([await inbox.erase({ person: "person-1" }), await inbox.erase({ since: 0 })]).toEqual([6, 0]);
    await finish();
    expect(await send(aboutLead("dead", "lead-dead", 0, { data }))).toEqual(DUPLICATE);
    expect(await dump()).not.toMatch(traces);
    expect(await query("SELECT id FROM @events WHERE id IS NOT NULL")).toEqual([]);
    expect([
      await inbox.replay({ state: "discarded" }),
      await ran(),
      await inbox.count({ state: "discarded" }),
    ]).toEqual([0, [], 5]);
  });

  test("an ended event loses its body and later its id, and no other event is ever pruned", async () => {
    const { inbox, another, send, age, one, finish } = await inEveryState({}, { retentionMs: 10 * DAY });
    await inbox.pause();
    await finish();
    const pruning = another({ keepBodyMs: DAY, retentionMs: 10 * DAY });
    await age(DAY / 2);
    expect(await pruning.prune()).toBe(0);
    await age(DAY);
    expect(await pruning.prune()).toBe(3);
    const handled = await one("handled");
    expect([handled.event, handled.rawBody, handled.history, await inbox.replay({ ref: handled.ref })]).toEqual([
      undefined,
      undefined,
      [],
      0,
    ]);
    await age(10 * DAY);
    expect(await another({ retentionMs: Infinity }).prune()).toBe(0);
    expect(await send(aboutLead("handled", "lead"))).toEqual(DUPLICATE);
    expect(await pruning.prune()).toBe(3);
    expect((await inbox.find()).events.map(({ id, event }) => event && id).sort()).toEqual([
      "dead",
      "retrying",
      "waiting",
    ]);
    expect(await send(aboutLead("handled", "lead"))).toEqual(STORED);
  });

  test("a worker prunes by itself", async () => {
    const { send, work, inbox } = await start({ keepBodyMs: 0 });
    await send(aboutLead("a", "lead"));
    work(() => {}, { pollMs: 20 });
    await expect
      .poll(async () => (await inbox.find({ state: "handled" })).events.map(({ event }) => event), { interval: 50 })
      .toEqual([undefined]);
  });
}

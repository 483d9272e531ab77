// What earlier versions stored must open whole, at first use and with no call of `migrate()`. inbox-story.js says how revision 2's
// rows came about. `empty()` gives what inbox-host.js does, on an empty database, and `apply(script)` besides.
import { describe, expect, test } from "vitest";
import { DUPLICATE } from "../support/http.js";
import { STORED } from "../support/inbox.js";
import { movingTimes, storedByRevision1, storedByRevision2 } from "./inbox-fixtures.js";
import {
  BURSTS,
  DAY_MS,
  LIMITS,
  LONG_PAUSED,
  NEXT_SECRET,
  ODD_ERROR,
  ORM_ERRORS,
  senderTo,
  TENANT,
} from "./inbox-story.js";

/** Every lease and every backoff of the story is an hour long. */
const PAST_EVERY_WAIT_MS = 2 * 3_600_000;

async function restored(empty, script) {
  const host = await empty();
  await host.apply(script);
  return {
    ...host,
    async letPass(ms) {
      for (const statement of movingTimes(-ms)) await host.query(statement);
    },
    /** Works until nothing is due, and gives the jobs of each try. */
    async workAll(name, options) {
      const all = [];
      for (let tries = await host.work(name, options); ; tries = await host.work(name, options)) {
        if (tries.length === 0) return all;
        all.push(...tries);
      }
    },
    async one(name, id) {
      const { events } = await host.inbox(name, "find", { id });
      return host.inbox(name, "get", events[0].ref);
    },
  };
}

const idsOf = (tries) => tries.map((jobs) => jobs.map(({ id }) => id).join(" "));
const about = (subject, tries) => idsOf(tries).filter((ids) => ids.includes(subject));

export function revision1Suite(empty, database) {
  const open = () => restored(empty, storedByRevision1(database));

  test("each event has its state, its body and its history", async () => {
    const host = await open();
    const { events } = await host.inbox("crm", "find", { tenant: TENANT });
    expect(events.map(({ id, state, event }) => [id, state, event?.data.lead.id]).reverse()).toEqual([
      ...["handled", "retrying", "dead", "discarded"].map((id) => [id, id, `lead-${id}`]),
      [undefined, "discarded", undefined],
      ...["running", "waiting"].map((id) => [id, id, `lead-${id}`]),
    ]);
    expect(await host.one("crm", "dead")).toMatchObject({ tries: 1, history: [{ kind: "try", error: "never" }] });
  });

  test("ids are remembered, the refused request is readmitted, and all that is unfinished runs", async () => {
    const host = await open();
    const send = senderTo(host, "crm");
    expect(await host.inbox("crm", "readmit", { tenant: TENANT, secret: NEXT_SECRET })).toMatchObject({ admitted: 1 });
    for (const id of ["handled", "erased"]) expect(await send(id)).toBe(DUPLICATE.text);
    expect(await send("older", "lead-handled", 1)).toBe(STORED.text);
    expect(await host.inbox("crm", "replay", { state: "dead" })).toBe(1);
    const late = Object.fromEntries((await host.workAll("crm")).flat().map(({ id, late }) => [id, late]));
    expect(late).toEqual({ retrying: false, dead: false, running: false, waiting: false, refused: false, older: true });
  });
}

export function revision2Suite(empty, database) {
  const open = () => restored(empty, storedByRevision2(database));

  test.each(["events", "states", "hours"])("no stored value in the table %s changes", async (table) => {
    const host = await open();
    const read = () => host.query(`SELECT * FROM @${table} WHERE inbox <> 'early' ORDER BY 1, 2, 3, 4`);
    const before = await read();
    expect(await host.inbox("crm", "count")).toBe(17);
    expect(before).not.toEqual([]);
    expect(await read()).toMatchObject(before);
  });

  test("a delivery is stored as the first use, and every stored id is a duplicate", async () => {
    const send = senderTo(await open(), "crm");
    expect(await send("new")).toBe(STORED.text);
    for (const id of ["handled", "dead", "discarded", "erased", "running"]) expect(await send(id)).toBe(DUPLICATE.text);
  });

  test("what was due runs in order, and what was leased, backing off or paused does not", async () => {
    const tries = await (await open()).workAll("crm");
    expect(idsOf(tries).sort()).toEqual(["late", "long-running", "ordered-1", "ordered-2", "ordered-3", "replayed"]);
    expect(about("ordered", tries)).toEqual(["ordered-1", "ordered-2", "ordered-3"]);
    expect(idsOf(tries.filter(([{ late }]) => late))).toEqual(["late"]);
  });

  test("once a lease or a backoff has ended, its event runs before the one behind it", async () => {
    const host = await open();
    await host.workAll("crm");
    await host.letPass(PAST_EVERY_WAIT_MS);
    const tries = await host.workAll("crm");
    expect(about("retrying", tries)).toEqual(["retrying", "behind-retrying"]);
    expect(about("running", tries)).toEqual(["running", "behind-running"]);
    expect(await host.one("crm", "running")).toMatchObject({
      tries: 2,
      history: [{ error: expect.stringContaining("cut off") }, { kind: "try" }],
    });
  });

  test.each([
    ["a short", "paused", ["parked"]],
    ["a long", LONG_PAUSED, ["not-yet-parked", "parked-long"]],
  ])("a tenant with %s id is paused until it is resumed", async (_what, tenant, held) => {
    const host = await open();
    await senderTo(host, "crm")("new", "new", 0, { tenant });
    await host.workAll("crm");
    expect((await host.inbox("crm", "stats")).pausedTenants).toContain(tenant);
    await host.inbox("crm", "resume", { tenant });
    expect(idsOf(await host.workAll("crm")).sort()).toEqual(["new", ...held]);
  });

  test("a paused inbox is paused until it is resumed", async () => {
    const host = await open();
    expect(await host.workAll("halted")).toEqual([]);
    await host.inbox("halted", "resume");
    expect(idsOf(await host.workAll("halted"))).toEqual(["held"]);
  });

  test("a burst that was retrying or running keeps its members, and one with a replayed member does not", async () => {
    const host = await open();
    expect(await host.workAll("chat", BURSTS), "the tries before any wait has ended").toEqual([]);
    await host.letPass(PAST_EVERY_WAIT_MS);
    const tries = await host.workAll("chat", BURSTS);
    expect(about("retrying", tries)).toEqual(["retrying-1 retrying-2 retrying-3", "retrying-0 retrying-4"]);
    expect(about("running", tries)).toEqual(["running-1 running-2", "running-3"]);
    expect(about("dissolved", tries)).toEqual(["dissolved-1 dissolved-2 dissolved-3"]);
  });

  test("the tries that were cut off in a row are counted", async () => {
    const host = await open();
    await host.inbox("crashes", "count");
    const rows = await host.query("SELECT id, cut_offs FROM @states JOIN @events USING (ref) WHERE cut_offs > 0");
    expect(Object.fromEntries(rows.map(({ id, cut_offs }) => [id, Number(cut_offs)]))).toEqual({ once: 1, twice: 2 });
  });

  test("an event that is cut off again across the upgrade backs off, as after any second crash", async () => {
    const host = await open();
    await host.letPass(PAST_EVERY_WAIT_MS);
    expect(idsOf(await host.workAll("crashes")).sort()).toEqual(["then-failed", "twice"]);
    await host.letPass(PAST_EVERY_WAIT_MS);
    expect(await host.workAll("crashes")).toEqual([[{ id: "once", tries: 3, late: false }]]);
  });

  test("a refused request is checked by the clock and the tolerance of the endpoint that refused it", async () => {
    const host = await open();
    await host.workAll("crm");
    const counts = await host.inbox("crm", "readmit", { tenant: TENANT, secret: NEXT_SECRET });
    expect(counts).toEqual({ admitted: 3, duplicates: 0, ignored: 0, refused: 2 });
    expect(idsOf(await host.workAll("crm")).sort()).toEqual(["other-clock", "refused", "tolerated"]);
  });

  test("a refused request's headers are only those that it came with", async () => {
    const host = await open();
    await host.inbox("crm", "count");
    const names = (await host.query("SELECT headers FROM @refused")).map(({ headers }) =>
      Object.keys(JSON.parse(headers)).join(" "),
    );
    expect(names).toEqual(Array(5).fill("x-webhook-signature x-webhook-delivery x-webhook-attempt"));
  });

  test("a process with other options prunes by the limits that the receiver had recorded", async () => {
    const host = await open();
    let ageMs = 0;
    async function keptAt(ms) {
      await host.letPass(ms - ageMs);
      ageMs = ms;
      await host.prune("crm", { retentionMs: DAY_MS });
      const states = await host.query("SELECT kept FROM @states WHERE inbox = 'crm' AND state = 'handled'");
      return { event: states[0]?.kept, refused: (await host.query("SELECT number FROM @refused")).length };
    }
    expect(await keptAt(LIMITS.keepRefused.forMs - DAY_MS)).toEqual({ event: "body", refused: 5 });
    expect(await keptAt(LIMITS.keepBodyMs - DAY_MS)).toEqual({ event: "body", refused: 0 });
    expect(await keptAt(LIMITS.keepBodyMs + DAY_MS)).toEqual({ event: "id", refused: 0 });
    expect(await keptAt(LIMITS.retentionMs - DAY_MS)).toEqual({ event: "id", refused: 0 });
    expect(await keptAt(LIMITS.retentionMs + DAY_MS)).toEqual({ event: undefined, refused: 0 });
  });

  // Version 0.2.0 did not run in a Durable Object.
  if (database !== "durable") describe("with rows of version 0.2.0", () => earlyRowsSuite(open));
}

function earlyRowsSuite(open) {
  test("a lane that names no tenant runs, unless its tenant is paused", async () => {
    const host = await open();
    expect(idsOf(await host.workAll("early"))).toEqual(["unqueued"]);
    await host.inbox("early", "resume", { tenant: "paused" });
    expect(idsOf(await host.workAll("early"))).toEqual(["unqueued-paused"]);
  });

  test.each([
    ["drizzle", 'Failed query: insert into "leads" ("email") values ($1)'],
    ["prisma", "\nInvalid `prisma.lead.create()` invocation:"],
    ["prisma-in-file", "\nInvalid `prisma.lead.create()` invocation in"],
    ["no-orm", ORM_ERRORS["no-orm"]],
  ])("the error of the event %s loses an ORM's values, and nothing else", async (id, error) => {
    const host = await open();
    const { history } = await host.one("early", id);
    expect(history.map((entry) => entry.error)).toEqual([ODD_ERROR, error]);
    const [stored] = await host.query(`SELECT error FROM @states JOIN @events USING (ref) WHERE id = '${id}'`);
    expect(stored.error).toBe(JSON.stringify(error).slice(1, -1));
  });
}

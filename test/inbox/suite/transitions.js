// Every move of an event's state, tried from every state through the storage's own operations.
import { randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { contextOfInbox } from "hooklatch/inbox/internal";
import { expect, test } from "vitest";
import { TRANSITIONS } from "../../../packages/inbox/src/storage/transitions.ts";

const STATES = ["waiting", "running", "retrying", "handled", "dead", "discarded"];
const HOUR_MS = 3_600_000;

/** For each move, the states that it starts from and where it then leaves the event. From any other state it does nothing. */
const EXPECTED = {
  start: { waiting: "running", retrying: "running" },
  end: { running: "handled" },
  replay: { retrying: "waiting", handled: "waiting", dead: "waiting", discarded: "waiting" },
  discard: { waiting: "discarded", running: "discarded", retrying: "discarded", dead: "discarded" },
  erase: {
    waiting: "discarded",
    running: "discarded",
    retrying: "discarded",
    handled: "handled",
    dead: "discarded",
    discarded: "discarded",
  },
  dropBody: { handled: "handled", discarded: "discarded" },
  forget: { handled: "deleted", discarded: "deleted" },
};

/** The ways in which a try can end. */
const ENDS = {
  handled: { outcome: "handled", durationMs: 1 },
  retrying: { outcome: "retrying", durationMs: 1, error: "broke", delayMs: 0 },
  dead: { outcome: "dead", durationMs: 1, error: "broke" },
  waiting: { outcome: "givenBack" },
};

const targets = ({ event, states = STATES, changedBefore }) => ({ events: [event], states, changedBefore });
const lengthOf = async (list) => (await list).filter(Boolean).length;

/** `finish` says what is stored, whoever wrote it, so the row shows whether this call has. */
async function finish({ storage, row }, laneEnd) {
  const before = await row();
  await storage.finish([laneEnd]);
  return isDeepStrictEqual(await row(), before) ? 0 : 1;
}

/** Each tries its move on what `eventIn` gives, and says how many events it has changed. */
const MOVES = {
  start: ({ storage, event, lane, kind = "single" }) =>
    lengthOf(storage.start([{ lane: lane.lane, kind, events: [event] }], lane.token, 1000)),
  startBurst: (it) => MOVES.start({ kind: "newBurst", ...it }),
  // With a token of nobody's, `finish` ends the try and leaves the lane leased.
  end: (it) =>
    finish(it, { lane: { ...it.lane, token: "nobody's" }, ends: [{ event: it.event, ...(it.end ?? ENDS.handled) }] }),
  takeOver: (it) => finish(it, { lane: it.lane, ends: [{ event: it.event, ...ENDS.retrying }], isTakeOver: true }),
  replay: (it) => lengthOf(it.storage.replayEvents(targets(it))),
  discard: (it) => lengthOf(it.storage.discardEvents(targets(it))),
  erase: (it) => lengthOf(it.storage.eraseEvents(targets(it))),
  dropBody: ({ storage, ageMs = 0 }) => storage.dropBodies({ ageMs, limit: 10 }),
  forget: ({ storage, kept = "id", ageMs = 0 }) => storage.forgetEvents(kept, { ageMs, limit: 10 }, false),
};

/** What these moves need besides the state. It is written into the row, so that the state alone decides. */
const PRUNABLE = {
  discard: "error = 'an earlier try failed'",
  dropBody: "ended_at = coalesce(ended_at, 0)",
  forget: "ended_at = coalesce(ended_at, 0), kept = 'id'",
};

const newEvent = (key, lane, more) => ({
  keyHash: key,
  lane,
  type: "x",
  secretIndex: 0,
  toleranceMs: 0,
  body: Buffer.from("{}"),
  ...more,
});

const takeRequest = (worker) => ({
  slots: 1,
  leaseMs: HOUR_MS,
  worker,
  token: `${worker} 1`,
  retriesDueBy: Number.MAX_SAFE_INTEGER,
  startsEvents: true,
  maxBodyBytes: 1000,
});

let made = 0;

/** An event in an inbox of its own, after one try and with its lane still leased. No guard stands in the way of `move`. */
async function eventIn({ another, query }, state, move) {
  const name = `inbox ${++made}`;
  const { storage } = contextOfInbox(another({ name }));
  await storage.insertEvents([newEvent(name, name)]);
  const { lanes, started } = await storage.take(takeRequest("worker"));
  const [lane] = lanes;
  const [event] = started;
  const it = {
    storage,
    lane,
    event: { ...event, state },
    stranger: contextOfInbox(another({ name: "stranger" })).storage,
    query,
    set: (columns) => query(`UPDATE @states SET ${columns} WHERE ref = ${event.ref} RETURNING 1`),
    row: async () => (await query(`SELECT * FROM @states WHERE ref = ${event.ref}`))[0],
  };
  if (state !== "running") await MOVES.end({ ...it, end: ENDS[state] ?? ENDS.dead });
  if (state === "discarded") await MOVES.discard(it);
  if (move in PRUNABLE) await it.set(PRUNABLE[move]);
  expect((await it.row()).state).toBe(state);
  return it;
}

/** Gives the state that the move has left the event in, or undefined if it has done nothing. Its answer must agree with the row. */
async function attempt(move, it) {
  const before = await it.row();
  const changed = await MOVES[move](it);
  const after = await it.row();
  expect(changed).toBe(isDeepStrictEqual(after, before) ? 0 : 1);
  return changed ? (after?.state ?? "deleted") : undefined;
}

const offByOne = (name) => (it) => (it.event[name] -= 1);
const given = (changes) => (it) => Object.assign(it, changes);

/** Each spoils one thing about a move that would otherwise happen. */
const SPOILERS = {
  "a wrong fence": offByOne("fence"),
  "a wrong start time": offByOne("startedAt"),
  "a wrong time of receipt": offByOne("receivedAt"),
  "another state than the worker saw": (it) => (it.event.state = "waiting"),
  "a next try that is not due": (it) => it.set(`next_try_at = next_try_at + ${HOUR_MS}`),
  "an earlier event in the lane": ({ storage, lane }) =>
    storage.insertEvents([newEvent(`before ${lane.lane}`, lane.lane, { happenedAt: 1 })]),
  "another event of the lane that is running": async (it) => {
    it.kind = "keptBurst";
    await SPOILERS["an earlier event in the lane"](it);
    await it.query(
      `UPDATE @states SET state = 'running' WHERE lane = '${it.lane.lane}' AND ref <> ${it.event.ref} RETURNING 1`,
    );
  },
  "another worker's token": (it) => (it.lane.token = "other 1"),
  "a released lane": ({ storage, lane }) => storage.finish([{ lane, ends: [], restMs: HOUR_MS }]),
  "a lease that has run out": ({ query, lane }) =>
    query(`UPDATE @lanes SET due_at = 0 WHERE lane = '${lane.lane}' RETURNING 1`),
  "another inbox": (it) => (it.storage = it.stranger),
  "a state that was not asked for": given({ states: ["waiting"] }),
  "a change since the search": (it) => (it.changedBefore = it.event.receivedAt),
  "an erased event": MOVES.erase,
  "a pruned event": MOVES.dropBody,
  "an event that has its body": (it) => it.set("kept = 'body'"),
  "an event that ended too recently": given({ ageMs: HOUR_MS }),
};

const NOT_LEASED = ["another worker's token", "a released lane", "a lease that has run out"];
const NOT_AS_FOUND = [
  "a wrong time of receipt",
  "another inbox",
  "a state that was not asked for",
  "a change since the search",
  "an erased event",
];
const NOT_NEXT = ["another state than the worker saw", "a next try that is not due", "an earlier event in the lane"];

/** A move, a state that it starts from, and what must stop it there. */
const GUARDS = [
  ["start", "retrying", ["a wrong fence", ...NOT_NEXT, ...NOT_LEASED]],
  [
    "startBurst",
    "retrying",
    ["a wrong fence", ...NOT_NEXT, ...NOT_LEASED, "another event of the lane that is running"],
  ],
  ["end", "running", ["a wrong fence", "a wrong start time", "an erased event"]],
  ["takeOver", "running", ["a wrong fence", "a wrong start time", ...NOT_LEASED]],
  ["replay", "handled", [...NOT_AS_FOUND, "a pruned event", "a wrong fence"]],
  ["discard", "dead", NOT_AS_FOUND],
  ["erase", "handled", NOT_AS_FOUND],
  ["dropBody", "handled", ["another inbox", "an erased event", "a pruned event", "an event that ended too recently"]],
  ["forget", "handled", ["another inbox", "an event that has its body", "an event that ended too recently"]],
];

export function transitionsSuite(start) {
  test("the source's table has the moves and the states that are expected here", () => {
    const setsOf = (table, read) =>
      Object.fromEntries(Object.keys(table).map((move) => [move, read(move).map((list) => new Set(list))]));
    const endsOf = (move) =>
      move === "end" ? Object.keys(ENDS) : Object.values(EXPECTED[move]).filter((state) => state !== "deleted");
    expect(setsOf(TRANSITIONS, (move) => [TRANSITIONS[move].from, TRANSITIONS[move].to])).toEqual(
      setsOf(EXPECTED, (move) => [Object.keys(EXPECTED[move]), endsOf(move)]),
    );
  });

  test.each(Object.keys(EXPECTED))("%s happens from its own states, and from no other", async (move) => {
    const [tables, results] = [await start(), {}];
    for (const state of STATES) results[state] = await attempt(move, await eventIn(tables, state, move));
    expect(results).toEqual(EXPECTED[move]);
  });

  test("a try ends in the state that its worker gives", async () => {
    const tables = await start();
    for (const [state, end] of Object.entries(ENDS))
      expect(await attempt("end", { ...(await eventIn(tables, "running")), end })).toBe(state);
  });

  test.each(GUARDS)("%s from %s is stopped by each of its guards", async (move, state, guards) => {
    const tables = await start();
    expect(await attempt(move, await eventIn(tables, state, move))).toBeDefined();
    for (const guard of guards) {
      const it = await eventIn(tables, state, move);
      await SPOILERS[guard](it);
      expect(await attempt(move, it), guard).toBeUndefined();
    }
  });

  test("take starts an event only from its own states, and only when it is due", async () => {
    const tables = await start();
    async function startedFrom(state, spoil) {
      const it = await eventIn(tables, state);
      await spoil?.(it);
      await it.query(`UPDATE @lanes SET status = 'first', token = NULL WHERE lane = '${it.lane.lane}' RETURNING 1`);
      return (await it.storage.take(takeRequest("other"))).started[0]?.state;
    }
    const results = {};
    for (const state of STATES) results[state] = await startedFrom(state);
    expect(results).toEqual(EXPECTED.start);
    expect(await startedFrom("retrying", SPOILERS["a next try that is not due"])).toBeUndefined();
  });

  test("no lane is taken while it is leased, or in a paused inbox", async () => {
    const { storage, lane } = await eventIn(await start(), "running");
    const taken = async () => (await storage.take(takeRequest("other"))).lanes.length;
    expect(await taken()).toBe(0);
    await storage.finish([{ lane, ends: [] }]);
    expect(await storage.setPaused(true).then(taken)).toBe(0);
    expect(await storage.setPaused(false).then(taken)).toBe(1);
  });

  test("an overload that has been recorded is found", async () => {
    const { storage } = await start();
    expect(await storage.readOverload(HOUR_MS)).toBe(false);
    await storage.recordOverload();
    expect(await storage.readOverload(HOUR_MS)).toBe(true);
  });

  test("take gives no more lanes than it has slots, counting those whose lease has run out", async () => {
    const { storage, query } = await start();
    await storage.insertEvents(["a", "b", "c"].map((name) => newEvent(name, name)));
    await storage.take({ ...takeRequest("worker"), slots: 2 });
    await query("UPDATE @lanes SET due_at = 0 RETURNING 1");
    expect((await storage.take(takeRequest("other"))).lanes).toHaveLength(1);
  });

  test("a worker that has lost a lane cannot prolong its next holder's lease", async () => {
    const { storage, lane, query } = await eventIn(await start(), "running");
    await query("UPDATE @lanes SET token = 'rival', due_at = 0 RETURNING 1");
    await storage.renew([lane], HOUR_MS);
    expect((await storage.take(takeRequest("other"))).lanes).toHaveLength(1);
  });

  test.each([
    ["handled", false, undefined],
    ["handled", true, "first"],
    ["dead", true, "first"],
    ["retrying", false, "later"],
    ["waiting", false, "first"],
  ])(
    "a try that leaves its event %s, with another behind it: %s, leaves the lane %s",
    async (state, hasNext, status) => {
      const { storage, lane, event, query } = await eventIn(await start(), "running");
      if (hasNext) await storage.insertEvents([newEvent("next", lane.lane)]);
      await storage.finish([{ lane, ends: [{ event, ...ENDS[state] }] }]);
      expect((await query("SELECT status FROM @lanes"))[0]?.status).toBe(status);
    },
  );

  test.each([
    ["a newer event leaves it asleep", undefined, "later"],
    ["an event that becomes its first wakes it", 1, "first"],
  ])("when a lane backs off, %s", async (_what, happenedAt, status) => {
    const { storage, lane, event, query } = await eventIn(await start(), "running");
    await storage.finish([{ lane, ends: [{ event, ...ENDS.retrying, delayMs: HOUR_MS }] }]);
    await storage.insertEvents([newEvent("next", lane.lane, { happenedAt })]);
    expect(await query("SELECT status FROM @lanes")).toEqual([{ status }]);
  });

  test("a later try does not stop the replay of a failed event, nor pruning an erasure", async () => {
    const tables = await start();
    const [dead, pruned] = [await eventIn(tables, "dead"), await eventIn(tables, "handled")];
    await SPOILERS["a wrong fence"](dead);
    await SPOILERS["a pruned event"](pruned);
    expect([await attempt("replay", dead), await attempt("erase", pruned)]).toEqual(["waiting", "handled"]);
    expect(await attempt("forget", { ...pruned, kept: "nothing" })).toBe("deleted");
  });

  test("the hourly chart counts tenants of 4,000 characters apart, although only their last ones differ", async () => {
    const { storage } = await start();
    // The text is random, because Postgres compresses an index entry, and repeated text would fit.
    const stem = `açaí "${randomBytes(3000).toString("base64")}`.slice(0, 3999);
    const hour = Math.floor(Date.now() / HOUR_MS);
    const tenants = [`${stem}a`, `${stem}a`, `${stem}b`, "short"];
    await storage.insertEvents(
      tenants.map((tenant, n) => newEvent(`key ${n}`, `lane ${n}`, { tenant, receivedAt: hour * HOUR_MS })),
    );
    const chartOf = (tenant) => storage.readHours({ hours: [hour, hour + 1], tenant });
    expect(await Promise.all([`${stem}a`, `${stem}b`, `${stem}c`, undefined].map(chartOf))).toEqual([
      [{ hour, received: 2 }],
      [{ hour, received: 1 }],
      [],
      [{ hour, received: 4 }],
    ]);
  });
}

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
  handled: { state: "handled", durationMs: 1 },
  retrying: { state: "retrying", durationMs: 1, error: "broke", delayMs: 0 },
  dead: { state: "dead", durationMs: 1, error: "broke" },
  waiting: { state: "waiting", givenBack: true },
};

const targets = ({ event, states = STATES, changedBefore }) => ({ events: [event], states, changedBefore });
const lengthOf = async (list) => (await list).filter(Boolean).length;

/** Each tries its move on what `eventIn` gives, and says how many events it has changed. */
const MOVES = {
  start: ({ storage, event, lane }) => lengthOf(storage.startTries([event], lane.token, 1000)),
  startBurst: ({ storage, event, lane, isRetry = false }) =>
    lengthOf(storage.startBursts([{ lane: lane.lane, isRetry, members: [event] }], lane.token, 1000)),
  end: ({ storage, event, end = ENDS.handled }) => lengthOf(storage.endTries([{ event, ...end }])),
  takeOver: ({ storage, event, lane }) => lengthOf(storage.takeOverTries([{ event, ...ENDS.retrying }], lane)),
  replay: (it) => lengthOf(it.storage.replayEvents(targets(it))),
  discard: (it) => lengthOf(it.storage.discardEvents(targets(it))),
  erase: (it) => lengthOf(it.storage.eraseEvents(targets(it))),
  dropBody: ({ storage, ageMs = 0 }) => storage.dropBodies({ ageMs, limit: 10 }),
  forget: ({ storage, kept = "id", ageMs = 0 }) => storage.forgetEvents(kept, { ageMs, limit: 10 }),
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
  body: Buffer.from("{}"),
  ...more,
});

let made = 0;

/** An event in an inbox of its own, after one try and with its lane still leased. No guard stands in the way of `move`. */
async function eventIn({ another, query }, state, move) {
  const name = `inbox ${++made}`;
  const { storage } = contextOfInbox(another({ name }));
  await storage.insertEvents([newEvent(name, name)]);
  const [lane] = await storage.claimLanes({
    shares: [{ kind: "first", key: "", count: 1 }],
    leaseMs: HOUR_MS,
    workerId: "worker",
    token: "worker 1",
  });
  const [event] = await storage.startTries([lane.first], lane.token, 1000);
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
  "another state than the claim saw": (it) => (it.event.state = "waiting"),
  "a next try that is not due": (it) => it.set(`next_try_at = next_try_at + ${HOUR_MS}`),
  "an earlier event in the lane": ({ storage, lane }) =>
    storage.insertEvents([newEvent(`before ${lane.lane}`, lane.lane, { happenedAt: 1 })]),
  "another event of the lane that is running": async (it) => {
    it.isRetry = true;
    await SPOILERS["an earlier event in the lane"](it);
    await it.query(
      `UPDATE @states SET state = 'running' WHERE lane = '${it.lane.lane}' AND ref <> ${it.event.ref} RETURNING 1`,
    );
  },
  "another worker's token": (it) => (it.lane.token = "other 1"),
  "a released lane": ({ storage, lane }) => storage.releaseLanes([{ ...lane, delayMs: HOUR_MS }]),
  "a lease that has run out": ({ query, lane }) =>
    query(`UPDATE @lanes SET due_at = 0 WHERE lane = '${lane.lane}' RETURNING 1`),
  "another inbox": (it) => (it.storage = it.stranger),
  "a state that was not asked for": given({ states: ["waiting"] }),
  "a change since the search": (it) => (it.changedBefore = it.event.receivedAt),
  "an erased event": MOVES.erase,
  "a pruned event": MOVES.dropBody,
  "an event that has its body": (it) => it.set("kept = 'body'").then(() => (it.kept = "body")),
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
const NOT_NEXT = ["another state than the claim saw", "a next try that is not due", "an earlier event in the lane"];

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

  test("no lane is claimed in a paused inbox, nor a leased one that looks queued after the clock has stepped back", async () => {
    const { storage, lane, query } = await eventIn(await start(), "running");
    const shares = ["first", "retry"].map((kind) => ({ kind, key: "", count: 1 }));
    const claim = () => lengthOf(storage.claimLanes({ shares, leaseMs: HOUR_MS, workerId: "other", token: "other 1" }));
    await query("UPDATE @lanes SET queued_at = due_at RETURNING 1");
    const claimed = [await claim()];
    await storage.releaseLanes([{ ...lane, delayMs: 0 }]);
    for (const isPaused of [true, false]) claimed.push(await storage.setPaused(isPaused).then(claim));
    expect(claimed).toEqual([0, 0, 1]);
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

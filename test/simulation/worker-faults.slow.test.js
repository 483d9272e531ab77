import { expect, test } from "vitest";
import { brokenProduct } from "../support/broken-build.js";
import { importFrom, releasedBuild } from "../support/released-build.js";
import * as present from "./inbox-product.js";
import { playMany } from "./schedules.js";
import { playWorkers } from "./worker-schedule.js";

const TRANSITIONS = "inbox/src/storage/transitions.ts";

// Each row puts a fault into the source: [what it is, file, the text there, its replacement, the rule that breaks].
const IN_WORKING = [
  [
    "a try is not fenced",
    TRANSITIONS,
    "fence = given_fence AND last_try_at = given_started_at",
    "true",
    /recorded for another|replaced worker/,
  ],
  [
    "an ended try can still commit",
    TRANSITIONS,
    'from: ["running"],',
    "from: STATES,",
    /commit|ran again|went from|came back|revived/,
  ],
  ["no event is late", "inbox/src/storage/tables.ts", "coalesce((SELECT 1 FROM", "coalesce((SELECT 0 FROM", /not late/],
  [
    "a cut-off try is not settled first",
    "inbox/src/storage/tables.ts",
    "ORDER BY (state <> 'running'), happened_at",
    "ORDER BY happened_at",
    /running at once|overlapped/,
  ],
  [
    "an event starts although an older one has come since the claim",
    "inbox/src/storage/sqlite/tries.ts",
    "AND given_ref = (SELECT ref",
    "AND 0 < (SELECT ref",
    /out of order|running at once/,
  ],
  [
    "a lane that is held can be claimed",
    "inbox/src/storage/common/queues.ts",
    "const isDue = db.revision < 2 ?",
    "const isDue = db.revision > 0 ? sql`true` : db.revision < 2 ?",
    /overlapped|healthy try|never handled|for ever/,
  ],
  [
    "a receipt ends its lane's lease",
    "inbox/src/storage/sqlite/receiving.ts",
    "due_at = CASE WHEN known.token IS NULL",
    "due_at = CASE WHEN true",
    /overlapped|healthy try/,
  ],
  [
    "a lost lease aborts nothing",
    "inbox/src/working/try.ts",
    "this.#delivery.controller.abort(new Error(message));",
    "",
    /overlapped|healthy try/,
  ],
  [
    "a lane is deleted with events in it",
    "inbox/src/storage/sqlite/lanes.ts",
    "IS NULL)\n        RETURNING 1",
    "IS NOT -1)\n        RETURNING 1",
    /never handled/,
  ],
  [
    "stop() waits for ever",
    "inbox/src/hosts/loop.ts",
    "within(timeoutMs, working)",
    "within(1e9, working)",
    /too long/,
  ],
];

const WHERE_FEATURES_MEET = [
  [
    "a try is named by its ref and fence alone, which a failover gives out again",
    TRANSITIONS,
    " AND last_try_at = given_started_at",
    "",
    /recorded for another/,
  ],
  [
    "a replay changes the retrying events before it looks for handled ones",
    "inbox/src/admin/changes.ts",
    'return change === "replay" ? replay(context, filter, onStep) :',
    `return change === "replay" ? statesFor(change, filter).reduce(
      async (total, state) => (await total) + (await replay(context, { ...filter, state })), 0) :`,
    /revived an event twice/,
    // That fault also upsets the order, which is found sooner.
    /out of order/,
  ],
  [
    "a replay takes the newest events first",
    "inbox/src/admin/replay-list.ts",
    "at(times, a) - at(times, b) || at(refs, a) - at(refs, b)",
    "at(refs, b) - at(refs, a)",
    /replay ran a subject's events out of order/,
  ],
  [
    "readmit goes by the provider's tolerance",
    "inbox/src/receiving/readmit.ts",
    "toleranceMs ?? ageCheck?.toleranceMs",
    "toleranceMs",
    /stale request/,
  ],
  [
    "a worker that has lost the lane still ends its try as cut off",
    "inbox/src/storage/sqlite/tries.ts",
    "isLeased(tables, lane, token)",
    "sql`true`",
    /healthy try|its own running try/,
  ],
  [
    "a worker does not know its own lanes",
    "inbox/src/working/worker.ts",
    "(lane.lane === name ? lane : [])",
    "[]",
    /its own running try/,
  ],
  [
    "tries start in two statements, and a failure of the second forgets the first",
    "inbox/src/working/start-tries.ts",
    "await inTime(inbox.storage.startTries(firsts, token, bodies.smallBytes))",
    `[...(await inTime(inbox.storage.startTries(firsts.slice(0, 1), token, bodies.smallBytes))),
      ...(await inTime(inbox.storage.startTries(firsts.slice(1), token, bodies.smallBytes)))]`,
    /had no outcome/,
  ],
  [
    "a return counts as success although completeIn was rolled back",
    "inbox/src/working/try.ts",
    "this.#calledCompleteIn = true;",
    "",
    /nothing written|without a run/,
  ],
  [
    "reading a thrown value's message can throw",
    "core/src/util/describe.ts",
    "} catch {\n    return `",
    "} catch (error) {\n    if (error) throw error;\n    return `",
    /because of what its handler threw/,
  ],
  [
    "a worker prunes by its own retentionMs",
    "inbox/src/admin/prune.ts",
    "recorded?.retentionMs ?? 0",
    "0",
    /forgotten although/,
  ],
  [
    "SQLite is read during the app's transaction",
    "inbox/src/storage/sqlite/database.ts",
    "connection.outsideTransaction(work)",
    "work()",
    /then rolled back/,
  ],
  [
    "a replay takes erased events",
    TRANSITIONS,
    "kept = 'body' AND (state <> 'handled'",
    "(state <> 'handled'",
    /came back|without a body|failed/,
  ],
  [
    "a discard takes running events",
    "inbox/src/admin/changes.ts",
    'change === "discard" && !withRetriesUnderWay',
    "false",
    /running event/,
  ],
];

const BURST_PLAN = "inbox/src/working/burst-plan.ts";
const IN_TURNS_AND_BURSTS = [
  ["a burst's record is not read", BURST_PLAN, "keptMembers(candidates, recorded);", "[];", /members changed/],
  [
    "a burst that was given back counts as replayed",
    BURST_PLAN,
    " && tries !== triesIfWaiting.get(ref)",
    "",
    /members changed/,
  ],
  [
    "some members of a burst may start without the others",
    "inbox/src/storage/common/bursts.ts",
    "(given_lane, given_size) IN (SELECT lane, count(*)",
    "given_lane IN (SELECT lane",
    /went from|came back|members changed/,
  ],
  [
    "a pause is not checked at the start",
    "inbox/src/storage/common/pauses.ts",
    "db.revision < 2 ? NOTHING",
    "true ? NOTHING",
    /paused tenant/,
  ],
  [
    "parked lanes are never returned",
    "inbox/src/storage/sqlite/queues.ts",
    "SET queue = 'first' WHERE",
    "SET queue = 'parked' WHERE",
    /never handled|left over|for ever/,
  ],
  [
    "a tenant's running tries are not counted",
    "inbox/src/working/tenant-caps.ts",
    "(this.#running.get(tenant) ?? 0);",
    "0;",
    /its cap/,
  ],
];

const LONG = { timeout: 900_000 };

test("600 schedules with a worker of the released version among them break no rule", LONG, async () => {
  const build = await releasedBuild();
  const released = {
    ...(await importFrom(build, "hooklatch/inbox")),
    ...(await importFrom(build, "hooklatch/providers")),
  };
  let byReleased = 0;
  await playMany(
    (seed) => playWorkers(present, seed, { released }),
    1,
    600,
    ({ outcomes, journal }) => {
      byReleased +=
        journal.filter(({ kind, state }) => kind === "UPDATE" && state === "running").length - outcomes.length;
    },
  );
  expect(byReleased).toBeGreaterThan(600);
});

test.each([...IN_WORKING, ...WHERE_FEATURES_MEET, ...IN_TURNS_AND_BURSTS])("it fails when %s", LONG, async (...row) => {
  const [, file, text, replacement, rule, passedOver] = row;
  const product = await brokenProduct(file, text, replacement);
  const play = (seed) =>
    playWorkers(product, seed, { withTurns: IN_TURNS_AND_BURSTS.some(([title]) => title === row[0]) }).catch(
      (error) => {
        if (!(passedOver instanceof RegExp && passedOver.test(error.message))) throw error;
      },
    );
  await expect(playMany(play, 1, 10_000)).rejects.toThrow(rule);
});

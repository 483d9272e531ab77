import { expect, test } from "vitest";
import { auditInbox, newHistory } from "./inbox-audit.js";

const CLEAN = { lost: 0, lostReplays: 0, twice: 0, unexplained: 0, late: 0, outOfOrder: 0, wronglyLate: 0, givenUp: 0 };

/** Events 0 and 1 have one subject, and 0 is the older. Event 2 has another, and is the newest. */
function audit({ writes, handled = [], exactlyOnce = false, ...known }) {
  const eventOf = (n) => ({ subject: n < 2 ? "a" : "b", happenedAt: n });
  const history = { ...newHistory(3), acknowledged: [1, 1, 1], ...known };
  return auditInbox(history, {
    eventOf,
    exactlyOnce,
    writes: () => writes,
    handled: () => handled.map((n) => ({ n })),
  });
}

const w = (n, more) => ({ n, tries: 1, late: false, pid: 1, startedAt: 50_000, at: 50_010, ...more });
const inOrder = [w(2), w(0), w(1)];
const again = [...inOrder, w(1, { tries: 2, pid: 2 })];
const kill = { pid: 1, from: 50_020, to: 50_020 };

test.each([
  ["a run in order", { writes: inOrder, handled: [0, 1, 2] }, {}],
  ["a delivery that its sender gave up", { writes: [w(0), w(1)], acknowledged: [1, 1, 0] }, { givenUp: 1 }],
  ["an older event that says it is late", { writes: [w(2), w(1), w(0, { late: true })] }, { late: 1 }],
  ["a second write after a kill", { writes: again, faults: [kill] }, { twice: 1 }],
  ["a second write after an outage", { writes: again, faults: [{ from: 50_000, to: 52_000 }] }, { twice: 1 }],
  ["a second write after a replay", { writes: again, replays: [0, 1, 0], exactlyOnce: true }, {}],
  [
    "a second write after a replay that may have committed",
    { writes: again, unsure: [0, 1, 0], exactlyOnce: true },
    {},
  ],
  ["no second write after such a replay", { writes: inOrder, unsure: [0, 1, 0] }, {}],
  [
    "the stale write of a worker that was frozen",
    {
      writes: [w(2), w(0, { tries: 2, pid: 2 }), w(1, { pid: 2 }), w(0, { at: 62_000 })],
      faults: [{ ...kill, to: 62_000 }],
    },
    { twice: 1 },
  ],
])("the inbox audit passes %s", async (_what, run, figures) => {
  expect(await audit(run)).toEqual({ ...CLEAN, ...figures, failed: false });
});

const DOUBLED = { twice: 1, unexplained: 1 };

test.each([
  ["an acknowledged event with no write", { writes: [w(0), w(1)] }, { lost: 1 }],
  ["a run in which nothing was acknowledged", { writes: [], acknowledged: [0, 0, 0] }, { givenUp: 3 }],
  ["an older event that does not say it is late", { writes: [w(2), w(1), w(0)] }, { outOfOrder: 1 }],
  [
    "a replayed event that does not say it is late",
    { writes: [...inOrder, w(0, { tries: 2 })], replays: [1, 0, 0] },
    { outOfOrder: 1 },
  ],
  [
    "an event that is late behind no other",
    { writes: [w(2), w(0, { late: true }), w(1)] },
    { late: 1, wronglyLate: 1 },
  ],
  ["a replay that never ran", { writes: inOrder, replays: [0, 1, 0] }, { lostReplays: 1 }],
  ["a second write with no fault", { writes: again }, DOUBLED],
  ["a second write after another process was killed", { writes: again, faults: [{ ...kill, pid: 3 }] }, DOUBLED],
  ["a second write long before the kill", { writes: again, faults: [{ pid: 1, from: 90_000, to: 90_000 }] }, DOUBLED],
  ["a second write long after the outage", { writes: again, faults: [{ from: 0, to: 3000 }] }, DOUBLED],
  [
    "a second run of an event that was recorded as handled",
    { writes: again, faults: [kill], handled: [1, 1] },
    DOUBLED,
  ],
  ["any second write with completeIn", { writes: again, faults: [kill], exactlyOnce: true }, DOUBLED],
  [
    "two more writes for one replay",
    { writes: [...again, w(1, { tries: 3 })], replays: [0, 1, 0], exactlyOnce: true },
    DOUBLED,
  ],
])("the inbox audit fails %s", async (_what, run, figures) => {
  expect(await audit(run)).toEqual({ ...CLEAN, ...figures, failed: true });
});

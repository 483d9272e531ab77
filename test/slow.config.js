import { availableParallelism } from "node:os";
import { NEEDS_SERVERS, onSource } from "./vitest.config.js";

/** These keep up a load and time the answers, so each runs last, with no other test of equal priority beside it. */
const UNDER_LOAD = ["test/faults/forgeries.slow.test.js", "test/faults/spool.slow.test.js"];
/** These only compute, on a fake clock, so they can run beside anything. */
const SIMULATED = ["test/simulation/{*-faults,worker,spool}.slow.test.js"];
// Fewer than for other tests, since most of these start several processes.
const maxWorkers = availableParallelism() + 1;

// Tests that take real time: processes that are killed and frozen, and the senders' and queues' own retry schedules.
// .ci/run names each of these projects.
export default onSource(
  {
    name: "slow",
    include: ["test/**/*.slow.test.js"],
    exclude: [...UNDER_LOAD, ...SIMULATED, "**/node_modules/**"],
    maxWorkers,
    ...NEEDS_SERVERS,
  },
  // CI gives these only the processor time that other tests leave.
  { name: "simulated", include: SIMULATED, maxWorkers, testTimeout: 900_000 },
  { name: "load", include: UNDER_LOAD, maxWorkers: 1, sequence: { groupOrder: 1 }, ...NEEDS_SERVERS },
);

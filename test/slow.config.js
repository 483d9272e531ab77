import { availableParallelism } from "node:os";
import { NEEDS_SERVERS, onSource } from "./vitest.config.js";

/** These keep up a load and time the answers, so each runs last, and alone. */
const UNDER_LOAD = ["test/faults/forgeries.slow.test.js", "test/faults/spool.slow.test.js"];

// Tests that take real time: processes that are killed and frozen, and the senders' and queues' own retry schedules.
export default onSource(
  {
    name: "slow",
    include: ["test/**/*.slow.test.js"],
    exclude: [...UNDER_LOAD, "**/node_modules/**"],
    maxWorkers: availableParallelism() + 1,
    ...NEEDS_SERVERS,
  },
  { name: "load", include: UNDER_LOAD, maxWorkers: 1, sequence: { groupOrder: 1 }, ...NEEDS_SERVERS },
);

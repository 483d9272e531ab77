import { maxWorkers, NEEDS_SERVERS, onSource } from "./vitest.config.js";

/** It keeps up a steady load on six processes and times the answers, so it runs last, and alone. */
const UNDER_LOAD = "test/faults/spool.slow.test.js";

// Tests that take real time: processes that are killed and frozen, and the senders' and queues' own retry schedules.
export default onSource(
  {
    name: "slow",
    include: ["test/**/*.slow.test.js"],
    exclude: [UNDER_LOAD, "**/node_modules/**"],
    maxWorkers,
    ...NEEDS_SERVERS,
  },
  { name: "load", include: [UNDER_LOAD], sequence: { groupOrder: 1 }, ...NEEDS_SERVERS },
);

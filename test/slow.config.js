import { NEEDS_SERVERS, onSource } from "./vitest.config.js";

// Tests that take real time: processes that are killed and frozen, and the senders' and queues' own retry schedules.
export default onSource({ name: "slow", include: ["test/**/*.slow.test.js"], ...NEEDS_SERVERS });

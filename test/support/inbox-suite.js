import { describe } from "vitest";
import { aboutSuite } from "../inbox/suite/about.js";
import { apartSuite } from "../inbox/suite/apart.js";
import { burstsSuite } from "../inbox/suite/bursts.js";
import { defaultsSuite } from "../inbox/suite/defaults.js";
import { failingSuite } from "../inbox/suite/failing.js";
import { healthSuite } from "../inbox/suite/health.js";
import { itemsSuite } from "../inbox/suite/items.js";
import { meetingSuite } from "../inbox/suite/meeting.js";
import { mendingSuite } from "../inbox/suite/mending.js";
import { productionSuite } from "../inbox/suite/production.js";
import { racesSuite } from "../inbox/suite/races.js";
import { receivingSuite } from "../inbox/suite/receiving.js";
import { refusedSuite } from "../inbox/suite/refused.js";
import { transactionSuite } from "../inbox/suite/transaction.js";
import { transitionsSuite } from "../inbox/suite/transitions.js";
import { turnsSuite } from "../inbox/suite/turns.js";
import { workingSuite } from "../inbox/suite/working.js";
import { inboxIn } from "./inbox.js";

/**
 * What holds for every inbox. `open()` gives a database with `inbox(options)`, `query(sql)`, `transaction(work)` and
 * `outside` (a connection with no transaction). `withTransaction` is false where a test cannot call `inbox.transaction()`.
 */
export function inboxSuite(open, { withTransaction = true } = {}) {
  const start = async (options, endpointOptions) => inboxIn(await open(), options, endpointOptions);
  describe("receiving", () => receivingSuite(start));
  describe("with no option set", () => defaultsSuite(open));
  describe("working", () => workingSuite(start));
  describe("failing", () => failingSuite(start));
  describe("what events are about, and where they come from", () => aboutSuite(start));
  describe("a request of several items", () => itemsSuite(start));
  describe("taking turns", () => turnsSuite(start));
  describe("bursts", () => burstsSuite(start));
  describe("between two operations", () => racesSuite(start));
  describe("where two features meet", () => meetingSuite(start));
  describe("keeping apart", () => apartSuite(start));
  describe("looking and mending", () => mendingSuite(start));
  describe("refused requests", () => refusedSuite(start));
  describe("health", () => healthSuite(start));
  describe("in production", () => productionSuite(start));
  if (withTransaction) describe("transaction()", () => transactionSuite(start));
  describe("the storage's operations", () => transitionsSuite(start));
}

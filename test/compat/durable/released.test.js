// What earlier versions stored, in a Durable Object on real workerd. The rows of SQLite's files are opened too, since only they
// have what version 0.2.0 wrote.
import { describe, expect, test } from "vitest";
import { storedByRevision2 } from "../../released/inbox-fixtures.js";
import { revision1Suite, revision2Suite } from "../../released/inbox-suite.js";
import { shared } from "../../support/needs.js";
import { startHostObject } from "./start-host.js";

const objects = shared(() => startHostObject());
let made = 0;
const empty = () => objects.hostOf(`object-${++made}`);

describe("revision 1", () => revision1Suite(empty, "sqlite"));
describe("revision 2, as an object stored it", () => revision2Suite(empty, "durable"));
describe("revision 2, as a file stored it", () => revision2Suite(empty, "sqlite"));

test("the alarm runs what was due in an object of revision 2, with no delivery to wake it", async () => {
  const host = empty();
  await host.apply(storedByRevision2("durable"));
  await host.workByAlarm("crm");
  const due = ["late", "long-running", "ordered-1", "ordered-2", "ordered-3", "replayed"];
  await expect.poll(async () => (await host.handledByAlarm()).sort()).toEqual(due);
});

<<<<<<< HEAD
// The inbox's tables of format version 1 must open, whole, in every later release.
import { deskcomm } from "hooklatch/providers";
import { expect, test } from "vitest";
import { emptyPostgres, emptySqlite, withReleasedEvents } from "../support/empty-databases.js";
import { DUPLICATE } from "../support/http.js";
import { aboutLead, endpointOf, QUIET, STORED } from "../support/inbox.js";
=======
// The inbox's tables and its spool, as earlier versions left them. A Durable Object's part is in test/compat, which has workerd.
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { webhook } from "hooklatch/fetch";
import { NonRetryableError } from "hooklatch/inbox";
import { deskcomm } from "hooklatch/providers";
import { describe, expect, onTestFinished, test } from "vitest";
import { captureLog } from "../support/control.js";
import { emptyPostgres, emptySqlite } from "../support/empty-databases.js";
import { QUIET } from "../support/inbox.js";
>>>>>>> 1d52c8c (wip)
import { describeWith, shared } from "../support/needs.js";
import { scratch } from "../support/programs.js";
import { startPostgres } from "../support/servers.js";
<<<<<<< HEAD

const OPTIONS = { name: "crm", provider: deskcomm(), keepRefused: true, retentionMs: Infinity };

async function expectWhole(inbox) {
  await inbox.migrate();
  const { events } = await inbox.find({ tenant: "açaí" });
  expect(events.map(({ id, state, event }) => [id, state, event?.data.lead.id]).reverse()).toEqual([
    ...["handled", "retrying", "dead", "discarded"].map((id) => [id, id, `lead-${id}`]),
    [undefined, "discarded", undefined],
    ...["running", "waiting"].map((id) => [id, id, `lead-${id}`]),
  ]);
  const dead = await inbox.get(events.find(({ id }) => id === "dead").ref);
  expect(dead).toMatchObject({ subject: "lead-dead", tries: 1, history: [{ kind: "try", error: "never" }] });
  expect(await inbox.readmit({ tenant: "açaí", secret: "the next secret" })).toMatchObject({ admitted: 1 });

  const { send } = endpointOf(inbox, { tenant: () => ({ id: "açaí", secret: SECRET }) });
  for (const id of ["handled", "erased"]) expect(await send(aboutLead(id, "any"))).toEqual(DUPLICATE);
  expect(await send(aboutLead("older", "lead-handled", 1))).toEqual(STORED);
  expect(await inbox.replay({ state: "dead" })).toBe(1);
  const late = {};
  await inbox.workOnce((job) => Object.assign(late, { [job.id]: job.late }), QUIET);
  expect(late).toEqual({ retrying: false, dead: false, running: false, waiting: false, refused: false, older: true });
}

test("on SQLite", async () => {
  const db = await withReleasedEvents(emptySqlite());
  await expectWhole(db.inbox(OPTIONS));
});
=======
import { storedByRevision2, storedInSpool } from "./inbox-fixtures.js";
import { inboxHost } from "./inbox-host.js";
import { revision1Suite, revision2Suite } from "./inbox-suite.js";

function bothRevisions(emptyDatabase, database) {
  async function empty() {
    const { inbox, query, apply } = await emptyDatabase();
    return { ...inboxHost({ webhook, deskcomm, NonRetryableError }, inbox, query), apply };
  }
  describe("revision 1", () => revision1Suite(empty, database));
  describe("revision 2", () => revision2Suite(empty, database));
}

describe("on SQLite", () => bothRevisions(emptySqlite, "sqlite"));
>>>>>>> 1d52c8c (wip)

describeWith("postgres")("on Postgres", () => {
  const server = shared(startPostgres);
  bothRevisions(() => emptyPostgres(server), "postgres");

<<<<<<< HEAD
  test("with the function that stores events", async () => {
    const db = await withReleasedEvents(await emptyPostgres(server));
    await expectWhole(db.inbox(OPTIONS));
=======
  test("a spool's rows move into tables of revision 2, and run in order, but for the one that was a resend", async () => {
    captureLog();
    const db = await emptyPostgres(server);
    await db.apply(storedByRevision2("postgres"));
    const spool = new DatabaseSync(join(scratch(), "spool.db"));
    onTestFinished(() => spool.close());
    spool.exec(storedInSpool());

    const inbox = db.inbox({ spool });
    await expect.poll(() => spool.prepare("SELECT id FROM hooklatch_spool").all()).toEqual([]);
    const ran = [];
    await inbox.workOnce(({ id }) => ran.push(id), QUIET);
    expect(ran.filter((id) => /spooled|handled/.test(id))).toEqual(["spooled-1", "spooled-2"]);
>>>>>>> 1d52c8c (wip)
  });
});

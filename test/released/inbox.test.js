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
import { describeWith, shared } from "../support/needs.js";
import { scratch } from "../support/programs.js";
import { startPostgres } from "../support/servers.js";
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

describeWith("postgres")("on Postgres", () => {
  const server = shared(startPostgres);
  bothRevisions(() => emptyPostgres(server), "postgres");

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
  });
});

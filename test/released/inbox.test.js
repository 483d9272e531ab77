// The inbox's tables and its spool, as earlier versions left them. A Durable Object's part is in test/compat, which has workerd.
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { webhook } from "hooklatch/fetch";
import { NonRetryableError } from "hooklatch/inbox";
import { deskcomm } from "hooklatch/providers";
import { describe, expect, onTestFinished, test } from "vitest";
import { POSTGRES_REVISIONS } from "../../packages/inbox/src/storage/migrations/revisions.ts";
import { revisionBlocks } from "../../packages/inbox/src/storage/postgres/script.ts";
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

  test("a burst that an earlier worker ends or forms during the migration is taken as it stands at the last commit", async () => {
    const blocks = revisionBlocks(POSTGRES_REVISIONS[2], "hooklatch_inbox");
    const swapBursts = `UPDATE @lanes AS own SET burst = CASE WHEN burst IS NULL THEN (
      SELECT json_agg(json_build_array(ref, tries))::text FROM @states WHERE lane = own.lane) END RETURNING 1`;
    async function burstsIfSwappedBefore(commit) {
      const db = await emptyPostgres(server);
      await db.apply(storedByRevision2("postgres"));
      for (const [index, block] of blocks.entries()) {
        if (index === commit) await db.query(swapBursts);
        await db.apply(block);
      }
      return db.query("SELECT ref, burst FROM @states WHERE burst IS NOT NULL ORDER BY ref");
    }
    const swappedFirst = await burstsIfSwappedBefore(0);
    expect(swappedFirst).not.toEqual(await burstsIfSwappedBefore(undefined));
    expect(await burstsIfSwappedBefore(blocks.length - 1)).toEqual(swappedFirst);
  });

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

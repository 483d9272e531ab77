// The inbox on the oldest Postgres that it supports, and on the one before. POSTGRES_11_BIN and POSTGRES_12_BIN name the
// folders of their programs.
import { postgresInbox } from "hooklatch/inbox";
import { deskcomm } from "hooklatch/providers";
import { expect, onTestFinished, test } from "vitest";
import { connectPostgres, inTransaction } from "../support/clients.js";
import { aboutLead, endpointOf } from "../support/inbox.js";
import { inboxSuite } from "../support/inbox-suite.js";
import { shared } from "../support/needs.js";
import { importFrom, releasedBuild, whyNoReleasedBuild } from "../support/released-build.js";
import { startPostgres } from "../support/servers.js";
import { describeUnless } from "../support/skipping.js";

function open(url) {
  const pool = connectPostgres(url);
  onTestFinished(() => void pool.end());
  return {
    outside: pool,
    inbox: (options) => postgresInbox(pool, options),
    query: async (sql) => (await pool.query(sql)).rows,
    transaction: (work, level) => inTransaction(pool, work, level),
  };
}

/** `block` gets a function that opens a pool on a server of that version. */
function describeOnPostgres(version, block) {
  const variable = `POSTGRES_${version}_BIN`;
  const bin = process.env[variable];
  describeUnless(!bin && `Set ${variable} to the folder of its programs.`)(`on Postgres ${version}`, () => {
    const server = shared(() => startPostgres({ bin }));
    test(`${variable} leads to that version`, async () => {
      const [{ server_version }] = await open(server.url).query("SHOW server_version");
      expect(Number.parseInt(server_version, 10)).toBe(version);
    });
    block(() => open(server.url));
  });
}

describeOnPostgres(11, (open) => {
  test("migrate() rejects, and names the version that is needed", async () => {
    const inbox = open().inbox({ name: "crm", provider: deskcomm(), table: "fresh" });
    await expect(inbox.migrate()).rejects.toThrow(/Postgres 12/);
  });

  describeUnless(whyNoReleasedBuild())("with tables that the released version made", () => {
    test("a delivery gets 503, since no worker could ever handle it", async () => {
      const [db, build] = [open(), await releasedBuild()];
      const released = await importFrom(build, "hooklatch/inbox");
      const providers = await importFrom(build, "hooklatch/providers");
      await released.postgresInbox(db.outside, { name: "crm", provider: providers.deskcomm() }).migrate();

      const { send } = endpointOf(db.inbox({ name: "crm", provider: deskcomm() }));
      expect((await send(aboutLead("a", "lead"))).status).toBe(503);
      expect(await db.query("SELECT ref FROM hooklatch_inbox_events")).toEqual([]);
    });
  });
});

describeOnPostgres(12, inboxSuite);

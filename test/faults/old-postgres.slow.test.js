// The inbox on the oldest Postgres that it supports, and on the one before. POSTGRES_11_BIN and POSTGRES_12_BIN name the
// folders of their programs.
import { webhook } from "hooklatch/fetch";
import { NonRetryableError } from "hooklatch/inbox";
import { deskcomm } from "hooklatch/providers";
import { describe, expect, test } from "vitest";
import { inboxHost } from "../released/inbox-host.js";
import { revision1Suite, revision2Suite } from "../released/inbox-suite.js";
import { emptyPostgres, withReleasedTables } from "../support/empty-databases.js";
import { aboutLead, endpointOf } from "../support/inbox.js";
import { inboxSuite } from "../support/inbox-suite.js";
import { shared } from "../support/needs.js";
import { openPostgres } from "../support/postgres-inboxes.js";
import { startPostgres } from "../support/servers.js";
import { describeUnless } from "../support/skipping.js";

/** `block` gets a function that opens a pool on a server of that version, and that server. */
function describeOnPostgres(version, block) {
  const variable = `POSTGRES_${version}_BIN`;
  const bin = process.env[variable];
  describeUnless(!bin && `Set ${variable} to the folder of its programs.`)(`on Postgres ${version}`, () => {
    const server = shared(() => startPostgres({ bin }));
    test(`${variable} leads to that version`, async () => {
      const [{ server_version }] = await openPostgres(server.url).query("SHOW server_version");
      expect(Number.parseInt(server_version, 10)).toBe(version);
    });
    block(() => openPostgres(server.url), server);
  });
}

describeOnPostgres(11, (open, server) => {
  test("migrate() rejects, and names the version that is needed", async () => {
    const inbox = open().inbox({ name: "crm", provider: deskcomm(), table: "fresh" });
    await expect(inbox.migrate()).rejects.toThrow(/Postgres 12/);
  });

  test("with tables of revision 1, a delivery gets 503, since no worker could ever handle it", async () => {
    const db = await withReleasedTables(await emptyPostgres(server));
    expect((await endpointOf(db.inbox()).send(aboutLead("a", "lead"))).status).toBe(503);
    expect(await db.query("SELECT ref FROM @events")).toEqual([]);
  });
});

describeOnPostgres(12, (open, server) => {
  inboxSuite(open);

  async function empty() {
    const { inbox, query, apply } = await emptyPostgres(server);
    return { ...inboxHost({ webhook, deskcomm, NonRetryableError }, inbox, query), apply };
  }
  describe("what revision 1 stored", () => revision1Suite(empty, "postgres"));
  describe("what revision 2 stored", () => revision2Suite(empty, "postgres"));
});

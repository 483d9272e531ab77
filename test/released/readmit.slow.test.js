// After a rollback, the released version must readmit what the present one has kept, although that holds more than headers.
import { expect, test } from "vitest";
import { emptyPostgres, emptySqlite } from "../support/empty-databases.js";
import { aboutLead, endpointOf, QUIET } from "../support/inbox.js";
import { describeWith, shared } from "../support/needs.js";
import { importFrom, releasedBuild, whyNoReleasedBuild } from "../support/released-build.js";
import { startPostgres } from "../support/servers.js";
import { describeUnless } from "../support/skipping.js";

async function expectReadmitted(db, factory) {
  const present = db.inbox({ keepRefused: true });
  await present.migrate();
  const { send, drain } = endpointOf(present);
  await send(aboutLead("early", "lead", 0, { secret: "new" }));
  await send(aboutLead("forged", "lead", 0, { secret: "a guess" }));
  await drain();
  const [{ headers }] = await db.query("SELECT headers FROM @refused");
  expect(Object.keys(JSON.parse(headers))).toEqual(expect.arrayContaining([":now", ":tolerance-ms"]));

  const build = await releasedBuild();
  const { deskcomm } = await importFrom(build, "hooklatch/providers");
  const open = (await importFrom(build, "hooklatch/inbox"))[factory];
  const released = open(db.client, { name: "crm", provider: deskcomm(), keepRefused: true });
  expect(await released.readmit({ secret: "new" })).toEqual({ admitted: 1, duplicates: 0, refused: 1 });
  const ran = [];
  await released.workOnce(({ id }) => ran.push(id), QUIET);
  expect(ran).toEqual(["early"]);
}

describeUnless(whyNoReleasedBuild())("the released version readmits a request that the present one has kept", () => {
  test("on SQLite", () => expectReadmitted(emptySqlite(), "sqliteInbox"));

  describeWith("postgres")("on Postgres", () => {
    const server = shared(startPostgres);
    test("in tables of the latest revision", async () =>
      expectReadmitted(await emptyPostgres(server), "postgresInbox"));
  });
});

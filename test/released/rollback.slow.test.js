// After a rollback of the code, the released version meets tables of the latest revision. It must go on storing, and run nothing.
import { describe, expect, test } from "vitest";
import { captureLog } from "../support/control.js";
import { emptyPostgres, emptySqlite } from "../support/empty-databases.js";
import { DUPLICATE } from "../support/http.js";
import { aboutLead, endpointOf, QUIET, STORED } from "../support/inbox.js";
import { describeWith, shared } from "../support/needs.js";
import { importFrom, releasedBuild, whyNoReleasedBuild } from "../support/released-build.js";
import { SECRET } from "../support/senders.js";
import { startPostgres } from "../support/servers.js";
import { describeUnless } from "../support/skipping.js";

function rollbackSuite(empty, factory) {
  /** The present version has stored `before`, about the lead `known`. */
  async function rolledBack() {
    captureLog();
    const db = await empty();
    await endpointOf(db.inbox(), { tenant: () => ({ id: "acme", secret: SECRET }) }).send(
      aboutLead("before", "known", 2),
    );
    const build = await releasedBuild();
    const { deskcomm } = await importFrom(build, "hooklatch/providers");
    const { webhook } = await importFrom(build, "hooklatch/fetch");
    const open = (await importFrom(build, "hooklatch/inbox"))[factory];
    const released = open(db.client, { name: "crm", provider: deskcomm(), keepRefused: true });
    async function send(request, tenant = "acme") {
      const hook = webhook({ inbox: released, tenant: () => ({ id: tenant, secret: SECRET }), ...QUIET });
      const response = await hook(new Request("https://example.com/", { method: "POST", ...request }));
      await hook.drain();
      return { status: response.status, text: await response.text() };
    }
    return { db, released, send };
  }

  async function idsRunBy(inbox) {
    const ran = [];
    await inbox.workOnce(({ id }) => ran.push(id), QUIET);
    return ran;
  }

  describe.each([
    ["without migrate()", () => {}],
    ["after its own migrate()", (released) => released.migrate()],
  ])("%s", (_what, start) => {
    test("it stores, and the present version then runs those events in order and keeps pauses", async () => {
      const { db, released, send } = await rolledBack();
      await db.inbox().pause({ tenant: "paused" });
      const schema = await db.schema();
      await start(released);
      expect(await send(aboutLead("before", "known", 2))).toEqual(DUPLICATE);
      for (const at of [3, 1]) expect(await send(aboutLead(`after-${at}`, "known", at))).toEqual(STORED);
      expect(await send(aboutLead("held", "lead"), "paused")).toEqual(STORED);
      expect(await db.schema()).toEqual(schema);

      expect(await idsRunBy(db.inbox())).toEqual(["after-1", "before", "after-3"]);
      await db.inbox().resume({ tenant: "paused" });
      expect(await idsRunBy(db.inbox())).toEqual(["held"]);
    });

    test("its worker fails, and changes no lane and no event", async () => {
      const { db, released } = await rolledBack();
      await start(released);
      const read = () => Promise.all([db.query("SELECT * FROM @lanes"), db.query("SELECT * FROM @states")]);
      const before = await read();
      await expect(idsRunBy(released)).rejects.toThrow(/column/);
      expect(await read()).toEqual(before);
    });
  });

  test("a request that it keeps as refused is readmitted by the present version", async () => {
    const { db, send } = await rolledBack();
    expect((await send(aboutLead("early", "lead", 0, { secret: "new" }))).status).toBe(401);
    expect(await db.inbox().readmit({ tenant: "acme", secret: "new" })).toMatchObject({ admitted: 1 });
  });
}

describeUnless(whyNoReleasedBuild())("the released version on tables of the latest revision", () => {
  describe("on SQLite", () => rollbackSuite(emptySqlite, "sqliteInbox"));

  describeWith("postgres")("on Postgres", () => {
    const server = shared(startPostgres);
    rollbackSuite(() => emptyPostgres(server), "postgresInbox");
  });
});

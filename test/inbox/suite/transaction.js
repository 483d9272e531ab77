import { expect, test } from "vitest";
import { aboutLead } from "../../support/inbox.js";

export function transactionSuite(startInbox) {
  async function start() {
    const made = await startInbox();
    const { outside } = made.db;
    const create = `DROP TABLE IF EXISTS "${made.table}_sales"; CREATE TABLE "${made.table}_sales" (id TEXT)`;
    await ("prepare" in outside ? outside.exec(create) : outside.query(create));
    const insert = `INSERT INTO "${made.table}_sales" VALUES ('sale')`;
    return {
      ...made,
      /** Writes a sale and then calls `then`, in the way that the client has. */
      sell: (client, then = () => {}) =>
        "prepare" in client ? then(client.exec(insert)) : client.query(insert).then(then),
      sales: async () => (await made.query("SELECT id FROM @sales")).length,
    };
  }

  test("commits the writes with the mark, and gives what its work gives", async () => {
    const { inbox, send, once, sell, sales, one } = await start();
    await send(aboutLead("a", "lead"));
    let given;
    await once(async (job) => {
      given = await inbox.transaction(job, (client) => sell(client, () => "invoice 7"));
      throw new Error("A failure after the commit must not run the event again.");
    });
    expect(given).toBe("invoice 7");
    expect(await sales()).toBe(1);
    expect((await one("a")).state).toBe("handled");
  });

  test("rolls both back on a throw", async () => {
    const { inbox, send, once, sell, sales, one } = await start();
    await send(aboutLead("a", "lead"));
    const fail = () => {
      throw new Error("no stock");
    };
    await once((job) => inbox.transaction(job, (client) => sell(client, fail)));
    expect(await sales()).toBe(0);
    expect(await one("a")).toMatchObject({ state: "retrying", history: [{ error: "no stock" }] });
  });

  test("takes a burst", async () => {
    const { inbox, send, once, sell, sales } = await start();
    await send(aboutLead("a", "lead", 1));
    await send(aboutLead("b", "lead", 2));
    const result = await once((jobs) => inbox.transaction(jobs, sell), { burst: { quietMs: 0 } });
    expect(result).toEqual({ handled: 2, failed: 0 });
    expect(await sales()).toBe(1);
  });

  test("writes nothing for an event that has been erased meanwhile", async () => {
    const { inbox, send, once, sell, sales } = await start();
    await send(aboutLead("a", "lead"));
    await once(async (job) => {
      await inbox.erase({ id: "a" });
      await inbox.transaction(job, sell);
    });
    expect(await sales()).toBe(0);
  });
}

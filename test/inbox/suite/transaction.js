import { describe, expect, test } from "vitest";
import { gate } from "../../support/control.js";
import { aboutLead, QUIET } from "../../support/inbox.js";

export function transactionSuite(startInbox) {
  async function start() {
    const made = await startInbox();
    await made.db.query(`CREATE TABLE "${made.table}_sales" AS SELECT 'none' AS id WHERE 1 = 0`).catch(() => {
      // Some SQLite drivers give no rows for a statement that has none.
      made.db.outside.exec(`CREATE TABLE "${made.table}_sales" (id TEXT)`);
    });
    const insert = `INSERT INTO "${made.table}_sales" VALUES ('sale')`;
    return {
      ...made,
      /** Writes a sale and then calls `then`, in the way that the client has. */
      sell: (client, then = () => {}) =>
        "prepare" in client ? then(client.exec(insert)) : client.query(insert).then(then),
      sales: async () => (await made.query("SELECT id FROM @sales")).length,
    };
  }

  describe("transaction()", () => {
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
  });

  test("job.replayed is true only once an event that had been handled is replayed", async () => {
    const { inbox, send, once } = await startInbox();
    await send(aboutLead("a", "lead"));
    const seen = [];
    const tryOnce = (succeeds, options) =>
      once(
        (given) => seen.push([given].flat()[0].replayed) && (succeeds || Promise.reject(new Error("broke"))),
        options,
      );
    await tryOnce(false);
    await inbox.replay({ id: "a" });
    await tryOnce(true);
    await inbox.replay({ state: "handled" });
    await tryOnce(false);
    await inbox.replay({ id: "a" });
    await tryOnce(true, { burst: { quietMs: 0 } });
    expect(seen).toEqual([false, false, true, true]);
  });

  describe("close()", () => {
    test.each(["work", "workOnce"])("waits for the running handler of %s, and starts no other", async (method) => {
      const { inbox, send } = await startInbox();
      const running = gate();
      const end = gate();
      await send(aboutLead("a", "lead", 1));
      await send(aboutLead("b", "lead", 2));
      inbox[method](() => running.open() ?? end.opened, QUIET);
      await running.opened;
      const closing = inbox.close();
      end.open();
      expect(await closing).toEqual({ spooled: 0 });
      expect(await inbox.stats()).toMatchObject({ waiting: 1, running: 0 });
    });

    test("gives a handler's event back when its time is up", async () => {
      const { inbox, send, one } = await startInbox();
      const running = gate();
      await send(aboutLead("a", "lead"));
      inbox.work((job) => running.open(job) ?? gate().opened, QUIET);
      const job = await running.opened;
      await inbox.close({ timeoutMs: 0 });
      expect(job.signal.aborted).toBe(true);
      await expect.poll(() => one("a")).toMatchObject({ state: "waiting", tries: 0 });
    });

    test("waits for a receipt that has begun", async () => {
      const lookup = gate();
      const { inbox, send, outcomes } = await startInbox({}, { secret: () => lookup.opened });
      const sending = send(aboutLead("a", "lead", 0, { secret: "slow" }));
      const closing = inbox.close().then(() => outcomes.map(({ outcome }) => outcome));
      setTimeout(() => lookup.open("slow"), 20);
      expect(await closing).toEqual(["handled"]);
      await sending;
    });
  });
}

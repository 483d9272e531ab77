import { describe, expect, test } from "vitest";
import { gate } from "../../support/control.js";
import { aboutLead, QUIET } from "../../support/inbox.js";

export function productionSuite(startInbox) {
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

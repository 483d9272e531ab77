import { NonRetryableError } from "hooklatch/inbox";
import { expect, test } from "vitest";
import { gate, silent } from "../../support/control.js";
import { aboutLead, broken, QUIET } from "../../support/inbox.js";

const DAY = 86_400_000;

export function failingSuite(start) {
  test("events that were cut off twice run one at a time in a worker, and hold up no other", async () => {
    const { send, query, work, age } = await start();
    for (const id of ["x", "y"]) await send(aboutLead(id, id));
    await query(`UPDATE @states SET state = 'retrying', tries = 2, cut_offs = 2 RETURNING 1`);
    const [ids, held] = [[], gate()];
    work(({ id }) => ids.push(id) && id.length === 1 && held.opened, { pollMs: 10 });
    // Each of these shows that a round has passed, in which the second of the two was due.
    for (const id of ["first", "second"]) {
      await age(2000);
      await send(aboutLead(id, id));
      await expect.poll(() => ids).toContain(id);
    }
    expect(ids.filter((id) => id.length === 1)).toHaveLength(1);
    held.open();
    await expect.poll(() => ids).toHaveLength(4);
  });

  test("a second cut-off in a row backs off, as a failure does", async () => {
    const { send, query, once, one } = await start();
    await send(aboutLead("a", "lead"));
    await query(`UPDATE @states SET state = 'running', tries = 2, first_try_at = ${Date.now()}, last_try_at = ${Date.now()},
      cut_offs = 1 RETURNING 1`);
    expect(await once(() => {}, { backoffMs: () => DAY })).toEqual({ handled: 0, failed: 1 });
    expect((await one("a")).nextTryAt).toBeGreaterThan(Date.now() + DAY / 2);
  });

  test("an endless backoff is a year, and a long error is cut", async () => {
    const { send, once, one } = await start();
    await send(aboutLead("a", "lead"));
    await once(() => Promise.reject(new Error("x".repeat(100_000))), { backoffMs: () => Infinity });
    const { nextTryAt, history } = await one("a");
    expect([Math.round((nextTryAt - Date.now()) / DAY), history[0].error.length]).toEqual([365, 1000]);
  });

  test("workOnce tries no event twice, even with no backoff, and then prunes", async () => {
    const { send, once, one } = await start({ keepBodyMs: 0 });
    for (const id of ["fails", "works"]) await send(aboutLead(id, id));
    const handler = ({ id, tries }) => id === "fails" && tries === 1 && broken();
    expect(await once(handler, { backoffMs: () => 0 })).toEqual({ handled: 1, failed: 1 });
    expect((await one("works")).rawBody).toBeUndefined();
  });

  test("an event that was handled makes an older one late, even if its replay has failed", async () => {
    const { send, once, inbox } = await start();
    await send(aboutLead("newer", "lead", 5));
    await once(() => {});
    await inbox.replay({ state: "handled" });
    await once(() => Promise.reject(new NonRetryableError("no")));
    await send(aboutLead("older", "lead", 1));
    const late = [];
    await once((job) => late.push(job.late));
    expect(late).toEqual([true]);
  });

  test("discarding a retrying event frees its subject at once", async () => {
    const { send, once, ran, inbox } = await start();
    for (const [at, id] of ["stuck", "next"].entries()) await send(aboutLead(id, "lead", at));
    await once(broken, { backoffMs: () => DAY });
    await inbox.discard({ id: "stuck" });
    expect(await ran()).toEqual(["next"]);
  });

  test("the subject that has been due for longest goes first", async () => {
    const { send, once, query } = await start();
    const ids = [..."abcdef"];
    for (const id of ids) await send(aboutLead(id, id));
    await query("UPDATE @lanes SET due_at = 100 - (SELECT ref FROM @states WHERE lane = @lanes.lane) RETURNING 1");
    const order = [];
    await once(({ id }) => order.push(id), { concurrency: 1 });
    expect(order).toEqual(ids.toReversed());
  });

  /** Starts a try whose worker is never heard of again, and lets its lease run out. */
  async function cutOff({ storage, query }) {
    const lost = { worker: "lost", token: "lost 1", leaseMs: DAY, retriesDueBy: Number.MAX_SAFE_INTEGER };
    await storage.take({ ...lost, slots: 10, startsEvents: true, maxBodyBytes: 1000 });
    await query("UPDATE @lanes SET due_at = 0 RETURNING 1");
  }

  /** An event whose one try was cut off, and whose next is due. */
  async function withOneCutOff() {
    const made = await start();
    await made.send(aboutLead("a", "lead"));
    await made.query("UPDATE @states SET state = 'retrying', tries = 1, cut_offs = 1, error = 'cut off' RETURNING 1");
    return made;
  }

  test("a failure between two cut-offs makes the second a first again, which does not back off", async () => {
    const made = await withOneCutOff();
    await made.once(broken, { backoffMs: () => 0 });
    await cutOff(made);
    expect(await made.once(() => {}, { backoffMs: () => DAY })).toEqual({ handled: 1, failed: 1 });
  });

  test("a try that is given back between two cut-offs leaves them in a row", async () => {
    const made = await withOneCutOff();
    const stop = new AbortController();
    await made.once(() => stop.abort() ?? silent(), { signal: stop.signal });
    await cutOff(made);
    expect(await made.once(() => {}, { backoffMs: () => DAY })).toEqual({ handled: 0, failed: 1 });
  });

  test("a second cut-off after retryForMs is reported as the event's death", async () => {
    const made = await withOneCutOff();
    await cutOff(made);
    const outcomes = [];
    await made.once(() => {}, { retryForMs: 0, onOutcome: ({ outcome }) => outcomes.push(outcome) });
    expect(outcomes).toEqual(["dead"]);
  });

  test("a worker takes over no cut-off try of another inbox", async () => {
    const made = await start();
    await made.send(aboutLead("a", "lead"));
    await cutOff(made);
    expect(await made.another({ name: "other" }).workOnce(() => {}, QUIET)).toEqual({ handled: 0, failed: 0 });
  });
}

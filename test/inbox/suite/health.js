// Each problem is raised by its real cause, is seen by another inbox object as by another process, and ends with that cause.

import { NonRetryableError } from "hooklatch/inbox";
import { meta } from "hooklatch/providers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { gate } from "../../support/control.js";
import { aboutLead, broken, endpointOf, QUIET } from "../../support/inbox.js";
import { SECRET, withHeaders } from "../../support/senders.js";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const BY_PATH = { tenant: (request) => ({ id: new URL(request.url).pathname.slice(1), secret: SECRET }) };
const to = (tenant, request) => ({ ...request, url: `https://example.com/${tenant}` });
const forged = (id = "forged") => aboutLead(id, id, 0, { secret: "another secret" });

export function healthSuite(startInbox) {
  async function start(options, endpointOptions) {
    const made = await startInbox(options, endpointOptions);
    const { inbox, another, query } = made;
    const elsewhere = another();
    onTestFinished(() => inbox.close());
    /** `close` writes the counts that are waiting for their second to pass. */
    const problems = async (which) => {
      await inbox.close();
      return (await elsewhere.health(which)).problems;
    };
    return {
      ...made,
      problems,
      codes: async (which) => (await problems(which)).map(({ code }) => code),
      /** Moves every stored time back, as if that long had passed. */
      async pass(ms) {
        await inbox.close();
        const times = {
          events: ["received_at"],
          states: ["received_at", "changed_at", "last_try_at", "handled_at", "ended_at"],
          refusals: ["first_at", "last_at"],
          inboxes: ["resumed_at"],
        };
        for (const [table, columns] of Object.entries(times))
          await query(`UPDATE @${table} SET ${columns.map((one) => `${one} = ${one} - ${ms}`).join(", ")} RETURNING 1`);
        await query(
          `UPDATE @lanes SET due_at = due_at - ${ms} WHERE status IN ('first', 'retry', 'paused') RETURNING 1`,
        );
      },
    };
  }

  /** It is paused, so that the events of a test about requests are no work that waits. */
  async function startPaused(options, endpointOptions) {
    const made = await start(options, endpointOptions);
    await made.inbox.pause();
    return made;
  }

  test("an empty inbox is healthy", async () => {
    expect(await (await start()).inbox.health()).toEqual({ ok: true, problems: [] });
  });

  test.each([{ tenant: undefined }, { tenant: "" }, { tennant: "a" }])("%j throws at once", async (which) => {
    const { inbox } = await start();
    expect(() => inbox.health(which)).toThrow(TypeError);
  });

  describe("refused", () => {
    test.each([
      ["invalid_signature", {}, forged],
      ["invalid_signature", { keepRefused: false }, forged],
      ["stale_timestamp", {}, () => aboutLead("old", "old", 0, { now: Date.now() - HOUR })],
      ["missing_signature", {}, () => ({ headers: {}, body: "{}" })],
      ["body_too_large", {}, () => aboutLead("large", "large", 0, { data: { note: "x".repeat(2000) } })],
      ["method_not_allowed", {}, () => ({ ...aboutLead("moved", "moved"), method: "GET", body: undefined })],
    ])("is raised by %s with the options %j, and ends with a genuine request", async (code, options, request) => {
      const { send, pass, problems } = await startPaused(options, { maxBodyBytes: 1000 });
      await send(aboutLead("before", "lead"));
      await pass(MINUTE);
      for (let sent = 0; sent < 3; sent++) await send(request());
      const message = expect.stringContaining(`3 requests have been refused, with ${code}.`);
      expect(await problems()).toEqual([{ code: "refused", message, since: expect.any(Number) }]);

      await pass(MINUTE);
      await send(aboutLead("after", "lead"));
      expect(await problems()).toEqual([]);
    });

    test("ends with a genuine request that another process takes", async () => {
      const { send, another, pass, codes } = await startPaused();
      await send(forged());
      await send(forged());
      await pass(MINUTE);
      await endpointOf(another()).send(aboutLead("after", "lead"));
      expect(await codes()).toEqual([]);
    });

    test("ends with a genuine request that is a duplicate", async () => {
      const { send, pass, codes } = await startPaused();
      await send(aboutLead("a", "lead"));
      await pass(2 * MINUTE);
      await send(forged());
      await send(forged());
      await pass(MINUTE);
      await send(aboutLead("a", "lead"));
      expect(await codes()).toEqual([]);
    });

    test("ends when the requests are readmitted", async () => {
      const { send, drain, another, pass, codes } = await startPaused();
      await send(forged("a"));
      await send(forged("b"));
      await drain();
      await pass(MINUTE);
      await another().readmit({ secret: "another secret" });
      expect(await codes()).toEqual([]);
    });

    test("does not end with an event that the app adds", async () => {
      const { inbox, send, pass, codes } = await startPaused();
      await send(forged());
      await send(forged());
      await pass(MINUTE);
      await inbox.add(aboutLead("added", "lead").body, { id: "added" });
      expect(await codes()).toEqual(["refused"]);
    });

    test("is not raised by one stray forgery after genuine traffic", async () => {
      const { send, pass, codes } = await startPaused();
      await send(aboutLead("a", "lead"));
      await pass(2 * MINUTE);
      await send(forged());
      expect(await codes()).toEqual([]);
    });

    test("is raised for a day by one refusal with no genuine traffic around it", async () => {
      const { send, pass, codes } = await startPaused();
      await send(forged());
      expect(await codes()).toEqual(["refused"]);
      await pass(25 * HOUR);
      expect(await codes()).toEqual([]);
    });

    test("is raised by many among genuine traffic, until they stop", async () => {
      const { send, pass, codes } = await startPaused();
      for (let sent = 0; sent < 10; sent++) await send(forged());
      await pass(MINUTE);
      await send(aboutLead("a", "lead"));
      expect(await codes()).toEqual(["refused"]);
      await pass(5 * MINUTE);
      expect(await codes()).toEqual([]);
    });

    test("is not raised by an uptime monitor", async () => {
      const { send, codes } = await start();
      for (let sent = 0; sent < 20; sent++) await send({ method: "GET", headers: {} });
      expect(await codes()).toEqual([]);
    });

    test.each(["small", "l".repeat(300)])("is raised for one tenant while another's traffic is healthy", async (id) => {
      const { send, pass, codes } = await startPaused({}, BY_PATH);
      await send(to(id, forged()));
      await send(to(id, forged()));
      await pass(MINUTE);
      await send(to("busy", aboutLead("a", "lead")));
      expect(await codes()).toEqual(["refused"]);
      expect(await codes({ tenant: id })).toEqual(["refused"]);
      expect(await codes({ tenant: "busy" })).toEqual([]);
      await send(to(id, aboutLead("b", "lead")));
      expect(await codes()).toEqual([]);
    });

    test("names an unknown tenant as the cause", async () => {
      const { send, problems } = await start({}, { tenant: () => undefined });
      await send(aboutLead("a", "lead"));
      expect((await problems())[0].message).toContain("unknown_tenant");
    });

    test("a flood costs one write at first, and then one a second at most", async () => {
      const { send, storage, problems } = await start({ keepRefused: false });
      const { countRefusals } = storage;
      let writes = 0;
      storage.countRefusals = (...values) => ++writes && countRefusals(...values);
      const startedAt = performance.now();
      for (let sent = 0; sent < 200; sent++) await send(withHeaders(forged(), { "x-webhook-signature": undefined }));
      expect(writes).toBeLessThanOrEqual(1 + (performance.now() - startedAt) / 1000);
      expect((await problems())[0].message).toContain("200 requests");
    });
  });

  test.each([
    ["resolver_failed", { tenant: broken }],
    ["invalid_secret", { secret: () => "" }],
  ])("failing is raised by %s, for 15 minutes", async (code, endpointOptions) => {
    const { send, pass, problems } = await start({}, endpointOptions);
    await send(aboutLead("a", "lead"));
    await pass(14 * MINUTE);
    expect(await problems()).toMatchObject([{ code: "failing", message: expect.stringContaining(code) }]);
    await pass(MINUTE);
    expect(await problems()).toEqual([]);
  });

  test("a tenant is told of failures that came before any tenant was known, but not of their number", async () => {
    const { send, problems } = await start({}, { tenant: broken });
    for (const id of ["a", "b", "c"]) await send(aboutLead(id, "lead"));
    const message = expect.stringContaining("At least 1 request has failed");
    expect(await problems({ tenant: "acme" })).toMatchObject([{ code: "failing", message }]);
  });

  test("an unsigned GET is not counted for a sender that has a use for that method", async () => {
    const { send, codes } = await start({ provider: meta({ verifyToken: "token" }) });
    for (let sent = 0; sent < 3; sent++) await send({ method: "GET", headers: {} });
    expect(await codes()).toEqual([]);
  });

  test("silentAfterMs also holds for an inbox that has had no event", async () => {
    const { codes } = await start({ silentAfterMs: 1 });
    await expect.poll(codes).toEqual(["silent"]);
  });

  test("silentAfterMs sets the time, for the inbox and for each tenant", async () => {
    const { send, pass, codes } = await startPaused({ silentAfterMs: 10 * MINUTE }, BY_PATH);
    await send(to("a", aboutLead("a", "lead")));
    await pass(9 * MINUTE);
    expect(await codes()).toEqual([]);
    await pass(2 * MINUTE);
    expect(await codes()).toEqual(["silent"]);
    await send(to("b", aboutLead("b", "lead")));
    expect(await codes()).toEqual([]);
    expect(await codes({ tenant: "a" })).toEqual(["silent"]);
  });

  test.each([undefined, { tenant: "a" }])("silent is learnt from the hours' counts, for %j", async (which) => {
    const { send, query, pass, codes } = await startPaused({}, BY_PATH);
    await send(to("a", aboutLead("a", "lead")));
    await pass(2 * HOUR);
    expect(await codes(which), "with no history").toEqual([]);
    const rows = Array.from(
      { length: 72 },
      (_, back) => `('crm', ${Math.floor(Date.now() / HOUR) - 2 - back}, 'a', 99, 30)`,
    );
    await query(`INSERT INTO @hours (inbox, hour, tenant, slot, received) VALUES ${rows.join(", ")} RETURNING 1`);
    expect(await codes(which)).toEqual(["silent"]);
  });

  describe("work", () => {
    test("no_worker is raised when work stays due, and ends when a worker starts", async () => {
      const { send, pass, codes, work, inbox } = await start();
      await send(aboutLead("a", "lead"));
      await pass(MINUTE);
      expect(await codes()).toEqual(["no_worker"]);
      work(() => {});
      await expect.poll(() => inbox.count({ state: "handled" })).toBe(1);
      expect(await codes()).toEqual([]);
    });

    test("an inbox that is worked by workOnce has 15 minutes", async () => {
      const { send, pass, codes, once } = await start();
      await once(() => {});
      await send(aboutLead("a", "lead"));
      await pass(10 * MINUTE);
      expect(await codes()).toEqual([]);
      await pass(6 * MINUTE);
      expect(await codes()).toEqual(["no_worker"]);
    });

    test.each([undefined, { tenant: "a" }])(
      "a pause of %j is no problem, nor is the moment after it",
      async (which) => {
        const { inbox, send, pass, codes, once } = await start({}, BY_PATH);
        await once(() => {});
        await inbox.pause(which);
        await send(to("a", aboutLead("a", "lead")));
        await pass(HOUR / 2);
        expect(await codes(), "while paused").toEqual([]);
        expect(await codes({ tenant: "a" }), "for the tenant").toEqual([]);
        await inbox.resume(which);
        expect(await codes(), "just after the resume").toEqual([]);
        await pass(16 * MINUTE);
        await inbox.resume(which);
        expect(await codes(), "after a resume that changes nothing").toEqual(["no_worker"]);
      },
    );

    test("a retry is no problem, nor are the events that wait behind it", async () => {
      const { send, pass, codes, once } = await start();
      await send(aboutLead("a", "lead", 1));
      await send(aboutLead("b", "lead", 2));
      await once(broken, { backoffMs: () => HOUR });
      await pass(HOUR / 2);
      expect(await codes()).toEqual([]);
    });

    test("the events behind a long retry are not behind when it ends", async () => {
      const { inbox, send, pass, codes, once, work } = await start();
      await send(aboutLead("a", "lead", 1));
      await send(aboutLead("b", "lead", 2));
      await send(aboutLead("c", "lead", 3));
      await once(broken, { backoffMs: () => HOUR });
      await pass(HOUR / 2);
      await inbox.replay({ id: "a" });
      const running = gate();
      const hang = gate();
      onTestFinished(hang.open);
      work(({ id }) => id === "b" && (running.open() ?? hang.opened));
      await running.opened;
      expect(await codes()).toEqual([]);
    });

    test("a workOnce that uses up its time still has 15 minutes", async () => {
      const { send, pass, codes, once, storage } = await start();
      await send(aboutLead("a", "lead"));
      const recording = vi.spyOn(storage, "recordPollMs");
      await once(() => gate().opened, { forMs: 300, backoffMs: () => HOUR });
      await recording.mock.results[0].value;
      await send(aboutLead("b", "other"));
      await pass(MINUTE);
      expect(await codes()).toEqual([]);
    });

    test("one tenant's hung slots are no problem of a tenant with nothing due", async () => {
      const { inbox, send, pass, codes, once, work } = await start({}, BY_PATH);
      await send(to("b", aboutLead("b", "b")));
      await once(broken, { backoffMs: () => HOUR });
      const hang = gate();
      onTestFinished(hang.open);
      for (const id of ["a1", "a2"]) await send(to("a", aboutLead(id, id)));
      work(() => hang.opened, { concurrencyPerTenant: 1 });
      await expect.poll(() => inbox.count({ state: "running" })).toBe(1);
      await pass(2 * MINUTE);
      expect(await codes({ tenant: "a" })).toEqual(["behind"]);
      expect(await codes({ tenant: "b" })).toEqual([]);
    });

    test("behind is raised when every slot has hung for a minute while work waits", async () => {
      const { inbox, send, pass, problems, work } = await start();
      const hang = gate();
      await send(aboutLead("a", "a"));
      work(() => hang.opened, { concurrency: 1 });
      await expect.poll(() => inbox.count({ state: "running" })).toBe(1);
      await pass(2 * MINUTE);
      expect(await problems(), "with nothing waiting").toEqual([]);
      await send(aboutLead("b", "b"));
      await pass(MINUTE);
      expect(await problems()).toMatchObject([
        { code: "behind", message: expect.stringContaining("No handler has ended") },
      ]);
      hang.open();
      await expect.poll(() => inbox.count({ state: "handled" })).toBe(2);
      expect(await problems()).toEqual([]);
    });

    test("behind is raised by one subject's long line, although its worker is busy", async () => {
      const { inbox, send, pass, problems, work } = await start();
      await send(aboutLead("a", "lead", 1));
      await send(aboutLead("b", "lead", 2));
      await pass(16 * MINUTE);
      const hang = gate();
      onTestFinished(hang.open);
      work(() => hang.opened);
      await expect.poll(() => inbox.count({ state: "running" })).toBe(1);
      expect(await problems()).toMatchObject([{ code: "behind", message: expect.stringContaining("16 minutes") }]);
    });

    test("dead is raised for the inbox and its tenant alone, until the event is discarded", async () => {
      const { inbox, send, codes } = await start({}, BY_PATH);
      await send(to("a", aboutLead("a", "lead")));
      await inbox.workOnce(() => Promise.reject(new NonRetryableError("never")), QUIET);
      expect(await codes()).toEqual(["dead"]);
      expect(await codes({ tenant: "a" })).toEqual(["dead"]);
      expect(await codes({ tenant: "b" })).toEqual([]);
      await inbox.discard({ state: "dead" });
      expect(await codes()).toEqual([]);
    });
  });
}

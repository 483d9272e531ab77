// What must hold where two features meet: a replay beside a worker, a failover beside a running try, and the like.
import { randomBytes } from "node:crypto";
import { NonRetryableError } from "hooklatch/inbox";
import { expect, test } from "vitest";
import { gate } from "../../support/control.js";
import { DUPLICATE } from "../../support/http.js";
import { aboutLead, broken, endpointOf, STORED } from "../../support/inbox.js";
import { fromDeskcomm, SECRET } from "../../support/senders.js";

const [MINUTE, DAY] = [60_000, 86_400_000];
const fatal = () => Promise.reject(new NonRetryableError("never"));

export function meetingSuite(start) {
  test.each(["returns", "throws", "calls completeIn"])(
    "a try from before a failover that %s does not end the try of a new event with its ref",
    async (ending) => {
      const { send, work, one, db, inbox, loseEverything } = await start();
      const [jobs, go, outcomes] = [{}, { old: gate(), new: gate() }, []];
      async function handler(job) {
        jobs[job.id] = job;
        await go[job.id].opened;
        if (job.id === "old" && ending === "throws") await fatal();
        if (ending === "calls completeIn") await db.transaction((open) => inbox.completeIn(open, job));
      }
      const options = { concurrency: 1, onOutcome: ({ id, outcome }) => outcomes.push(`${id} ${outcome}`) };
      await send(aboutLead("old", "a lead"));
      work(handler, options);
      await expect.poll(() => jobs.old).toBeDefined();
      await loseEverything();
      await send(aboutLead("new", "another lead"));
      work(handler, options);
      await expect.poll(() => jobs.new?.ref).toBe(jobs.old.ref);

      go.old.open();
      await expect.poll(() => outcomes.length).toBe(1);
      expect([outcomes, (await one("new")).state]).toEqual([["old interrupted"], "running"]);
      go.new.open();
      await expect.poll(() => outcomes.at(-1)).toBe("new handled");
    },
  );

  test("events that are replayed by ref, all at once beside a worker, each run once", async () => {
    const { send, once, work, inbox } = await start();
    await Promise.all(Array.from({ length: 40 }, (_, n) => send(aboutLead(`e${n}`, `lead-${n}`))));
    await once(broken, { backoffMs: () => DAY });
    const { events } = await inbox.find();
    const ran = [];
    work(({ id }) => ran.push(id), { concurrency: 40 });
    expect(await Promise.all(events.map(({ ref }) => inbox.replay({ ref })))).toEqual(Array(40).fill(1));
    await expect.poll(() => inbox.count({ state: "handled" })).toBe(40);
    expect(ran).toHaveLength(40);
  });

  test("a bulk replay beside a worker runs each subject's events in the order in which they happened", async () => {
    const { send, query, work, inbox } = await start();
    // They arrive in another order than they happened in.
    const times = Array.from({ length: 450 }, (_, n) => (n * 7) % 450);
    await Promise.all(times.map((at) => send(aboutLead(`e${at}`, `lead-${at % 3}`, at))));
    await query("UPDATE @states SET state = 'dead' RETURNING 1");
    const ran = [];
    work((job) => ran.push(job));
    expect(await inbox.replay({ state: "dead" })).toBe(450);
    await expect.poll(() => ran.length).toBe(450);
    expect(ran.filter(({ late }) => late).length).toBe(0);
    const ofOneLead = ran.filter(({ subject }) => subject === "lead-0").map(({ happenedAt }) => happenedAt);
    expect(ofOneLead).toEqual(ofOneLead.toSorted());
  });

  test("a dead event and a newer retrying one, replayed by their subject, run in their order", async () => {
    const { send, once, ran, inbox, storage } = await start();
    for (const [at, id] of ["created", "won"].entries()) await send(aboutLead(id, "lead", at));
    await once(({ id }) => (id === "created" ? fatal() : broken()), { backoffMs: () => DAY });
    const [{ replayEvents }, order] = [storage, []];
    // A worker that is quicker than the replay runs all that each step has revived.
    storage.replayEvents = (targets) => replayEvents(targets).finally(async () => order.push(...(await ran())));
    expect([await inbox.replay({ subject: "lead" }), order]).toEqual([2, ["created", "won"]]);
  });

  test.each([
    ["too old", SECRET, 4 * MINUTE, 10_000, 0],
    ["too old, with a new secret", "new", 4 * MINUTE, 10_000, 0],
    ["within the endpoint's wider tolerance, with a new secret", "new", 20 * MINUTE, 30 * MINUTE, 1],
  ])("readmit judges a request that was %s as its endpoint would", async (_what, secret, ageMs, toleranceMs, count) => {
    const { send, drain, another } = await start({ keepRefused: true }, { toleranceMs });
    expect((await send(fromDeskcomm({ secret, now: Date.now() - ageMs }))).status).toBe(401);
    await drain();
    expect((await another().readmit({ secret })).admitted).toBe(count);
    expect((await another().readmit({ secret, toleranceMs: 60 * MINUTE })).admitted).toBe(1 - count);
  });

  test("readmit goes by the endpoint's own clock", async () => {
    const { send, drain, inbox } = await start({ keepRefused: true }, { now: () => Date.now() + DAY });
    await send(fromDeskcomm({ id: "stale" }));
    await send(fromDeskcomm({ id: "fresh", secret: "new", now: Date.now() + DAY }));
    await drain();
    expect(await inbox.readmit({ secret: [SECRET, "new"] })).toEqual({
      admitted: 1,
      duplicates: 0,
      ignored: 0,
      refused: 1,
    });
    expect(await inbox.count({ id: "fresh" })).toBe(1);
  });

  test("a worker does not take over its own try when the lease runs out", async () => {
    const { send, work, query, one } = await start();
    const [ran, held] = [[], gate()];
    await send(aboutLead("slow", "lead"));
    work(({ id }) => ran.push(id) && id === "slow" && held.opened);
    await expect.poll(() => ran).toEqual(["slow"]);
    // As after the database's clock has stepped forward.
    await query("UPDATE @lanes SET due_at = 0 RETURNING 1");
    for (const id of ["first", "second"]) {
      await send(aboutLead(id, id));
      await expect.poll(async () => (await one(id)).state).toBe("handled");
    }
    held.open();
    await expect.poll(async () => (await one("slow")).state).toBe("handled");
    expect([ran, (await one("slow")).tries]).toEqual([["slow", "first", "second"], 1]);
  });

  test("a handler that returns although its completeIn was rolled back has failed, and is told why", async () => {
    const { send, once, one, db, inbox } = await start();
    await send(aboutLead("a", "lead"));
    const swallowing = (job) =>
      db.transaction(async (open) => (await inbox.completeIn(open, job)) ?? broken()).catch(() => {});
    expect(await once(swallowing)).toEqual({ handled: 0, failed: 1 });
    expect(await one("a")).toMatchObject({
      state: "retrying",
      history: [{ error: expect.stringMatching(/completeIn.*rolled back/) }],
    });
  });

  test("a handler whose first transaction is rolled back and whose second commits has succeeded", async () => {
    const { send, once, db, inbox } = await start();
    await send(aboutLead("a", "lead"));
    const commit = (job, then) => db.transaction(async (open) => (await inbox.completeIn(open, job)) ?? then?.());
    expect(await once((job) => commit(job, broken).catch(() => commit(job)))).toEqual({ handled: 1, failed: 0 });
  });

  const revoked = Proxy.revocable({}, {});
  revoked.revoke();
  test.each([
    ["a getter that throws", () => Object.defineProperty({}, "message", { get: () => JSON.parse("{") })],
    ["a revoked proxy", () => revoked.proxy],
    ["a symbol", () => Symbol("odd")],
    ["an object without a prototype", () => Object.create(null)],
  ])("throwing %s is an ordinary failure", async (_what, make) => {
    const { send, once, one } = await start();
    await send(aboutLead("a", "lead"));
    const handler = () => {
      throw make();
    };
    expect(await once(handler)).toEqual({ handled: 0, failed: 1 });
    expect(await one("a")).toMatchObject({
      state: "retrying",
      history: [{ error: expect.stringContaining("was thrown") }],
    });
  });

  test("a worker elsewhere keeps ids for as long as the receiver asks, or longer if it was told to", async () => {
    const { send, drain, ran, age, another } = await start({ retentionMs: Infinity, keepBodyMs: 0 });
    const worker = (retentionMs) => another({ retentionMs, keepBodyMs: undefined });
    await send(aboutLead("a", "lead")).then(drain);
    await ran();
    await age(1000 * DAY);
    await worker(DAY).prune();
    expect(await send(aboutLead("a", "lead"))).toEqual(DUPLICATE);

    // The latest receiver to start has the last word.
    const receiver = endpointOf(another({ retentionMs: DAY }));
    await receiver.send(aboutLead("b", "lead")).then(receiver.drain);
    await ran();
    await age(1000 * DAY);
    expect([await worker(2000 * DAY).prune(), await worker(DAY).prune()]).toEqual([0, 1]);
  });

  test("a worker elsewhere keeps bodies and refused requests as the receiver asks, unless it has its own limits", async () => {
    const limits = { retentionMs: 400 * DAY, keepBodyMs: 100 * DAY, keepRefused: { forMs: 30 * DAY } };
    const { send, drain, ran, age, another, query, one } = await start(limits);
    const worker = (own) => another({ retentionMs: undefined, keepBodyMs: undefined, keepRefused: undefined, ...own });
    const left = async () => [Boolean((await one("a")).rawBody), (await query("SELECT 1 FROM @refused")).length];
    await send(aboutLead("a", "lead"));
    await send(fromDeskcomm({ secret: "new" })).then(drain);
    await ran();
    await age(50 * DAY);
    await query(`UPDATE @refused SET received_at = received_at - ${10 * DAY} RETURNING 1`);
    await worker().prune();
    expect(await left()).toEqual([true, 1]);
    await worker({ retentionMs: DAY, keepBodyMs: DAY, keepRefused: { forMs: DAY } }).prune();
    expect(await left()).toEqual([false, 0]);
  });

  test("a receiver whose limits have been raised does not prune by the old record before its first delivery", async () => {
    const { send, drain, ran, age, another, one } = await start({ keepBodyMs: DAY });
    await send(aboutLead("a", "lead")).then(drain);
    await ran();
    await age(2 * DAY);
    const deployed = another({ keepBodyMs: undefined, retentionMs: 10 * DAY });
    endpointOf(deployed);
    expect([await deployed.prune(), Boolean((await one("a")).rawBody)]).toEqual([0, true]);
  });

  test("a tenant's id of 4,000 characters is stored, kept apart from one with the same start, and refused whole", async () => {
    const long = randomBytes(2000).toString("hex");
    const { inbox, ran } = await start({ keepRefused: true });
    for (const id of [long, `${long}x`]) {
      const { send, drain } = endpointOf(inbox, { tenant: () => ({ id, secret: SECRET }) });
      expect(await send(aboutLead("a", "lead"))).toEqual(STORED);
      await send(aboutLead("b", "lead", 1, { secret: "new" })).then(drain);
    }
    expect((await inbox.readmit({ tenant: long, secret: "new" })).admitted).toBe(1);
    expect([await inbox.count({ tenant: long }), (await ran()).sort()]).toEqual([2, ["a", "a", "b"]]);
  });
}

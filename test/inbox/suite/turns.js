// Turns between tenants and between first tries and retries, a tenant's cap and pause, and a wait that the handler sets.
import { RetryAfterError } from "hooklatch/inbox";
import { expect, test, vi } from "vitest";
import { LANES_PER_STEP } from "../../../packages/inbox/src/storage/work-values.ts";
import { captureLog, gate } from "../../support/control.js";
import { broken } from "../../support/inbox.js";

const LONG = "t".repeat(300);

export function turnsSuite(start) {
  /** `fill(tenant, count)` stores events whose ids are the tenant's last letter and a number, each in a subject of its own. */
  async function withTenants() {
    const made = await start();
    let stored = 0;
    const fill = (tenant, count) =>
      made.storage.insertEvents(
        Array.from({ length: count }, () => {
          const id = `${tenant?.at(-1) ?? "-"}${++stored}`;
          return {
            keyHash: id,
            lane: id,
            tenant,
            id,
            type: "x",
            secretIndex: 0,
            toleranceMs: 0,
            body: Buffer.from("{}"),
          };
        }),
      );
    /** The last letter of each try's tenant, in order. */
    async function turns(options, handler) {
      const letters = [];
      await made.once((job) => letters.push(job.id[0]) && handler?.(job), { concurrency: 1, ...options });
      return letters.join("");
    }
    return { ...made, fill, turns };
  }

  test("a free slot goes to the next tenant that has work, however long another's backlog is", async () => {
    const { fill, turns } = await withTenants();
    for (const [tenant, count] of [
      ["a", 6],
      ["b", 1],
      ["c", 3],
      [undefined, 2],
    ])
      await fill(tenant, count);
    expect(await turns()).toBe("abc-ac-acaaa");
  });

  test("slots that are free together are shared out, and a tenant with few events leaves its share to the others", async () => {
    const { fill, work } = await withTenants();
    for (const [tenant, count] of [
      ["a", 30],
      ["b", 1],
      ["c", 30],
    ])
      await fill(tenant, count);
    const running = [];
    work(({ tenant }) => running.push(tenant) && gate().opened, { concurrency: 9, pollMs: 600_000 });
    await expect.poll(() => running.toSorted().join("")).toBe("aaaabcccc");
  });

  test("more tenants than slots each have one turn before any has a second", async () => {
    const { fill, turns } = await withTenants();
    for (const tenant of "abcdefg") await fill(tenant, 2);
    expect(await turns()).toBe("abcdefgabcdefg");
  });

  test("an event that arrives behind another tenant's backlog takes the next turn", async () => {
    const { fill, turns, inbox } = await withTenants();
    await fill("a", 5);
    const arrive = () => fill("b", 1).then(() => inbox.resume());
    let tries = 0;
    expect(await turns({}, () => ++tries === 2 && arrive())).toBe("aabaaa");
  });

  test("first tries and retries take turns, however many tenants are retrying", async () => {
    const { fill, turns, once } = await withTenants();
    for (const tenant of "abcde") await fill(tenant, 1);
    await once(broken, { backoffMs: () => 0 });
    await fill("z", 2);
    expect(await turns()).toBe("azbzcde");
  });

  test("slots that are free together are shared between first tries and retries", async () => {
    const { fill, once, work } = await withTenants();
    await fill("a", 4);
    await once(broken, { backoffMs: () => 0 });
    await fill("b", 4);
    const running = [];
    work(({ tenant }) => running.push(tenant) && gate().opened, { concurrency: 4, pollMs: 600_000 });
    await expect.poll(() => running.toSorted().join("")).toBe("aabb");
  });

  test("a worker with more slots than one call takes lanes for fills them all without a poll", async () => {
    const { fill, work } = await withTenants();
    await fill("a", 251);
    let running = 0;
    work(() => ++running && gate().opened, { concurrency: 251, pollMs: 600_000 });
    await expect.poll(() => running).toBe(251);
  });

  test("lanes that a migration has left resting, with no tenant, take turns too", async () => {
    const { fill, turns, query } = await withTenants();
    for (const tenant of "ab") await fill(tenant, 2);
    await query("UPDATE @lanes SET tenant_key = '', status = 'resting' RETURNING 1");
    expect(await turns()).toBe("abab");
  });

  test.each([
    ["short ids", ""],
    ["long ids that start alike", LONG],
  ])("concurrencyPerTenant caps each tenant with %s, and no event without one", async (_ids, start) => {
    const { fill, work, inbox } = await withTenants();
    for (const tenant of [`${start}a`, `${start}b`, undefined]) await fill(tenant, 4);
    const [running, held, most] = [[], gate(), {}];
    async function handler({ id: [letter] }) {
      running.push(letter);
      most[letter] = Math.max(most[letter] ?? 0, running.filter((one) => one === letter).length);
      await held.opened;
      running.splice(running.indexOf(letter), 1);
    }
    work(handler, { concurrency: 20, concurrencyPerTenant: 2, pollMs: 600_000 });
    await expect.poll(() => running.toSorted().join("")).toBe("----aabb");
    held.open();
    await expect.poll(() => inbox.count({ state: "handled" })).toBe(12);
    expect(most).toEqual({ "-": 4, a: 2, b: 2 });
  });

  test.each([
    ["short ids", ""],
    ["long ids that start alike", LONG],
  ])("a pause holds one tenant of those with %s until it is resumed", async (_ids, start) => {
    const { fill, turns, inbox, another } = await withTenants();
    const tenant = `${start}a`;
    for (const _ of ["before its first event", "and again"]) await inbox.pause({ tenant });
    for (const one of [tenant, `${start}b`]) await fill(one, 3);
    expect([await turns(), await another().stats()]).toMatchObject(["bbb", { paused: false, pausedTenants: [tenant] }]);
    await inbox.resume();
    await fill(tenant, 1);
    expect(await turns()).toBe("");
    await inbox.pause();
    await inbox.resume({ tenant });
    expect([await turns(), (await inbox.stats()).pausedTenants]).toEqual(["", []]);
    await inbox.resume();
    expect(await turns()).toBe("aaaa");
  });

  test("nextDueAt says when a worker next has something to do, behind any number of paused lanes", async () => {
    const { fill, turns, once, inbox, one } = await withTenants();
    const nextDueAt = async () => (await inbox.stats()).nextDueAt;
    expect(await nextDueAt()).toBeUndefined();
    await fill("a", 1);
    expect(await nextDueAt()).toBeLessThanOrEqual(Date.now() + 1);
    for (const scope of [undefined, { tenant: "a" }]) {
      expect(await inbox.pause(scope).then(nextDueAt)).toBeUndefined();
      await inbox.resume(scope);
    }
    await inbox.pause({ tenant: "b" }).then(() => fill("b", 150));
    await once(broken, { backoffMs: () => 60_000 });
    expect(await nextDueAt()).toBe((await one("a1")).nextTryAt);
    await inbox.discard({ tenant: "a" }).then(() => turns());
    expect(await nextDueAt()).toBeUndefined();
  });

  test("lanes that are taken over from a worker that had started nothing keep to their tenant's cap", async () => {
    const { fill, work, query } = await withTenants();
    await fill("a", 3);
    await query("UPDATE @lanes SET status = 'leased', token = 'rival', due_at = 0 RETURNING 1");
    const ran = [];
    work(({ tenant }) => ran.push(tenant) && gate().opened, { concurrencyPerTenant: 1, pollMs: 10 });
    await expect.poll(() => ran).toContain("a");
    // Another tenant's try shows that a further round has passed.
    await fill("b", 1);
    await expect.poll(() => ran).toContain("b");
    expect(ran).toEqual(["a", "b"]);
  });

  test("a capped tenant with a long id has all its work done in one call", async () => {
    const { fill, turns } = await withTenants();
    await fill(`${LONG}a`, 20);
    expect(await turns({ concurrency: 10, concurrencyPerTenant: 1 })).toHaveLength(20);
  });

  test("a pause belongs to its inbox", async () => {
    const { fill, turns, another } = await withTenants();
    await another({ name: "other" }).pause({ tenant: "a" });
    await fill("a", 1);
    expect(await turns()).toBe("a");
  });

  test("whose turn is next outlives a worker, so short runs reach every tenant", async () => {
    const { fill, another } = await withTenants();
    for (const tenant of "abcdefghijklm") await fill(tenant, 20);
    const served = [];
    for (let run = 0; run < 13; run++) {
      const stop = new AbortController();
      const onOutcome = ({ tenant }) => served.push(tenant) && stop.abort();
      await another().workOnce(() => {}, { concurrency: 1, signal: stop.signal, onOutcome });
    }
    expect(served.join("")).toBe("abcdefghijklm");
  });

  test("a pause holds retries too", async () => {
    const { fill, turns, once, inbox } = await withTenants();
    await fill("a", 1);
    await once(broken, { backoffMs: () => 0 });
    await inbox.pause({ tenant: "a" });
    expect(await turns()).toBe("");
    await inbox.resume({ tenant: "a" });
    expect(await turns()).toBe("a");
  });

  test.each([
    ["a tenant", { tenant: "a" }, "b"],
    ["the inbox", undefined, ""],
  ])(
    "no handler begins once a pause of %s has resolved, although its try had been started",
    async (_what, scope, others) => {
      const { fill, turns, storage, inbox, one } = await withTenants();
      for (const tenant of "ab") await fill(tenant, 1);
      const { take } = storage;
      vi.spyOn(storage, "take").mockImplementationOnce((request) => take(request).finally(() => inbox.pause(scope)));
      expect(await turns({ concurrency: 2 })).toBe(others);
      expect(await one("a1")).toMatchObject({ state: "waiting", tries: 0 });
    },
  );

  test("a tenant's pause does not interrupt another's try that was being started", async () => {
    const { fill, once, storage, inbox } = await withTenants();
    await fill("b", 1);
    const { take } = storage;
    vi.spyOn(storage, "take").mockImplementationOnce((request) =>
      take(request).finally(() => inbox.pause({ tenant: "a" })),
    );
    const outcomes = [];
    await once(() => {}, { onOutcome: ({ outcome }) => outcomes.push(outcome) });
    expect(outcomes).toEqual(["handled"]);
  });

  test("a paused backlog is set aside in bulk, and is then not looked at", async () => {
    const { fill, turns, inbox, storage, query } = await withTenants();
    for (const tenant of "abc") await inbox.pause({ tenant }).then(() => fill(tenant, 200));
    const take = vi.spyOn(storage, "take");
    await turns();
    expect(take).toHaveBeenCalledOnce();
    expect(await query("SELECT DISTINCT status FROM @lanes")).toEqual([{ status: "paused" }]);
  });

  test("one call reaches a retry that is due behind as many of paused tenants as one step looks at", async () => {
    const { fill, turns, inbox, query } = await withTenants();
    await inbox.pause({ tenant: "a" }).then(() => fill("a", LANES_PER_STEP - 1));
    await inbox.pause({ tenant: "b" }).then(() => fill("b", 1));
    await fill("c", 1);
    await query("UPDATE @lanes SET status = 'later', due_at = CASE tenant_key WHEN 'c' THEN 1 ELSE 0 END RETURNING 1");
    expect(await turns()).toBe("c");
  });

  test("of more retries than one step looks at, the one that has been due for longest goes first", async () => {
    const { fill, once, query } = await withTenants();
    await fill("a", LANES_PER_STEP + 1);
    await query("UPDATE @lanes SET status = 'later', due_at = CASE lane WHEN 'a500' THEN 0 ELSE 1 END RETURNING 1");
    const [ran, stop] = [[], new AbortController()];
    await once(({ id }) => ran.push(id), { concurrency: 1, signal: stop.signal, onOutcome: () => stop.abort() });
    expect(ran).toEqual(["a500"]);
  });

  test("one call reaches an event behind more paused lanes than one look sets aside", async () => {
    const { fill, turns, inbox } = await withTenants();
    for (const tenant of "abcde") await inbox.pause({ tenant }).then(() => fill(tenant, LANES_PER_STEP));
    await fill("f", 1);
    expect(await turns()).toBe("f");
  });

  test.each(["beginResume", "bringBackLanes", "endResume"])(
    "a resume strands nothing if a worker comes just before its %s",
    async (step) => {
      const { fill, turns, inbox, before } = await withTenants();
      await inbox.pause({ tenant: "a" }).then(() => fill("a", 2));
      await turns();
      let ran = "";
      before(step, async () => {
        await fill("a", 1);
        ran = await turns();
      });
      await inbox.resume({ tenant: "a" });
      expect(ran + (await turns())).toBe("aaa");
    },
  );

  test("a resume that is cut off leaves the tenant listed as paused, and the next one finishes it", async () => {
    const { fill, turns, inbox, before } = await withTenants();
    await inbox.pause({ tenant: "a" }).then(() => fill("a", 2));
    await turns();
    before("bringBackLanes", broken);
    await expect(inbox.resume({ tenant: "a" })).rejects.toThrow("broke");
    expect((await inbox.stats()).pausedTenants).toEqual(["a"]);
    await inbox.resume({ tenant: "a" });
    expect(await turns()).toBe("aa");
  });

  test("a resume does not end a later pause whose own resume was cut off", async () => {
    const { fill, turns, inbox, before } = await withTenants();
    await inbox.pause({ tenant: "a" });
    before("endResume", async () => {
      await inbox.pause({ tenant: "a" });
      await fill("a", 2);
      await turns();
      before("bringBackLanes", broken);
      await expect(inbox.resume({ tenant: "a" })).rejects.toThrow("broke");
    });
    await inbox.resume({ tenant: "a" });
    expect((await inbox.stats()).pausedTenants).toEqual(["a"]);
  });

  test("large bodies take turns by tenant for a worker's budget in bytes", async () => {
    const { storage, work } = await start();
    const store = (id, bytes) => {
      const body = Buffer.from(JSON.stringify({ text: "x".repeat(bytes) }));
      return storage.insertEvents([
        { keyHash: id, lane: id, tenant: id[0], id, type: "x", secretIndex: 0, toleranceMs: 0, body },
      ]);
    };
    for (const id of ["a1", "a2"]) await store(id, 20 * 2 ** 20);
    const ran = [];
    const held = gate();
    work(({ id }) => ran.push(id[0]) && held.opened, { pollMs: 10 });
    await expect.poll(() => ran).toEqual(["a"]);
    await store("b1", 20 * 2 ** 20);
    await store("c1", 10);
    await expect.poll(() => ran).toEqual(["a", "c"]);
    held.open();
    await expect.poll(() => ran).toEqual(["a", "c", "b", "a"]);
  });

  test.each([
    [{}],
    [{ tenant: undefined }],
    [{ tenant: "" }],
    [{ tenant: 7 }],
    [{ tenants: "a" }],
    ["a"],
    ["SIGUSR2"],
    [null],
  ])("pause(%j) throws, and pauses nobody", async (options) => {
    const { inbox } = await start();
    await expect(inbox.pause(options)).rejects.toThrow(TypeError);
    await expect(inbox.resume(options)).rejects.toThrow(TypeError);
    expect(await inbox.stats()).toMatchObject({ paused: false, pausedTenants: [] });
  });

  test.each([
    [90_000, 90_000],
    [0, 1000],
    [-5, 1000],
    [Number.NaN, 7000],
    ["90", 7000],
  ])("a RetryAfterError of %j makes the next try wait %i ms", async (ms, waitMs) => {
    const [{ fill, once, one }, log] = [await withTenants(), captureLog()];
    await fill("a", 1);
    const before = Date.now();
    await once(() => Promise.reject(new RetryAfterError("Slow down.", ms)), { backoffMs: () => 7000 });
    const { nextTryAt, history } = await one("a1");
    expect([nextTryAt >= before + waitMs - 1, nextTryAt <= Date.now() + waitMs + 1]).toEqual([true, true]);
    expect([history[0].error, log.length]).toEqual(["Slow down.", waitMs === 7000 ? 1 : 0]);
  });

  test("a RetryAfterError that is given a date waits no longer than retryForMs", async () => {
    const { fill, once, one } = await withTenants();
    await fill("a", 1);
    await once(() => Promise.reject(new RetryAfterError("Slow down.", Date.now())), { retryForMs: 60_000 });
    const { nextTryAt, history } = await one("a1");
    expect(nextTryAt - history[0].at).toBeGreaterThan(59_000);
    expect(nextTryAt).toBeLessThanOrEqual(Date.now() + 60_001);
  });

  test("a RetryAfterError does not outlast retryForMs", async () => {
    const { fill, once, one } = await withTenants();
    await fill("a", 1);
    await once(() => Promise.reject(new RetryAfterError("Slow down.", 1)), { retryForMs: 0 });
    expect((await one("a1")).state).toBe("dead");
  });
}

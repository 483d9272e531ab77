// What `tenants()` makes of its rows, and when it loads them. The clock is a fake one.
import { tenants } from "hooklatch";
import { webhook } from "hooklatch/fetch";
import { deskcomm, deskcommLegacy, slack, zazz } from "hooklatch/providers";
import { sign } from "hooklatch/testing";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { captureLog, down, fakeTimers, gate, silent } from "../support/control.js";
import { seeded } from "../support/seeded.js";
import { fromDeskcomm, fromOldDeskcomm } from "../support/senders.js";
import { lastPart, listedEndpoint, onFakeClock, pass, to } from "../support/tenants.js";

const ACME = { id: "acme", secret: "acme's secret" };
const answerIn = (ms, value) => new Promise((resolve) => setTimeout(resolve, ms, value));

let log;
beforeEach(() => {
  fakeTimers();
  log = captureLog();
});

test.each([
  [{ load: () => [] }, '"key" must be a function'],
  [{ key: lastPart, load: [] }, '"load" must be a function'],
  [{ key: lastPart, load: () => [], maxAgeMs: 30 }, "milliseconds, of 1000 or more"],
  [{ key: lastPart, load: () => [], maxAge: 1000 }, 'There is no option "maxAge"'],
])("wrong options throw at once: %#", (options, message) => {
  expect(() => tenants(options)).toThrow(message);
});

describe("rows", () => {
  test.each([7, 7n, "__proto__", "constructor"])("%s is an id like any other", async (id) => {
    const { statusOf, outcomes, source } = listedEndpoint([ACME]);
    expect(await statusOf(id, "secret")).toBe(401);
    source.rows.push({ id, secret: "secret" });
    expect(await statusOf(id, "secret")).toBe(200);
    expect(outcomes.at(-1).tenant).toBe(String(id));
  });

  test("rows with one id are one tenant with all their secrets", async () => {
    const { statusOf } = listedEndpoint([ACME, { id: "acme", secret: null }, { id: "acme", secret: ["next"] }]);
    expect(await statusOf("acme", ACME.secret)).toBe(200);
    expect(await statusOf("acme", "next")).toBe(200);
  });

  test.each([
    ["a null secret", [{ secret: null }], 401, "null or empty"],
    ["an empty secret", [{ secret: "" }], 401, "null or empty"],
    ["no secret", [{}], 500, "is unset or empty"],
    ["a secret with a newline", [{ secret: "8675309\n" }], 500, "white space"],
    ["a number as its secret", [{ secret: 8675309 }], 500, "must be text or bytes"],
    ["another sender", [{ secret: "8675309", provider: zazz() }], 500, "another version"],
    ["two providers", [{ secret: "8675309", provider: deskcommLegacy() }, { secret: "8675309" }], 500, "one provider"],
  ])("a tenant with %s is refused, and the others are served", async (_, rows, status, message) => {
    const { statusOf, source, lastMessage } = listedEndpoint([]);
    source.load = () => [...rows.map((row) => ({ id: "bad", ...row })), ACME];
    expect(await statusOf("bad", "")).toBe(status);
    expect(lastMessage()).toContain(message);
    expect(lastMessage() + log).not.toContain("8675309");
    expect(await statusOf("acme", ACME.secret)).toBe(200);
  });

  test("rows without an id are logged and left out", async () => {
    const { statusOf } = listedEndpoint([ACME, null, { id: 2 ** 53, secret: "rounded" }]);
    expect(await statusOf("acme", ACME.secret)).toBe(200);
    expect(log).toEqual([expect.stringContaining('left out: 2 in all. The "id" of row 2 is undefined')]);
  });

  test.each([
    [{ rows: [ACME] }, `Give this result's "rows"`],
    [undefined, "It gave undefined. It must give a list of { id, secret }"],
    [[{ customer_id: 1, secret: "secret" }], "None of its rows has an id"],
  ])("a result of the wrong shape is a failed load: %#", async (rows, message) => {
    const { statusOf, lastMessage } = listedEndpoint(rows);
    expect(await statusOf("acme", ACME.secret)).toBe(500);
    expect(lastMessage()).toContain(message);
  });

  test("a new tenant with its own version of the provider is served at once", async () => {
    const { statusOf, source } = listedEndpoint([ACME]);
    await statusOf("acme", ACME.secret);
    source.load = () => [{ id: "old", secret: "secret", provider: deskcommLegacy() }];
    expect(await statusOf("old", "", fromOldDeskcomm({ secret: "secret" }))).toBe(200);
  });
});

describe("loading", () => {
  async function warm(options) {
    const endpoint = listedEndpoint([ACME], options);
    await endpoint.send("acme", ACME.secret);
    return endpoint;
  }

  test("nothing is loaded without a request, and no timer is left", async () => {
    const { source } = await warm();
    expect(vi.getTimerCount()).toBe(0);
    await pass(100_000);
    expect(source.loads).toHaveLength(1);
  });

  test("a removed secret works without a load for 30 s, and then stops", async () => {
    const { source, statusOf } = await warm();
    source.rows = [];
    await pass(29_800);
    expect(await statusOf("acme", ACME.secret)).toBe(200);
    expect(source.loads).toHaveLength(1);
    await pass(200);
    expect(await statusOf("acme", ACME.secret)).toBe(401);
  });

  test("a load that began before a request does not refuse it", async () => {
    const { source, start, statusOf } = await warm();
    source.load = () => answerIn(500, structuredClone(source.rows));
    await pass(1000);
    const forgery = start("acme", "forged");
    await pass(100);
    source.rows = [{ id: "acme", secret: "new" }];
    expect(await statusOf("acme", "new")).toBe(200);
    expect((await forgery).status).toBe(401);
  });

  test.each([
    ["works", undefined, 401],
    ["fails", down, 500],
    ["hangs", silent, 500],
  ])("while load %s, an unknown tenant and a forger get one answer, in the same time", async (_, load, status) => {
    const { source, start } = await warm();
    source.load = load ?? source.load;
    const [forger, unknown] = await onFakeClock(Promise.all([start("acme", "forged"), start("nobody", "forged")]));
    expect(unknown).toEqual(forger);
    expect(forger.status).toBe(status);
  });

  test("only the first request waits for a hung load, and a later load replaces it", async () => {
    const { source, send, statusOf } = await warm();
    const hung = gate();
    source.load = () => hung.opened.then(() => [ACME]);
    await pass(30_000);
    expect(await send("acme", ACME.secret)).toMatchObject({ status: 200, tookMs: 2000 });
    for (const pauseMs of [0, 3000, 20_000, 20_000]) {
      await pass(pauseMs);
      expect(await send("acme", ACME.secret)).toMatchObject({ status: 200, tookMs: 0 });
    }
    source.load = () => [{ id: "acme", secret: "new" }];
    expect(await statusOf("acme", "new")).toBe(200);
    hung.open();
    await pass(0);
    expect(await statusOf("acme", ACME.secret)).toBe(401);
  });

  test.each([
    ["failed", down],
    ["hung", silent],
  ])("a load that %s long ago does not let a removed secret through", async (_, load) => {
    const { source, statusOf } = await warm();
    source.load = load;
    await pass(30_000);
    expect(await statusOf("acme", ACME.secret)).toBe(200);
    source.load = () => answerIn(100, []);
    await pass(30_000);
    expect(await statusOf("acme", ACME.secret)).toBe(401);
  });

  test("a load that fails after another has replaced it does not let a removed secret through", async () => {
    const { source, statusOf } = await warm();
    const hung = gate();
    source.load = () => hung.opened.then(down);
    await pass(30_000);
    await statusOf("acme", ACME.secret);
    source.load = () => [{ id: "acme", secret: "new" }];
    expect(await statusOf("acme", "new")).toBe(200);
    source.load = () => answerIn(100, []);
    await pass(30_000);
    hung.open();
    await pass(0);
    expect(await statusOf("acme", "new")).toBe(401);
  });

  test("once a load has worked again, an earlier failure does not let a removed secret through", async () => {
    const { source, statusOf } = await warm({ maxAgeMs: 1000 });
    source.load = down;
    await pass(1000);
    await statusOf("acme", ACME.secret);
    source.load = () => [{ id: "acme", secret: "new" }];
    expect(await statusOf("acme", "new")).toBe(200);
    source.load = () => answerIn(100, []);
    await pass(1000);
    expect(await statusOf("acme", "new")).toBe(401);
  });

  test("a list that comes while a request's body is arriving verifies that request, with no further load", async () => {
    const load = vi.fn(() => [ACME]);
    const tenant = tenants({ key: lastPart, load });
    const hook = webhook({ provider: deskcomm(), store: false, tenant, onOutcome() {} }, () => {});
    const post = ({ url, headers, body }) => hook(new Request(url, { method: "POST", headers, body, duplex: "half" }));
    await onFakeClock(post(to("acme", fromDeskcomm({ secret: ACME.secret }))));

    const request = to("acme", fromDeskcomm({ secret: "new" }));
    const arriving = new TransformStream();
    const slow = post({ ...request, body: arriving.readable });
    await pass(0);
    load.mockReturnValueOnce([{ id: "acme", secret: "new" }]).mockImplementation(down);
    await onFakeClock(post(request));
    await new Response(request.body).body.pipeTo(arriving.writable);
    expect((await onFakeClock(slow)).status).toBe(200);
    expect(load).toHaveBeenCalledTimes(2);
  });

  test("a failed load is logged although the last list serves", async () => {
    const { source, send } = await warm();
    source.load = down;
    await pass(30_000);
    await send("acme", ACME.secret);
    expect(log).toEqual([expect.stringContaining('The "load" function failed: connection refused. The last good')]);
  });

  test("an impatient sender is answered within its own timeout", async () => {
    const { source, send } = listedEndpoint([], { provider: slack() });
    source.load = silent;
    const request = await sign({ provider: slack(), secret: "secret", body: '{"type":"event_callback"}' });
    const { status, tookMs } = await send("acme", "", request);
    expect(status).toBe(500);
    expect(tookMs).toBeLessThan(2400);
  });

  test("in a flood only 1000 requests wait, for one load, and a genuine request does not", async () => {
    const { source, start } = await warm();
    const forged = fromDeskcomm({ secret: "forged" });
    const flood = Array.from({ length: 1200 }, (_, index) => start(index % 2 ? "acme" : index, "", forged));
    expect(await start("acme", ACME.secret)).toMatchObject({ status: 200, tookMs: 0 });
    const statuses = (await onFakeClock(Promise.all(flood))).map(({ status }) => status);
    expect(statuses.filter((status) => status === 401)).toHaveLength(1000);
    expect(statuses.filter((status) => status === 503)).toHaveLength(200);
    expect(source.loads).toHaveLength(2);
  });

  test.each(Array.from({ length: 20 }, (_, seed) => seed))(
    "the rules hold in a random history: seed %i",
    async (seed) => {
      const random = seeded(seed);
      const maxAgeMs = random.pick(2000, 5000, 30_000);
      const { source, start } = listedEndpoint([], { maxAgeMs });
      const hasFaults = seed % 2 === 1;
      /** When each secret was replaced. The last is the present one. */
      const removedAt = [Infinity];
      source.load = () => {
        if (hasFaults && random.chance(0.5)) return random.pick(down, silent)();
        return answerIn(random.whole(1500), [{ id: "acme", secret: `secret ${removedAt.length - 1}` }]);
      };
      const requests = [];
      for (let step = 0; step < 50; step++) {
        if (random.chance(0.2)) removedAt.splice(-1, 1, performance.now(), Infinity);
        const version = random.pick(-1, removedAt.length - 1, removedAt.length - 1, random.whole(removedAt.length));
        const sentAt = performance.now();
        requests.push(start("acme", `secret ${version}`).then((answer) => ({ ...answer, version, sentAt })));
        await pass(random.pick(0, 50, 400, 1000, 3000, maxAgeMs));
      }

      for (const { status, tookMs, version, sentAt } of await onFakeClock(Promise.all(requests))) {
        expect(tookMs).toBeLessThanOrEqual(8000);
        if (version < 0) expect(status).not.toBe(200);
        if (removedAt[version] > sentAt + tookMs) expect(hasFaults ? [200, 500] : [200]).toContain(status);
        if (!hasFaults && sentAt > removedAt[version] + maxAgeMs) expect(status).toBe(401);
      }
      const gaps = source.loads.slice(1).map((at, index) => at - source.loads[index]);
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(1000);
    },
  );
});

describe("a tenant that changes between two loads", () => {
  test("gains a secret that is added after its first", async () => {
    const { statusOf, source } = listedEndpoint([ACME]);
    expect(await statusOf("acme", ACME.secret)).toBe(200);
    source.rows.push({ id: "acme", secret: "next" });
    expect(await statusOf("acme", "next")).toBe(200);
  });

  test("moves to another version of the provider, with the same secret", async () => {
    const { statusOf, source } = listedEndpoint([ACME]);
    expect(await statusOf("acme", ACME.secret)).toBe(200);
    source.load = () => [{ ...ACME, provider: deskcommLegacy() }];
    expect(await statusOf("acme", ACME.secret, fromOldDeskcomm({ secret: ACME.secret }))).toBe(200);
  });
});

test("a load that failed before a request arrived does not decide that request", async () => {
  const { statusOf, source } = listedEndpoint([ACME]);
  const { load } = source;
  source.load = () => Promise.reject(new Error("The database is away."));
  expect(await statusOf("acme", ACME.secret)).toBe(500);
  source.load = load;
  expect(await statusOf("acme", ACME.secret)).toBe(200);
});

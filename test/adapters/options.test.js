import { WebhookError } from "hooklatch";
import { deskcommLegacy, zazz } from "hooklatch/providers";
import { memoryStore } from "hooklatch/stores";
import { describe, expect, test } from "vitest";
import { TARGETS } from "../support/apps.js";
import { captureLog, down, gate, silent, watchedStore } from "../support/control.js";
import { DUPLICATE, HANDLED, open, refusal } from "../support/http.js";
import { fromDeskcomm, fromOldDeskcomm, fromZazz, SECRET, withHeaders } from "../support/senders.js";

const broken = () => {
  throw new Error("lookup broke");
};

describe.each(TARGETS)("$title", ({ start, headerOf }) => {
  test("secret: a list rotates, skipping unset entries", async () => {
    const app = await start({ secret: [undefined, "new", "", Buffer.from(" old\n")] });
    await app.send(fromDeskcomm({ secret: "new" }));
    await app.send(fromDeskcomm({ secret: " old\n" }));
    expect((await app.send(fromDeskcomm({ secret: "" }))).status).toBe(401);
    expect(app.runs.map((run) => run.secretIndex)).toEqual([1, 3]);
  });

  test("secret: a function gets the framework's context", async () => {
    const app = await start({ secret: async (context) => [`key-${headerOf(context, "x-which")}`] });
    expect(await app.send(withHeaders(fromDeskcomm({ secret: "key-a" }), { "x-which": "a" }))).toMatchObject(HANDLED);
    expect((await app.send(withHeaders(fromDeskcomm({ secret: "key-a" }), { "x-which": "b" }))).status).toBe(401);
  });

  test.each([undefined, "", "hunter2\n", "\uFEFFhunter2", [], [undefined], 42])(
    "secret: %j is invalid",
    async (secret) => {
      await expect(start({ secret })).rejects.toMatchObject({ name: "WebhookError", code: "invalid_secret" });
      const app = await start({ secret: () => secret });
      expect(await app.send(fromDeskcomm({ secret: "" }))).toMatchObject(refusal(500, "invalid_secret"));
      expect(app.outcomes[0].error.message).toMatch(/^The secret /);
      expect(app.outcomes[0].error.message).not.toContain("hunter2");
    },
  );

  test.each(["secret", "tenant", "store", "id"])("%s: a function that throws or rejects is a 500", async (option) => {
    for (const resolver of [broken, async () => broken()]) {
      const app = await start({ [option]: resolver });
      expect(await app.send(fromDeskcomm())).toMatchObject(refusal(500, "resolver_failed"));
      expect(app.outcomes[0].error.message).toBe(`The "${option}" function threw: lookup broke.`);
      expect(app.runs).toEqual([]);
    }
  });

  test.each([
    { tenant: () => ({ secret: SECRET }) },
    { tenant: () => ({ id: "a", secret: SECRET, provider: zazz() }) },
    { store: () => undefined },
    { id: () => ({}) },
    { now: () => Number.NaN },
    { now: broken },
    { secret: () => Promise.reject(new WebhookError("already_handled", "Not this endpoint's.")) },
  ])("a function that gives nonsense is a 500: %o", async (options) => {
    const app = await start(options);
    expect(await app.send(fromDeskcomm())).toMatchObject(refusal(500, "resolver_failed"));
  });

  test("tenant: each has its own secret, ids and provider", async () => {
    const tenants = new Map([
      ["a", { id: "A", secret: "key-a" }],
      ["b", { id: "B", secret: "key-b" }],
      ["old", { id: "O", secret: "key-o", provider: deskcommLegacy() }],
    ]);
    const app = await start({ tenant: async (context) => tenants.get(headerOf(context, "x-tenant").toLowerCase()) });
    const to = (tenant, sent) => app.send(withHeaders(sent, { "x-tenant": tenant }));
    expect(await to("a", fromDeskcomm({ id: "same", secret: "key-a" }))).toMatchObject(HANDLED);
    expect(await to("A", fromDeskcomm({ id: "same", secret: "key-a" }))).toMatchObject(DUPLICATE);
    expect(await to("b", fromDeskcomm({ id: "same", secret: "key-b" }))).toMatchObject(HANDLED);
    expect(await to("b", fromDeskcomm({ secret: "key-a" }))).toMatchObject(refusal(401, "invalid_signature"));
    expect(await to("old", fromOldDeskcomm({ secret: "key-o" }))).toMatchObject(HANDLED);
    expect(await to("a", fromOldDeskcomm({ secret: "key-a" }))).toMatchObject(refusal(401, "missing_signature"));
    expect(app.runs.map((run) => run.tenant)).toEqual(["A", "B", "O"]);

    expect(await to("nobody", fromDeskcomm())).toMatchObject(refusal(401, "invalid_signature"));
    expect(app.outcomes.at(-1).error.message).toContain("found no tenant");
    expect(await to("nobody", fromOldDeskcomm())).toMatchObject(refusal(401, "missing_signature"));
  });

  test("store: false runs every copy, and a function picks the store", async () => {
    const sent = fromDeskcomm();
    const unguarded = await start({ store: false });
    await unguarded.send(sent);
    expect(await unguarded.send(sent)).toMatchObject(HANDLED);

    const stores = { a: memoryStore(), b: memoryStore() };
    const app = await start({ store: async (context) => stores[headerOf(context, "x-store")] });
    const texts = [];
    for (const name of "aba") texts.push((await app.send(withHeaders(sent, { "x-store": name }))).text);
    expect(texts).toEqual([HANDLED.text, HANDLED.text, DUPLICATE.text]);
  });

  test("name: separates endpoints that share a store", async () => {
    const [store, sent] = [memoryStore(), fromDeskcomm()];
    const texts = [];
    for (const name of ["one", "two", "one"]) texts.push((await (await start({ store, name })).send(sent)).text);
    expect(texts).toEqual([HANDLED.text, HANDLED.text, DUPLICATE.text]);
  });

  test("id: deduplicates on something else, or on nothing", async () => {
    const app = await start({
      id: async (delivery, context) => headerOf(context, "x-on") && delivery.event.data.lead.id,
    });
    expect(await app.send(withHeaders(fromDeskcomm(), { "x-on": "1" }))).toMatchObject(HANDLED);
    expect(await app.send(withHeaders(fromDeskcomm(), { "x-on": "1" }))).toMatchObject(DUPLICATE);
    const sent = fromDeskcomm();
    await app.send(sent);
    expect(await app.send(sent)).toMatchObject(HANDLED);
    expect(app.runs.map(({ id, key }) => [id, key])).toEqual([
      ["lead-1", "deskcomm::lead-1"],
      [undefined, undefined],
      [undefined, undefined],
    ]);
  });

  test("toleranceMs and now", async () => {
    const app = await start({ provider: zazz(), toleranceMs: 1000, now: () => 5000 });
    const statuses = [];
    for (const now of [3999, 4000, 6000, 6001]) statuses.push((await app.send(fromZazz({ now }))).status);
    expect(statuses).toEqual([401, 200, 200, 401]);
  });

  test("maxBodyBytes holds to the byte, declared or chunked", async () => {
    const app = await start({ maxBodyBytes: 100 });
    for (const [length, status] of [
      [100, 200],
      [101, 413],
    ]) {
      const make = () => fromDeskcomm({ body: '{"event":"x"}'.padEnd(length) });
      expect((await app.send(make())).status).toBe(status);
      const sent = make();
      const { request, answer } = open(app.url, sent);
      request.write(sent.body);
      request.end();
      expect((await answer).status).toBe(status);
    }
  });

  test.each([
    [{}, 10_000, Infinity],
    [{ leaseMs: 77_000, retentionMs: 86_400_000 }, 77_000, 86_400_000],
  ])("leaseMs and retentionMs reach the store: %o", async (options, leaseMs, retentionMs) => {
    const store = watchedStore();
    await (await start({ store, ...options })).send(fromDeskcomm());
    expect(store.of("claim")[0].args[2]).toBe(leaseMs);
    expect(store.of("complete")[0].args[1]).toBe(retentionMs);
  });

  test("maxHandlerMs frees a delivery whose handler never answers", async () => {
    const log = captureLog();
    const sent = fromDeskcomm();
    const app = await start({ maxHandlerMs: 40, leaseMs: 30, waitMs: 100_000 }, (_, run) =>
      run === 1 ? silent() : 200,
    );
    app.send(sent).catch(() => {});
    await expect.poll(() => app.runs[0]?.signal.aborted).toBe(true);
    expect(await app.send(sent)).toMatchObject(HANDLED);
    await expect.poll(() => app.outcomes).toContainEqual(expect.objectContaining({ outcome: "failed", status: 0 }));
    expect(log[0]).toContain("maxHandlerMs");
  });

  test.each([
    ["fails", down],
    ["is silent", silent],
  ])("waitMs and onStoreError, when the store %s", async (_how, claim) => {
    const store = watchedStore({ claim });
    const strict = await start({ store, waitMs: 30 });
    const answer = await strict.send(fromDeskcomm());
    expect(answer).toMatchObject({ ...refusal(503, "store_unavailable"), headers: { "retry-after": "5" } });
    expect(strict.runs).toEqual([]);
    // A call that failed may have landed. One that is still out is released when it comes back.
    if (claim === down)
      await expect.poll(() => store.of("release")[0]?.args).toEqual(store.of("claim")[0].args.slice(0, 2));
    if (claim === silent) return;

    const lenient = await start({ store, waitMs: 30, onStoreError: "process" });
    expect(await lenient.send(fromDeskcomm())).toMatchObject(HANDLED);
    expect(lenient.outcomes).toMatchObject([{ outcome: "handled", code: "store_unavailable" }]);
  });

  test("onOutcome is told of each request once", async () => {
    const app = await start({ tenant: () => ({ id: "t", secret: SECRET }) }, (_, run) => (run === 1 ? 503 : 200));
    const sent = fromDeskcomm();
    for (const request of [sent, sent, sent, fromDeskcomm({ secret: "x" })]) await app.send(request);
    const common = { provider: "deskcomm", endpoint: "deskcomm", tenant: "t", durationMs: expect.any(Number) };
    const known = { ...common, id: sent.id, type: "lead.created", attempt: 1, secretIndex: 0 };
    expect(app.outcomes).toEqual([
      { ...known, outcome: "failed", status: 503 },
      { ...known, outcome: "handled", status: 200 },
      { ...known, outcome: "duplicate", status: 200 },
      { ...common, outcome: "refused", status: 401, code: "invalid_signature", error: expect.any(Error) },
    ]);
    expect(app.outcomes.map(({ context }) => headerOf(context, "x-webhook-attempt"))).toEqual(Array(4).fill("1"));
  });

  test.each([broken, async () => broken(), () => gate().opened])("onOutcome changes nothing: %#", async (onOutcome) => {
    captureLog();
    const app = await start({ onOutcome });
    const sent = fromDeskcomm();
    expect(await app.send(sent)).toMatchObject(HANDLED);
    expect(await app.send(sent)).toMatchObject(DUPLICATE);
  });

  const NOW = 1_767_225_600_000;
  test.each([
    ["an old installation", {}, fromOldDeskcomm(), /missing_signature.*installation is old.*deskcommLegacy\(\)/],
    ["an action without a secret", {}, { body: "{}" }, /missing_signature.*has no secret/],
    ["Zazz at Deskcomm's endpoint", {}, fromZazz(), /malformed_signature.*Zazz request/],
    ["Deskcomm at Zazz's endpoint", { provider: zazz() }, fromDeskcomm(), /malformed_signature.*Deskcomm request/],
    ["a wrong secret", {}, fromDeskcomm({ secret: "other" }), /invalid_signature.*secret/],
    ["a clock 6 minutes off", {}, fromDeskcomm({ now: NOW - 360_000 }), /stale_timestamp.*360 s behind.*clocks/],
    ["a clock ahead", {}, fromDeskcomm({ now: NOW + 360_000 }), /stale_timestamp.*360 s ahead/],
    [
      "seconds for milliseconds",
      { provider: zazz() },
      fromZazz({ now: NOW / 1000 }),
      /s behind.*must be in milliseconds/,
    ],
    ["milliseconds for seconds", {}, fromDeskcomm({ now: NOW * 1000 }), /s ahead.*must be in seconds/],
    ["a body past the limit", { maxBodyBytes: 10 }, fromDeskcomm(), /body_too_large.*maxBodyBytes .10/],
    ["a body that is not JSON", {}, fromDeskcomm({ now: NOW, body: "lead-1" }), /invalid_payload.*not JSON/],
  ])("the default log explains %s", async (_name, options, sent, reason) => {
    const log = captureLog();
    await (await start({ ...options, now: () => NOW, onOutcome: undefined })).send(sent);
    expect(log).toEqual([expect.stringMatching(reason)]);
    expect(log[0]).not.toMatch(/segredo|lead-1|olá/);
  });

  test.each([
    { tolerance: 5 },
    { provider: undefined },
    { provider: zazz },
    { secret: "x", tenant: () => {} },
    { store: memoryStore(), name: undefined },
    { store: {} },
    { store: null },
    { name: "" },
    { id: "id" },
    { onOutcome: true },
    { now: "today" },
    { toleranceMs: -1 },
    { toleranceMs: "300000" },
    { maxBodyBytes: 0 },
    { retentionMs: 599_999 },
    { leaseMs: 0 },
    { leaseMs: Infinity },
    { waitMs: Number.NaN },
    { waitMs: 1.5 },
    { maxHandlerMs: 0 },
    { onStoreError: "ignore" },
  ])("creation throws a TypeError for %o", async (options) => {
    const error = await start(options).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(TypeError);
    expect(error.message).toContain(`"${Object.keys(options).find((key) => key !== "store" || !("name" in options))}"`);
  });
});

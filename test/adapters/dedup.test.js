import { memoryStore } from "hooklatch/stores";
import { describe, expect, test } from "vitest";
import { TARGETS } from "../support/apps.js";
import { arrivals, captureLog, down, gate, watchedStore } from "../support/control.js";
import { DUPLICATE, HANDLED, open, refusal } from "../support/http.js";
import { fromDeskcomm } from "../support/senders.js";

const PATIENT = { waitMs: 100_000, leaseMs: 100_000 };
const fail = () => Promise.reject(new Error("the handler broke"));
const FAILURES = [
  ["throws", fail],
  ["answers 500", () => 500],
  ["answers 422", () => 422],
  ["answers 302", () => 302],
];

describe.each(TARGETS)("$title", ({ start, hasApp }) => {
  test("a retry, and a resend with another body, are duplicates", async () => {
    const app = await start();
    const sent = fromDeskcomm();
    expect(await app.send(sent)).toMatchObject(HANDLED);
    expect(await app.send(sent)).toMatchObject(DUPLICATE);
    expect(await app.send(fromDeskcomm({ id: sent.id, attempt: 4, data: { title: "new" } }))).toMatchObject(DUPLICATE);
    expect(await app.send(fromDeskcomm())).toMatchObject(HANDLED);
    expect(app.runs).toHaveLength(2);
  });

  test.each([201, 202, 204])("%i counts as handled", async (status) => {
    const app = await start({}, () => status);
    const sent = fromDeskcomm();
    expect((await app.send(sent)).status).toBe(status);
    expect(await app.send(sent)).toMatchObject(DUPLICATE);
  });

  test("50 copies at once: one run, fifty 2xx, and none before the run ends", async () => {
    const [{ id, count }, handler, sent] = [arrivals(), gate(), fromDeskcomm()];
    const app = await start({ store: watchedStore(), id, ...PATIENT }, () => handler.opened);
    const answers = Array.from({ length: 50 }, () => app.send(sent));
    await expect.poll(count).toBe(50);
    expect(app.outcomes).toEqual([]);
    handler.open();
    expect((await Promise.all(answers)).map((answer) => answer.status)).toEqual(Array(50).fill(200));
    expect(app.runs).toHaveLength(1);
  });

  describe.each([
    ["the memory store", memoryStore],
    ["an asynchronous store", watchedStore],
  ])("on %s", (_name, makeStore) => {
    test.each(FAILURES)("the retry runs after a handler that %s", async (_how, failure) => {
      const app = await start({ store: makeStore(), waitMs: 0 }, (_delivery, run) => (run === 1 ? failure() : 200));
      const sent = fromDeskcomm();
      expect((await app.send(sent)).status).toBeGreaterThan(299);
      expect(await app.send(sent)).toMatchObject(HANDLED);
      expect(await app.send(sent)).toMatchObject(DUPLICATE);
      expect(app.outcomes.map(({ outcome }) => outcome)).toEqual(["failed", "handled", "duplicate"]);
    });
  });

  test.each(FAILURES)("a waiting copy takes over from a handler that %s", async (_how, failure) => {
    const [store, first, sent] = [watchedStore(), gate(), fromDeskcomm()];
    const app = await start({ store, ...PATIENT }, (_delivery, run) => (run === 1 ? first.opened.then(failure) : 202));
    const original = app.send(sent);
    await expect.poll(() => app.runs.length).toBe(1);
    const copy = app.send(sent);
    await expect.poll(store.waiting).toBe(1);
    first.open();
    expect((await original).status).toBeGreaterThan(299);
    expect(await copy).toMatchObject({ status: 202, text: "handled" });
  });

  test.each([["succeeds", () => 200], ...FAILURES])("the sender hangs up on a handler that %s", async (how, end) => {
    const [store, first, sent] = [watchedStore(), gate(), fromDeskcomm()];
    const app = await start({ store, ...PATIENT }, (_delivery, run) => (run === 1 ? first.opened.then(end) : 200));
    const { request } = open(app.url, sent);
    request.end(sent.body);
    await expect.poll(() => app.runs.length).toBe(1);
    request.destroy();
    await expect.poll(() => app.sockets.size).toBe(0);

    const retry = app.send(sent);
    await expect.poll(store.waiting).toBe(1);
    expect(app.runs[0].signal.aborted).toBe(false);
    first.open();
    expect(await retry).toMatchObject(how === "succeeds" ? DUPLICATE : HANDLED);
    expect(app.runs).toHaveLength(how === "succeeds" ? 1 : 2);
  });

  test("a run that outlives its lease and then fails leaves the id handled", async () => {
    captureLog();
    const [store, first, sent] = [watchedStore({ renew: down }), gate(), fromDeskcomm()];
    const app = await start({ store, ...PATIENT, leaseMs: 30 }, (_, run) =>
      run === 1 ? first.opened.then(fail) : 200,
    );
    const original = app.send(sent);
    await expect.poll(() => app.runs[0]?.signal.aborted).toBe(true);
    expect(await app.send(sent)).toMatchObject(HANDLED);
    first.open();
    expect((await original).status).toBe(500);
    expect(await app.send(sent)).toMatchObject(DUPLICATE);
  });

  test.each([
    ["complete", () => 200],
    ["release", () => 500],
    ["release", fail],
  ])("the answer leaves only after %s", async (method, end) => {
    const slow = (real) => new Promise((resolve) => setTimeout(() => resolve(real()), 50));
    const store = watchedStore({ [method]: slow });
    const app = await start({ store }, end);
    await app.send(fromDeskcomm());
    expect(store.of(method)).toMatchObject([{ over: true }]);
  });

  test("a failed write lets the answer out, is reported, and is tried again", async () => {
    const [store, sent] = [watchedStore({ complete: down }), fromDeskcomm()];
    const app = await start({ store, ...PATIENT });
    expect(await app.send(sent)).toMatchObject(HANDLED);
    expect(app.outcomes).toMatchObject([{ outcome: "handled", status: 200, code: "store_unavailable" }]);
    const copy = app.send(sent);
    await expect.poll(store.waiting).toBe(1);
    store.overrides.complete = undefined;
    expect(await copy).toMatchObject(DUPLICATE);
  });

  test("a copy that waits in vain is told to come back", async () => {
    const [first, sent] = [gate(), fromDeskcomm()];
    const app = await start({ ...PATIENT, waitMs: 30 }, () => first.opened);
    const original = app.send(sent);
    await expect.poll(() => app.runs.length).toBe(1);
    expect(await app.send(sent)).toMatchObject({ ...refusal(503, "in_flight"), headers: { "retry-after": "5" } });
    first.open();
    expect(await original).toMatchObject(HANDLED);
  });

  test("drain() waits for a handler whose sender has hung up, and for its outcome", async () => {
    const [store, handler, write, sent] = [watchedStore(), gate(), gate(), fromDeskcomm()];
    store.overrides.complete = (real) => write.opened.then(real);
    const app = await start({ store, ...PATIENT }, () => handler.opened);
    const { request } = open(app.url, sent);
    request.end(sent.body);
    await expect.poll(() => app.runs.length).toBe(1);
    request.destroy();
    const storedAtTheEnd = app.drain().then(() => store.of("complete")[0]?.over);
    handler.open();
    await expect.poll(() => store.of("complete").length).toBe(1);
    write.open();
    expect(await storedAtTheEnd).toBe(true);
  });

  test.runIf(hasApp)("an error goes to the app's error handler", async () => {
    const app = await start({}, fail, { errorStatus: 418 });
    expect(await app.send(fromDeskcomm())).toMatchObject({ status: 418, text: "error handler" });
    expect(app.outcomes).toMatchObject([{ outcome: "failed", status: 418 }]);
    expect(app.outcomes[0].error?.message).toBe("the handler broke");
  });

  test.each([new Error("broke"), "text", undefined])(
    "an error handler cannot acknowledge a throw of %s",
    async (thrown) => {
      const app = await start({}, (_delivery, run) => (run === 1 ? Promise.reject(thrown) : 200), { errorStatus: 200 });
      const sent = fromDeskcomm();
      expect((await app.send(sent)).status).toBe(500);
      expect(await app.send(sent)).toMatchObject(HANDLED);
      expect(app.outcomes[0]).toMatchObject({ outcome: "failed", status: 500 });
    },
  );
});

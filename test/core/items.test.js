// An inline handler runs once for a request, and its event lacks the items that have been handled.
import { withSchemas } from "hooklatch";
import { webhook } from "hooklatch/fetch";
import { meta } from "hooklatch/providers";
import { readJob, toBullMQ } from "hooklatch/queues";
import { memoryStore } from "hooklatch/stores";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { lettersFromAna, messageIdsIn } from "../support/batches.js";
import { captureLog, fakeTimers, gate } from "../support/control.js";
import { fc } from "../support/properties.js";
import { SECRET } from "../support/senders.js";

/** `runs` has the letters of each call of the handler. `send` gives the answer's status. */
function endpoint(handler, options) {
  const runs = [];
  const hook = webhook(
    { provider: meta(), secret: SECRET, name: "chat", store: memoryStore(), onOutcome() {}, ...options },
    async (delivery) => {
      const letters = messageIdsIn(delivery.event).join("");
      runs.push(letters);
      await handler?.(letters, delivery);
    },
  );
  const send = async (letters) =>
    (await hook(new Request("https://example.com/", { method: "POST", ...lettersFromAna(letters) }))).status;
  return { runs, send };
}

test("each item runs once, however it is batched", async () => {
  const { runs, send } = endpoint();
  for (const letters of ["ab", "bcd", "da", "c", "eef"]) expect(await send(letters)).toBe(200);
  expect(runs).toEqual(["ab", "cd", "ef"]);
});

test("items follows the event, and rawBody stays the signed bytes", async () => {
  const deliveries = [];
  const { send } = endpoint((_letters, delivery) => deliveries.push(delivery));
  await send("a");
  await send("abc");
  expect(deliveries[1].items).toHaveLength(2);
  expect(Buffer.from(deliveries[1].rawBody).toString()).toBe(lettersFromAna("abc").body);
});

test("a failure frees all the items that the handler was given, and no other", async () => {
  const { runs, send } = endpoint((letters) => letters === "bc" && Promise.reject(new Error("broke")));
  await send("a");
  expect(await send("abc")).toBe(500);
  await send("ac");
  await send("b");
  expect(runs).toEqual(["a", "bc", "c", "b"]);
});

test("a request waits while one of its items is being handled, and holds none of the others meanwhile", async () => {
  const held = gate();
  const { runs, send } = endpoint((letters) => letters === "ab" && held.opened);
  const first = send("ab");
  await expect.poll(() => runs).toEqual(["ab"]);
  const second = send("bcd");
  expect(await send("d")).toBe(200);
  held.open();
  expect(await Promise.all([first, second])).toEqual([200, 200]);
  expect(runs).toEqual(["ab", "d", "c"]);
});

test("requests that overlap in any way, at once, with handlers that fail, have each item handled once", async () => {
  const letters = fc.array(fc.constantFrom(..."abcdef"), { minLength: 1, maxLength: 4 }).map((some) => some.join(""));
  const property = fc.asyncProperty(
    fc.array(letters, { minLength: 1, maxLength: 5 }),
    fc.array(fc.boolean(), { maxLength: 3 }),
    async (batches, failures) => {
      const handled = [];
      const { send } = endpoint(async (given) => {
        await new Promise(setImmediate);
        if (failures.pop()) throw new Error("broke");
        handled.push(...given);
      });
      await Promise.all(
        batches.map(async (batch) => {
          while ((await send(batch)) !== 200);
        }),
      );
      expect(handled.sort()).toEqual([...new Set(batches.join(""))].sort());
    },
  );
  await fc.assert(property, { numRuns: 60 });
});

test("an item that does not fit its schema refuses its request, unless it has been handled", async () => {
  const store = memoryStore();
  await endpoint(undefined, { store }).send("x");
  const validate = (event) => (/[xy]/.test(messageIdsIn(event).join()) ? { issues: [{ message: "no" }] } : {});
  const provider = withSchemas(meta(), { whatsapp_business_account: { "~standard": { validate } } });
  const { runs, send } = endpoint(undefined, { store, provider });
  expect(await send("ay")).toBe(500);
  expect(await send("ax")).toBe(200);
  expect(runs).toEqual(["a"]);
});

test("with the endpoint's own id, or no store, a request stays whole", async () => {
  for (const options of [{ id: ({ id }) => id }, { store: false }]) {
    const { runs, send } = endpoint(undefined, options);
    for (const letters of ["ab", "bc"]) await send(letters);
    expect(runs).toEqual(["ab", "bc"]);
  }
});

test("a run that onStoreError lets through marks its items once the store is back", async () => {
  captureLog();
  const store = memoryStore();
  const claim = vi.spyOn(store, "claim").mockRejectedValue(new Error("away"));
  const { runs, send } = endpoint(undefined, { store, onStoreError: "process" });
  await send("ab");
  claim.mockRestore();
  await send("bc");
  expect(runs).toEqual(["ab", "c"]);
});

test("a queue's job holds the items that the handler was given, under an id of their own", async () => {
  const add = vi.fn();
  const { send } = endpoint((_letters, delivery) => toBullMQ({ add })(delivery));
  await send("ab");
  await send("abcd");
  const jobs = add.mock.calls.map(([, data]) => readJob(meta(), data));
  expect(jobs.map(({ event }) => messageIdsIn(event).join(""))).toEqual(["ab", "cd"]);
  expect(jobs[1].items).toHaveLength(2);
  expect(add.mock.calls[0][2].jobId).not.toBe(add.mock.calls[1][2].jobId);
});

test("a request that stops waiting while its claim is out frees the items that the claim then wins", async () => {
  const store = memoryStore();
  const handling = gate();
  const owner = endpoint((letters) => letters === "a" && handling.opened, { store, waitMs: 0 });
  const first = owner.send("a");
  await expect.poll(() => owner.runs).toEqual(["a"]);

  const answering = gate();
  const slow = {
    claim: (...values) => answering.opened.then(() => store.claim(...values)),
    renew: (...values) => store.renew(...values),
    complete: (...values) => store.complete(...values),
    release: (...values) => store.release(...values),
  };
  expect(await endpoint(undefined, { store: slow, waitMs: 1 }).send("ab")).toBe(503);
  answering.open();
  await new Promise(setImmediate);
  expect(await owner.send("b")).toBe(200);
  handling.open();
  await first;
});

test("two tenants' items with the same ids each run", async () => {
  let id = "acme";
  const { runs, send } = endpoint(undefined, { secret: undefined, tenant: () => ({ id, secret: SECRET }) });
  await send("ab");
  id = "other";
  await send("ab");
  expect(runs).toEqual(["ab", "ab"]);
});

test("the handler's signal aborts when the claim on any one of its items is lost", async () => {
  captureLog();
  const real = memoryStore();
  let taken;
  const store = {
    ...real,
    claim: (key, ...rest) => (key === taken ? "in_flight" : real.claim(key, ...rest)),
    renew(key, ...rest) {
      taken ??= key;
      return key !== taken && real.renew(key, ...rest);
    },
  };
  const reasons = [];
  const untilAborted = (_letters, { signal }) =>
    new Promise((resolve) => signal.addEventListener("abort", () => resolve(reasons.push(signal.reason.message))));
  await endpoint(untilAborted, { store, leaseMs: 1500 }).send("ab");
  expect(reasons).toEqual([expect.stringContaining("The claim on this id was lost")]);
});

describe("while a handler has two items, and the store loses its claim on the first", () => {
  /** `meddle` gets the store and that item's key. The handler runs on until the test ends. */
  async function afterRenewal(meddle) {
    captureLog();
    fakeTimers();
    const store = memoryStore();
    const claim = vi.spyOn(store, "claim");
    const [began, held] = [gate(), gate()];
    const handler = (_letters, { signal }) => began.open(signal) ?? held.opened;
    const running = endpoint(handler, { store, leaseMs: 3000 }).send("ab");
    onTestFinished(() => held.open() ?? running);
    const signal = await began.opened;
    const [key, token] = claim.mock.calls[0];
    store.release(key, token);
    meddle(store, key);
    await vi.advanceTimersByTimeAsync(1000);
    return { signal, other: endpoint(undefined, { store, waitMs: 0 }) };
  }

  test("the second stays claimed although another request has taken the first", async () => {
    const { signal, other } = await afterRenewal((store, key) => store.claim(key, "another", 60_000));
    expect(signal.aborted).toBe(true);
    expect(await other.send("b")).toBe(503);
  });

  test("the signal aborts if another request has handled the first", async () => {
    const { signal } = await afterRenewal((store, key) => store.complete(key, 60_000));
    expect(signal.aborted).toBe(true);
  });

  test("both are claimed again if nobody has come for the first", async () => {
    const { signal, other } = await afterRenewal(() => {});
    expect(signal.aborted).toBe(false);
    expect(await other.send("a")).toBe(503);
  });
});

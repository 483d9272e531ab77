import { memoryStore } from "hooklatch/stores";
import { onTestFinished, vi } from "vitest";

/** A promise that the test resolves, so that order never rests on timing. */
export function gate() {
  const made = {};
  made.opened = new Promise((resolve) => {
    made.open = resolve;
  });
  return made;
}

/** An asynchronous store that records its calls. An entry of `overrides` gets the real call, and stands in for it. */
export function watchedStore(overrides = {}, inner = memoryStore()) {
  const store = { calls: [], overrides, inner };
  for (const method of ["claim", "renew", "complete", "release"]) {
    store[method] = async (...args) => {
      const call = { method, args };
      store.calls.push(call);
      await new Promise(setImmediate);
      const real = () => inner[method](...args);
      call.result = await (overrides[method] ? overrides[method](real, ...args) : real());
      call.over = true;
      return call.result;
    };
  }
  store.of = (method) => store.calls.filter((call) => call.method === method);
  /** How many polls have found the key taken. Copies in one process share one. */
  store.waiting = () => new Set(store.of("claim").flatMap((c) => (c.result === "in_flight" ? c.args[1] : []))).size;
  return store;
}

/** An `id` option that keeps the provider's rule, and counts the genuine requests that have come as far as the claim. */
export function arrivals() {
  let count = 0;
  return { id: (delivery) => ++count && delivery.id, count: () => count };
}

export const down = () => Promise.reject(new Error("connection refused"));
export const silent = () => new Promise(() => {});

/** Collects what is written to the console until the test ends. */
export function captureLog() {
  const lines = [];
  for (const level of ["warn", "error"]) {
    const spy = vi.spyOn(console, level).mockImplementation((...parts) => lines.push(parts.join(" ")));
    onTestFinished(() => spy.mockRestore());
  }
  return lines;
}

export function fakeTimers(toFake = ["setTimeout", "clearTimeout", "Date", "performance"]) {
  vi.useFakeTimers({ toFake });
  onTestFinished(() => vi.useRealTimers());
}

// Test files share a process, since starting one and loading the frameworks takes longer than most files do. This runs before each
// file, and keeps them apart: none gets another's shared state, timers or stubs. A file that loads modules under a stub resets them.
import { afterAll, vi } from "vitest";

for (const key of Object.getOwnPropertySymbols(globalThis)) {
  if (key.description?.startsWith("hooklatch.")) delete globalThis[key];
}

// A test may leave a handler that never ends, whose lease would be renewed, and logged as lost, in the middle of a later file.
const startTimer = globalThis.setTimeout;
const timers = [];
globalThis.setTimeout = new Proxy(startTimer, {
  apply(target, self, values) {
    const timer = Reflect.apply(target, self, values);
    timers.push(new WeakRef(timer));
    return timer;
  },
});

afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  globalThis.setTimeout = startTimer;
  for (const timer of timers) clearTimeout(timer.deref());
});

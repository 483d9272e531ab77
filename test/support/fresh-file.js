// Test files share a process, since starting one and loading the frameworks takes longer than most files do. This runs before each
// file. It undoes earlier files' spies, stubs and fake clocks, drops hooklatch's global state, and ends what they left waiting in
// `setTimeout`. Modules are shared, so a test that loads any under a stub must reset them.
import { vi } from "vitest";

vi.useRealTimers().restoreAllMocks().unstubAllEnvs().unstubAllGlobals();
for (const key of Object.getOwnPropertySymbols(globalThis)) {
  if (key.description?.startsWith("hooklatch.")) delete globalThis[key];
}

// A test may leave a handler that never ends, whose lease would be renewed, and logged as lost, in the middle of a later file.
if (!globalThis.timersOfFile) {
  globalThis.timersOfFile = [];
  globalThis.setTimeout = new Proxy(setTimeout, {
    apply(...call) {
      const timer = Reflect.apply(...call);
      globalThis.timersOfFile.push(new WeakRef(timer));
      return timer;
    },
  });
}
for (const timer of globalThis.timersOfFile.splice(0)) clearTimeout(timer.deref());

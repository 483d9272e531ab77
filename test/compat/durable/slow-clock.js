// Makes the clocks move only after I/O, as they do on Cloudflare's network: at a request, an alarm or a timer that had to wait.
const [realNow, realTimeout] = [Date.now, globalThis.setTimeout];
let now = realNow();

export function afterInput() {
  now = Math.max(now, realNow());
}

export function stopClocks() {
  Date.now = () => now;
  performance.now = () => now;
  globalThis.setTimeout = (act, delayMs = 0) => {
    const dueAt = now + delayMs;
    return realTimeout(() => {
      now = Math.max(now, dueAt);
      act();
    }, delayMs);
  };
}

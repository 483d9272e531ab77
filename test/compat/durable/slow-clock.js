// Makes the clocks move only after I/O, as they do on Cloudflare's network: at a request, an alarm or a timer that had to wait.
const [realNow, realTimeout, realClear] = [Date.now, globalThis.setTimeout, globalThis.clearTimeout];
let now = realNow();
let isHeld = false;
const heldTimers = new Map();

export function moveClockTo(time) {
  now = Math.max(now, time);
}

export function afterInput() {
  if (!isHeld) moveClockTo(realNow());
}

/** From now on, real time moves no clock and ends no wait. So what the object does no longer depends on the machine's speed. */
export function holdClocks() {
  isHeld = true;
}

export function runHeldTimers() {
  for (const [timer, act] of [...heldTimers]) if (heldTimers.delete(timer)) act();
}

export function stopClocks() {
  Date.now = () => now;
  performance.now = () => now;
  globalThis.setTimeout = (act, delayMs = 0) => {
    if (isHeld && delayMs > 0) {
      const timer = realTimeout(() => {});
      heldTimers.set(timer, act);
      return timer;
    }
    const dueAt = now + delayMs;
    return realTimeout(() => {
      moveClockTo(dueAt);
      act();
    }, delayMs);
  };
  globalThis.clearTimeout = (timer) => {
    heldTimers.delete(timer);
    realClear(timer);
  };
}

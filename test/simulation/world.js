// A fake clock for several processes at once. One event runs at a time, with all the promise reactions that follow from it,
// so a timer that is set meanwhile belongs to that event's process.

export class Process {
  killedAt = Infinity;
  /** Each is `{ from, to }`. */
  pauses = [];
  /** How many of its timers keep it alive. */
  liveTimers = 0;

  pausesBetween(from, to) {
    return this.pauses.filter((pause) => pause.from <= to && from <= pause.to).length;
  }
}

const MAX_EVENTS = 200_000;

export class World {
  now = 0;
  #events = [];
  #current;

  /** Runs `act` at that time: in a process, which may be paused or dead by then, or with none, outside them all. */
  at(time, process, act) {
    return this.#insert({ time, process, act });
  }

  /** Resolves later in the running process, as its own work would, and with no timer of the product's. */
  pass(ms) {
    return new Promise((resolve) => this.at(this.now + ms, this.#current, resolve));
  }

  /** Runs until nothing is left to happen. `afterEach(process)` is called when a process has come to rest. */
  async run(afterEach) {
    const real = { setTimeout, clearTimeout, setImmediate, dateNow: Date.now };
    globalThis.setTimeout = (act, delayMs) => this.#setTimer(act, delayMs);
    globalThis.clearTimeout = (timer) => timer?.clear();
    globalThis.setImmediate = (act) => this.at(this.now, this.#current, act);
    performance.now = () => this.now;
    performance.eventLoopUtilization = () => ({ active: 0, idle: this.now });
    Date.now = () => Math.floor(this.now);
    try {
      for (let count = 0; this.#events.length; count++) {
        if (count > MAX_EVENTS) throw new Error("Something goes on for ever.");
        const event = this.#events.pop();
        if (event.cleared || event.time >= event.process?.killedAt) continue;
        const pause = event.process?.pauses.find(({ from, to }) => from <= event.time && event.time < to);
        if (pause) {
          // Node runs its timers first when it resumes, and only then reads its sockets.
          this.#insert(Object.assign(event, { time: pause.to + (event.clear ? 0 : 0.001) }));
          continue;
        }
        this.now = event.time;
        this.#current = event.process;
        event.clear?.();
        event.act();
        // A tick that a promise reaction asks for runs after all the other reactions.
        await new Promise((resolve) => queueMicrotask(() => process.nextTick(resolve)));
        if (event.process) afterEach(event.process);
      }
    } finally {
      globalThis.setTimeout = real.setTimeout;
      globalThis.clearTimeout = real.clearTimeout;
      globalThis.setImmediate = real.setImmediate;
      Date.now = real.dateNow;
      delete performance.now;
      delete performance.eventLoopUtilization;
    }
  }

  #setTimer(act, delayMs) {
    const owner = this.#current;
    const timer = this.at(this.now + Math.max(1, Math.trunc(delayMs)), owner, act);
    let keepsAlive = true;
    owner.liveTimers++;
    timer.unref = () => {
      if (keepsAlive) owner.liveTimers--;
      keepsAlive = false;
    };
    timer.clear = () => {
      timer.unref();
      timer.cleared = true;
    };
    return timer;
  }

  /** The list is kept with the next event last. */
  #insert(event) {
    this.#events.splice(this.#events.findLastIndex((other) => other.time > event.time) + 1, 0, event);
    return event;
  }
}

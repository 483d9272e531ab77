/** How many milliseconds the event loop has spent at work, and with nothing to do. Waiting for a processor counts as work. */
export interface LoopTimes {
  readonly active: number;
  readonly idle: number;
}

/** A runtime that does not measure them, or a test's fake clock, gives zeros. */
function readLoopTimes(): LoopTimes {
  return (performance as { eventLoopUtilization?(): LoopTimes }).eventLoopUtilization?.() ?? { active: 0, idle: 0 };
}

/** Gives a function that gives the times since it was last called. */
export function loopStopwatch(): () => LoopTimes {
  let last = readLoopTimes();
  return () => {
    const before = last;
    last = readLoopTimes();
    return { active: last.active - before.active, idle: last.idle - before.idle };
  };
}

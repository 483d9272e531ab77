// A timer that an unanswered request or a drain() waits on must keep the process alive: on AWS Lambda an empty event loop
// ends the invocation, and the sender is told 200. Every other timer is a background one, so that a process can end.

export type Timer = ReturnType<typeof setTimeout>;

/** `setTimeout` or `backgroundTimer`. */
export type StartTimer = (callback: () => void, delayMs: number) => Timer;

/** A timer that does not keep the process alive. */
export function backgroundTimer(callback: () => void, delayMs: number): Timer {
  const timer = setTimeout(callback, delayMs);
  (timer as { unref?: () => void }).unref?.();
  return timer;
}

export function sleep(delayMs: number, startTimer: StartTimer = setTimeout): Promise<void> {
  return new Promise((resolve) => startTimer(resolve, delayMs));
}

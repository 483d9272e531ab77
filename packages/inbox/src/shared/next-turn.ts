/** Lets the event loop serve everything else once. SQLite's drivers are synchronous, and would otherwise never let it. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

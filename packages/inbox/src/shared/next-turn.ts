/** Lets the event loop serve everything else once. SQLite's drivers are synchronous, and would otherwise never let it. */
export function nextTurn(): Promise<void> {
  // Workers have no setImmediate without nodejs_compat.
  return new Promise((resolve) => (globalThis.setImmediate ?? setTimeout)(resolve));
}

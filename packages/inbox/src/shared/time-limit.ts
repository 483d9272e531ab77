import { onWorkers } from "@hooklatch/core/internal/inbox";

/** What a step is taken to cost where the clock cannot tell. */
const STEP_MS = 5;

/**
 * Gives a function to call after each step of a loop, which says whether its time is up. Deployed on Workers, the clock moves
 * only after I/O, and a Durable Object's SQL is none. So there the steps are counted too.
 */
export function timeLimit(limitMs: number): () => boolean {
  const endsAt = performance.now() + limitMs;
  let steps = 0;
  return () => performance.now() > endsAt || (onWorkers && ++steps * STEP_MS > limitMs);
}

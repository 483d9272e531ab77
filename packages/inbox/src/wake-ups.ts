// How a receipt or a replay reaches the workers of this process at once. Those of other processes find it when they poll.
import type { InboxContext } from "./options.js";

const listeners = new Set<{ readonly context: InboxContext; wake(): void }>();

/** Gives a function that stops listening. */
export function onNewWork(context: InboxContext, wake: () => void): () => void {
  const listener = { context, wake };
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** It goes by name, since an app may make one object for its receiver and another for its worker. */
export function announceNewWork({ name, database }: InboxContext): void {
  for (const { context, wake } of listeners)
    if (context.name === name && context.database.stem === database.stem) wake();
}

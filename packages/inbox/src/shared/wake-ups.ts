// How a receipt or a replay reaches the workers of this process at once. Those of other processes find it when they poll.
import type { InboxContext } from "./context.js";

const listeners = new Set<{ readonly context: InboxContext; wake(): void }>();

/** Gives a function that stops listening. */
export function onNewWork(context: InboxContext, wake: () => void): () => void {
  const listener = { context, wake };
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Workers are matched by the inbox's name, since an app may make one object for its receiver and another for its worker. */
export function announceNewWork({ name, storage }: InboxContext): void {
  for (const { context, wake } of listeners) if (context.name === name && context.storage.stem === storage.stem) wake();
}

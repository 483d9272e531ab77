// How a receipt or a replay reaches the workers of this process at once. Those of other processes find it when they poll.
import type { InboxContext } from "./context.js";

/** Gives a function that stops listening. */
export function onNewWork({ name, storage, platform }: InboxContext, wake: () => void): () => void {
  const listener = { name, stem: storage.stem, wake };
  platform.listeners.add(listener);
  return () => void platform.listeners.delete(listener);
}

/** Workers are matched by the inbox's name, since an app may make one object for its receiver and another for its worker. */
export function announceNewWork({ name, storage, platform }: InboxContext): void {
  for (const listener of platform.listeners)
    if (listener.name === name && listener.stem === storage.stem) listener.wake();
}

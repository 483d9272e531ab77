// How a receipt, a replay or a pause reaches the workers of this process at once. Those of other processes find it when they poll.
import type { InboxContext } from "./context.js";
import type { Listener } from "./platform.js";

/** Gives a function that stops listening. */
export function listenTo(
  { name, storage, platform }: InboxContext,
  calls: Omit<Listener, "name" | "stem">,
): () => void {
  const listener = { name, stem: storage.stem, ...calls };
  platform.listeners.add(listener);
  return () => void platform.listeners.delete(listener);
}

/** Workers are matched by the inbox's name, since an app may make one object for its receiver and another for its worker. */
function listenersOf({ name, storage, platform }: InboxContext): Listener[] {
  return [...platform.listeners].filter((listener) => listener.name === name && listener.stem === storage.stem);
}

export function announceNewWork(context: InboxContext): void {
  for (const listener of listenersOf(context)) listener.onNewWork();
}

export function announcePause(context: InboxContext, tenant: string | undefined): void {
  for (const listener of listenersOf(context)) listener.onPause(tenant);
}

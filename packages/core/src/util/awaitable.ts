/** A value, or a promise of it. Users' functions and stores may give either. */
export type Awaitable<T> = T | PromiseLike<T>;

/** Awaiting a plain value costs a promise and a trip through the queue, so the steps that every request takes ask this first. */
export function isPromiseLike<T>(value: Awaitable<T>): value is PromiseLike<T> {
  return typeof (value as PromiseLike<T> | null | undefined)?.then === "function";
}

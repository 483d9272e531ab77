import { isPromiseLike } from "./awaitable.js";

/**
 * Takes what a user's function gave where nothing awaits it, and gives it back. The function may be async all the same, and Node
 * ends the process when a promise rejects with no handler.
 */
export function catchRejection<T>(result: T, onRejected: (error: unknown) => void = () => {}): T {
  if (isPromiseLike(result)) Promise.resolve(result).catch(onRejected);
  return result;
}

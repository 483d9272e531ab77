// An error that leaves the adapter goes to the app's `onError`, whose answer must not acknowledge the delivery. Hono has
// no hook after `onError`. It assigns that answer to `c.res` or, on a route with one handler, returns it from a `catch`.
import { type Run, readableError, toResponse, withStatus } from "@hooklatch/core/internal/adapters";
import type { Context } from "hono";

function finishFailed(run: Run | undefined, response: Response | undefined): Response | undefined {
  if (!run || !response) return response;
  void run.finish(response.status);
  return withStatus(response, run.statusAfterThrow(response.status));
}

/** Frees the id and throws the error on, unless it only means that the id was already handled. */
export async function failWith(error: unknown, c: Context, run: Run): Promise<Response> {
  const after = await run.fail(error);
  if (after.kind === "answer") {
    await run.finish(after.answer.status);
    return toResponse(after.answer);
  }
  Object.setPrototypeOf(c, {
    __proto__: Object.getPrototypeOf(c),
    get res(): Response | undefined {
      return super.res;
    },
    set res(response) {
      super.res = finishFailed(run, response);
    },
  });
  const readable = readableError(error);
  // Hono gives `onError` nothing but errors, and leaves other values to the server.
  throw readable instanceof Error
    ? readable
    : new Error("The webhook handler threw a value that is not an Error.", { cause: readable });
}

/** Stands in for the promise, to see what a `catch` further down its chain answers. */
export function watchCatch(work: Promise<unknown>, runOf: () => Run | undefined): Promise<unknown> {
  return {
    __proto__: Promise.prototype,
    // biome-ignore lint/suspicious/noThenProperty: it stands in for a promise
    then: (...reactions: Parameters<typeof work.then>) => watchCatch(work.then(...reactions), runOf),
    catch: (onError: (error: unknown) => Response | Promise<Response>) =>
      work.catch(async (error) => finishFailed(runOf(), await onError(error))),
  } as unknown as Promise<unknown>;
}

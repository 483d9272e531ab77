import { isAlreadyHandled, isPromiseLike, readableError } from "@hooklatch/core/internal/adapters";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { sendAnswer } from "./answers.js";
import { WatchedReply } from "./watched-reply.js";

export type Handler = (this: FastifyInstance, request: FastifyRequest, reply: FastifyReply) => unknown;

/** Wraps a route's handler, to tell the run how it ends. */
export function watchHandler(handler: Handler): Handler {
  return function watchedHandler(request, reply) {
    const watched = WatchedReply.of(reply);
    if (!watched) return handler.call(this, request, reply);
    const { run } = watched;

    const returned = (payload: unknown): unknown => {
      if (payload !== undefined || reply.sent) return payload;
      // Fastify would now send an empty answer of its own, ahead of one that is held or is still in the app's hooks.
      if (watched.isAnswering) return reply;
      // It sends the empty answer of a handler that returns nothing only if the sender is still there.
      return request.socket?.destroyed || request.raw.aborted ? reply.send() : undefined;
    };
    const threw = (error: unknown): Promise<unknown> => {
      run.handlerEnded();
      const failing = run.fail(error);
      if (!isAlreadyHandled(error)) throw readableError(error);
      return failing.then((after) => {
        if (after.kind !== "answer") throw error;
        sendAnswer(reply, after.answer);
        return reply;
      });
    };

    let result: unknown;
    try {
      result = handler.call(this, request, reply);
    } catch (error) {
      return threw(error);
    }
    if (!isPromiseLike(result)) return result;
    const call = Promise.resolve(result);
    run.watch(call);
    return call.then(returned, threw);
  };
}

import { type Answer, holdAnswer, isPromiseLike, type Run } from "@hooklatch/core/internal";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";

type Handler = (request: FastifyRequest, reply: FastifyReply) => unknown;

type Watched = FastifyRequest & { [RUN]?: Run };

const RUN = Symbol("hooklatch.run");
const wrapped = new WeakSet<Handler>();
let routeKey: symbol | undefined;

export function sendAnswer(reply: FastifyReply, { status, headers, body }: Answer): void {
  // Fastify would add a charset to text, and run it through a custom serializer. With a body, it drops a 204's type.
  reply
    .code(status)
    .headers(headers)
    .send(body ? Buffer.from(body) : undefined);
}

/** Tells the run how the route's handler ends, also after a hang-up, when Fastify's own hooks stay silent. */
export function watchHandler(request: FastifyRequest, reply: FastifyReply, run: Run): void {
  const waiting: (() => void)[] = [];
  holdAnswer(reply.raw, run, () => {
    // Marks the reply as sent while it is held, or Fastify would send a second one.
    if (!reply.sent) reply.hijack();
    for (const resume of waiting) resume();
  });
  // `return reply` must wait for the answer. Left alone, it ends at a hang-up in some versions and never in others.
  const untilAnswered = (resume: () => void): void => void (reply.sent ? resume() : waiting.push(resume));
  // biome-ignore lint/suspicious/noThenProperty: a reply is a thenable already
  reply.then = untilAnswered;

  (request as Watched)[RUN] = run;
  // `onRoute` misses the routes declared before the plugin has loaded, so the route is reached through its request.
  routeKey ??= Object.getOwnPropertySymbols(request).find((key) => key.description === "fastify.context");
  const route = routeKey && (Reflect.get(request, routeKey) as { handler: Handler } | undefined);
  if (route && !wrapped.has(route.handler)) {
    route.handler = wrap(route.handler);
    wrapped.add(route.handler);
  }
}

function wrap(handler: Handler): Handler {
  return function watched(this: FastifyInstance, request, reply) {
    const run = (request as Watched)[RUN];
    if (!run) return handler.call(this, request, reply);

    const returned = (payload: unknown): unknown => {
      // Fastify sends the empty answer of a handler that returns nothing only if the sender is still there.
      if (payload === undefined && !reply.sent && request.socket?.destroyed) reply.raw.end();
      return payload;
    };
    const threw = async (error: unknown): Promise<unknown> => {
      run.handlerEnded();
      const after = await run.fail(error);
      if (after.kind === "pass") throw error;
      if (after.kind === "answer") sendAnswer(reply, after.answer);
      return reply;
    };
    try {
      const result = handler.call(this, request, reply);
      if (isPromiseLike(result)) run.watch(result);
      return isPromiseLike(result) ? Promise.resolve(result).then(returned, threw) : result;
    } catch (error) {
      return threw(error);
    }
  };
}

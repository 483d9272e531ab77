import type { TypedEvent } from "@hooklatch/core";
import { NodeIncoming, type NodeStream, type Receiver } from "@hooklatch/core/internal/adapters";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { readStreamedAnswer, sendAnswer } from "./answers.js";
import { disguiseOddContentType } from "./content-type.js";
import { WatchedReply } from "./watched-reply.js";

const FIX = "Remove the hook that reads it, or have it keep the bytes in request.rawBody.";

/**
 * Guards every route of the scope. `prepareRoute` is called for each genuine request, before its body would be parsed.
 * The hooks are callback-style: only one that never calls `done` is sure to stop the handler.
 */
export function guardScope<Events extends TypedEvent>(
  scope: FastifyInstance,
  receiver: Receiver<Events, FastifyRequest>,
  prepareRoute?: (request: FastifyRequest) => void,
): void {
  if (!scope.hasRequestDecorator("webhook")) scope.decorateRequest("webhook");

  scope.addHook("onClose", receiver.drain);

  scope.addHook("preParsing", (request, reply, payload, done) => {
    if (request.is404 || receiver.runOf(request)) return done();
    const incoming = new NodeIncoming({
      request: request.raw,
      stream: payload as NodeStream,
      kept: () => keptBytes(request),
      fix: FIX,
      // A logger without a level is the one that stands in for `logger: false`, and would swallow the only clue.
      logger: request.log.level ? request.log : undefined,
    });
    receiver
      .receive(incoming, request)
      .then((reception) => {
        if (reception.kind === "answer") return sendAnswer(reply, reception.answer);
        const { run } = reception;
        // A timeout has answered while the request waited. No answer of the handler's could free the id.
        if (reply.sent) return void run.finish(503);
        request.webhook = run.delivery;
        request.body = run.delivery.event;
        WatchedReply.watch(reply, run);
        prepareRoute?.(request);
        disguiseOddContentType(request);
        run.proceed(done);
      })
      .catch(done);
  });

  // It does not wait for the id to be freed: Fastify throws if anything is sent while an onError hook is at work.
  scope.addHook("onError", (request, reply, error, done) => {
    if (!reply.sent) void receiver.runOf(request)?.fail(error);
    done();
  });

  scope.addHook("onSend", (request, reply, payload, done) => {
    const reading = receiver.runOf(request) && readStreamedAnswer(reply, payload);
    if (reading) reading.then((whole) => done(null, whole), done);
    else done();
  });
}

function keptBytes(request: FastifyRequest): unknown {
  const { rawBody, body } = request.raw as { rawBody?: unknown; body?: unknown };
  const kept = rawBody ?? (request as { rawBody?: unknown }).rawBody ?? request.webhook?.rawBody;
  return body instanceof Uint8Array ? body : kept;
}

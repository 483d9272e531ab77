import type { TypedEvent } from "@hooklatch/core";
import { NodeIncoming, type NodeStream, type Receiver } from "@hooklatch/core/internal";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { sendAnswer, watchHandler } from "./watch-handler.js";

const FIX = "Remove the hook that reads it, or have it keep the bytes in request.rawBody.";

const BODY_HEADERS = ["content-type", "content-length", "transfer-encoding"];
const HIDDEN = Symbol("hooklatch.hidden");

type Guarded = FastifyRequest & { [HIDDEN]?: (string | string[] | undefined)[] | undefined };

/** The hooks are callback-style: only one that never calls `done` is sure to stop the handler. */
export function guardScope<Events extends TypedEvent>(
  scope: FastifyInstance,
  receiver: Receiver<Events, FastifyRequest>,
): void {
  if (!scope.hasRequestDecorator("webhook")) scope.decorateRequest("webhook");

  scope.addHook("onClose", receiver.drain);

  scope.addHook("preParsing", (request, reply, payload, done) => {
    if (request.is404 || receiver.runOf(request)) return done();
    showBody(request);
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
        watchHandler(request, reply, run);
        hideBody(request);
        run.proceed(done);
      })
      .catch(done);
  });

  scope.addHook("preValidation", (request, _reply, done) => {
    showBody(request);
    done();
  });

  scope.addHook("onError", (request, _reply, error, done) => {
    const run = receiver.runOf(request);
    if (run) run.fail(error).then(() => done());
    else done();
  });
}

function keptBytes(request: FastifyRequest): unknown {
  const { rawBody, body } = request.raw as { rawBody?: unknown; body?: unknown };
  const kept = rawBody ?? (request as { rawBody?: unknown }).rawBody ?? request.webhook?.rawBody;
  return body instanceof Uint8Array ? body : kept;
}

/**
 * Fastify skips its parsers for a request that announces no body. Hiding the headers for that one step leaves the
 * app's parsers as they are, and keeps its `bodyLimit` and its Content-Type check from refusing a genuine request.
 */
function hideBody(request: Guarded): void {
  const { headers } = request.raw;
  request[HIDDEN] = BODY_HEADERS.map((name) => headers[name]);
  for (const name of BODY_HEADERS) if (headers[name] !== undefined) headers[name] = undefined;
}

function showBody(request: Guarded): void {
  for (const [index, value] of request[HIDDEN]?.entries() ?? []) {
    if (value !== undefined) request.raw.headers[BODY_HEADERS[index] as string] = value;
  }
  request[HIDDEN] = undefined;
}

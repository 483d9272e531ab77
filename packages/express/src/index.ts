import type { Delivery, TypedEvent, WebhookOptions } from "@hooklatch/core";
import {
  assertHandler,
  createReceiver,
  type Drainable,
  type EitherOptions,
  hasInbox,
  holdAnswer,
  type InboxWebhookOptions,
  isPromiseLike,
  NodeIncoming,
  type Run,
  readableError,
  sendAnswer,
} from "@hooklatch/core/internal/adapters";
import type { NextFunction, Request, Response } from "express";
import { isError, routeErrorWatcher, watchRequestNext } from "./route-errors.js";

declare global {
  namespace Express {
    interface Request {
      /** Set by `webhook()`. For the exact event type, use the handler form or `guard.from(req)`. */
      webhook?: Delivery;
    }
  }
}

export interface WebhookRequest<Events extends TypedEvent> extends Request {
  webhook: Delivery<Events>;
  body: Events["event"];
}

export interface WebhookMiddleware<Events extends TypedEvent> {
  // Generic, so that the handlers after it keep the parameter types of their route.
  <Params>(req: Request<Params>, res: Response, next: NextFunction): void;
  /** The request's delivery, with its exact type. Throws if this guard did not run for it. */
  from<Params>(req: Request<Params>): Delivery<Events>;
}

// Written out: an intersection would lose the parameter types of the route, and a user's declarations could not name an interface.
type Webhook<Events extends TypedEvent> = {
  <Params>(req: Request<Params>, res: Response, next: NextFunction): void;
  from: WebhookMiddleware<Events>["from"];
  drain: Drainable["drain"];
};

type InboxWebhook = (<Params>(req: Request<Params>, res: Response, next: NextFunction) => void) & Drainable;

type Handler<Events extends TypedEvent> = (req: WebhookRequest<Events>, res: Response, next: NextFunction) => unknown;

const FIX = "Mount webhook() before express.json() and other body parsers, or keep the bytes in req.rawBody.";
const NOT_EXPRESS =
  "The guard form of hooklatch/express works only on Express. On Fastify, under Nest too, register the handler form of hooklatch/fastify as a plugin.";

/** Verifies webhooks, stores each in the inbox, and answers by itself. */
export function webhook<Events extends TypedEvent, Params = Record<string, string>>(
  options: InboxWebhookOptions<Events, Request<Params>, Request<Record<string, string>>>,
): InboxWebhook;
/**
 * Verifies and deduplicates webhooks. With a handler it sees every way that the handler can fail; without one, it
 * guards what follows it.
 *
 * @example
 * app.post("/hooks/crm", webhook({ provider: deskcomm(), secret, name: "crm", store }, async (req, res) => {
 *   if (req.webhook.type === "lead.created") await save(req.webhook.event.data.lead);
 *   res.sendStatus(200);
 * }));
 */
export function webhook<Events extends TypedEvent, Params = Record<string, string>>(
  options: WebhookOptions<Events, Request<Params>, Request<Record<string, string>>>,
  handler?: Handler<Events>,
): Webhook<Events>;
export function webhook<Events extends TypedEvent, Params>(
  options: EitherOptions<Events, Request<Params>>,
  handler?: Handler<Events>,
): Webhook<Events> {
  assertHandler(options, handler);
  const receiver = createReceiver(options);
  const isGuard = !handler && !hasInbox(options);
  const watchRouteErrors = routeErrorWatcher((error, req, res, next) => {
    const run = receiver.runOf(req as Request<Params>);
    if (!run) return next(error);
    run
      .fail(error)
      .then((after) => (after.kind === "answer" ? sendAnswer(res, after.answer) : next(readableError(error))));
  });

  function hooklatch(
    req: Request<Params> & { rawBody?: unknown; _body?: boolean },
    res: Response,
    next: NextFunction,
  ): void {
    if (receiver.runOf(req)) {
      next();
      return;
    }
    // Another framework would wait for ever for the body that has been read, and would hide its handlers' errors.
    if (isGuard && typeof res.status !== "function") {
      next(new TypeError(NOT_EXPRESS));
      return;
    }
    const kept = (): unknown => (req.body instanceof Uint8Array ? req.body : (req.rawBody ?? req.webhook?.rawBody));
    receiver
      .receive(new NodeIncoming({ request: req, stream: req, kept, fix: FIX }), req)
      .then((reception) => {
        if (reception.kind === "answer") return sendAnswer(res, reception.answer);
        const { run } = reception;
        // A timeout has answered while the request waited. No answer of the handler's could free the id.
        if (res.headersSent) return void run.finish(503);
        req.webhook = run.delivery;
        req.body = run.delivery.event;
        // Tells Express 4's parsers that the body has been read.
        req._body = true;
        holdAnswer(res, run);
        if (handler) return handle(handler, run, req as unknown as WebhookRequest<Events>, res, next);
        watchRouteErrors(req as Request, res);
        run.proceed(next);
      })
      .catch(next);
  }

  return Object.assign(hooklatch, { from: receiver.from, drain: receiver.drain }) as Webhook<Events>;
}

function handle<Events extends TypedEvent>(
  handler: Handler<Events>,
  run: Run<Events>,
  req: WebhookRequest<Events>,
  res: Response,
  next: NextFunction,
): void {
  const fail = (error: unknown): void => {
    run.handlerEnded();
    run.fail(error).then((after) => {
      if (after.kind === "pass")
        next(
          isError(error)
            ? readableError(error)
            : new Error("The webhook handler threw a value that is not an Error.", { cause: error }),
        );
      if (after.kind === "answer") sendAnswer(res, after.answer);
    });
  };
  watchRequestNext(req, fail);
  try {
    const result = run.proceed(() =>
      handler(req, res, (passed?: unknown) => (isError(passed) ? fail(passed) : next(passed))),
    );
    if (isPromiseLike(result)) result.then(undefined, fail);
  } catch (error) {
    fail(error);
  }
}

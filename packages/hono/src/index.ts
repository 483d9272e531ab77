import type { Delivery, TypedEvent, WebhookOptions } from "@hooklatch/core";
import {
  assertHandler,
  createReceiver,
  type Drainable,
  type EitherOptions,
  type InboxWebhookOptions,
  type Incoming,
  type Run,
  toResponse,
  withStatus,
} from "@hooklatch/core/internal/adapters";
import type { Context, Env, MiddlewareHandler, Next } from "hono";
import { failWith, watchCatch } from "./error-answer.js";
import { toIncoming } from "./incoming.js";

type WebhookEnv<Events extends TypedEvent> = {
  Variables: { webhook: Delivery<Events> };
};

export type WebhookMiddleware<Events extends TypedEvent> = MiddlewareHandler<WebhookEnv<Events>> & {
  /** The request's delivery, with its exact type. Throws if this guard did not run for it. */
  from(c: { req: { raw: Request } }): Delivery<Events>;
};

type Handler<Events extends TypedEvent, AppEnv extends Env> = (
  c: Context<AppEnv & WebhookEnv<Events>>,
) => Response | Promise<Response>;

/** Verifies webhooks, stores each in the inbox, and answers by itself. */
export function webhook<Events extends TypedEvent, AppEnv extends Env = Env>(
  options: InboxWebhookOptions<Events, Context<AppEnv>, Context<Env>>,
): MiddlewareHandler & Drainable;
/**
 * Verifies and deduplicates webhooks, for the handler that follows it or the one that it is given.
 *
 * @example
 * app.post("/hooks/crm", webhook({ provider: deskcomm(), secret, name: "crm", store }), async (c) => {
 *   if (c.var.webhook.type === "lead.created") await save(c.var.webhook.event.data.lead);
 *   return c.text("ok");
 * });
 */
export function webhook<Events extends TypedEvent, AppEnv extends Env = Env>(
  options: WebhookOptions<Events, Context<AppEnv>, Context<Env>>,
  handler?: Handler<Events, NoInfer<AppEnv>>,
): WebhookMiddleware<Events> & Drainable;
export function webhook<Events extends TypedEvent, AppEnv extends Env>(
  options: EitherOptions<Events, Context<AppEnv>>,
  handler?: Handler<Events, AppEnv>,
): WebhookMiddleware<Events> & Drainable {
  assertHandler(options, handler);
  const receiver = createReceiver(options);

  async function guard(c: Context, incoming: Incoming, next: Next): Promise<Response | undefined> {
    const reception = await receiver.receive(incoming, c);
    if (reception.kind === "answer") return c.newResponse(reception.answer.body || null, toResponse(reception.answer));
    const { run } = reception;
    c.set("webhook", run.delivery);
    const json = async <Event>(): Promise<Event> => run.delivery.event as Event;
    c.req.json = json;

    let response: Response | undefined;
    try {
      if (handler) response = await run.proceed(() => callHandler(handler, c, run));
      else await run.proceed(next);
      // Where a middleware has `return next()` and no answer came, Hono takes the context itself for the response.
      if (typeof (response ?? (c.finalized ? c.res : undefined))?.status !== "number") {
        if (c.finalized) c.res = undefined;
        throw new Error(
          'The webhook handler returned no Response, so the delivery counts as failed. Return one, such as c.text("ok").',
        );
      }
    } catch (error) {
      return failWith(error, c, run);
    }
    // Hono has already given an error from a later handler to `onError`, whose answer is now in `c.res`.
    const after = c.error && (await run.fail(c.error));
    if (after?.kind === "answer") {
      response = toResponse(after.answer);
      c.error = undefined;
    }
    response ??= c.res;
    const final = withStatus(response, await run.finish(response.status));
    if (c.finalized && final !== c.res) c.res = final;
    return final;
  }

  function hooklatch(c: Context, next: Next): Promise<unknown> {
    if (receiver.runOf(c)) return next();
    const incoming = toIncoming(c);
    const work = guard(c, incoming, next);
    // Workers cancel a request whose sender hangs up, but it is the handler's end that decides.
    incoming.keepAwake?.(work);
    return handler ? watchCatch(work, () => receiver.runOf(c)) : work;
  }

  return Object.assign(hooklatch, {
    from: receiver.from,
    drain: receiver.drain,
  }) as unknown as WebhookMiddleware<Events> & Drainable;
}

/** Only here is the handler's end known. In the guard form, a timeout after the guard may answer for one that runs on. */
async function callHandler<C>(handler: (c: C) => Response | Promise<Response>, c: C, run: Run): Promise<Response> {
  try {
    return await handler(c);
  } finally {
    run.handlerEnded();
  }
}

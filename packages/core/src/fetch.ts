import type { Delivery } from "./delivery/delivery.js";
import type { TypedEvent } from "./delivery/event-types.js";
import { jsonAnswer } from "./http/answer.js";
import { keptBody, readWebBody } from "./http/body.js";
import { failureIn } from "./http/host-failure.js";
import type { Incoming } from "./http/request.js";
import { toResponse, withStatus } from "./http/web-response.js";
import type { EitherOptions, InboxWebhookOptions, WebhookOptions } from "./receiver/options.js";
import { assertHandler, createReceiver, type Drainable, hasInbox } from "./receiver/receiver.js";
import { assertFunction } from "./util/option-checks.js";

/** What a host passes after the request. A Worker's `ctx` is the second of these. */
type HostArguments = unknown[];

type FetchWebhook<HostRequest> = ((request: HostRequest, ...host: HostArguments) => Promise<Response>) & Drainable;

/** Verifies webhooks, stores each in the inbox, and answers by itself. */
export function webhook<Events extends TypedEvent, HostRequest extends Request = Request>(
  options: InboxWebhookOptions<Events, HostRequest, Request>,
): FetchWebhook<HostRequest>;
/**
 * Verifies and deduplicates webhooks on hosts that speak `Request` and `Response`. A handler that returns no Response
 * has answered 200. One that throws, or returns an error or its host's value for a failure, has answered 500.
 *
 * @example
 * export const POST = webhook({ provider: zazz(), secret, name: "chat", store }, async (delivery) => {
 *   if (delivery.type === "message_received") await save(delivery.event);
 * });
 */
export function webhook<Events extends TypedEvent, HostRequest extends Request = Request>(
  options: WebhookOptions<Events, HostRequest, Request>,
  handler: (delivery: Delivery<Events>, request: HostRequest) => unknown,
): FetchWebhook<HostRequest>;
export function webhook<Events extends TypedEvent, HostRequest extends Request>(
  options: EitherOptions<Events, HostRequest>,
  handler?: (delivery: Delivery<Events>, request: HostRequest) => unknown,
): FetchWebhook<HostRequest> {
  if (hasInbox(options)) assertHandler(options, handler);
  else assertFunction("handler", handler);
  const receiver = createReceiver(options);

  async function serve(request: HostRequest, keepAwake: Incoming["keepAwake"]): Promise<Response> {
    const incoming: Incoming = {
      method: request.method,
      url: request.url,
      header: (name) => request.headers.get(name) ?? undefined,
      readBody: (limit) =>
        request.bodyUsed
          ? keptBody(undefined, incoming, limit, "Have the earlier code read request.clone() instead.")
          : readWebBody(request, incoming, limit),
      keepAwake,
    };
    const reception = await receiver.receive(incoming, request);
    if (reception.kind === "answer") return toResponse(reception.answer);

    const { run } = reception;
    let response: Response;
    try {
      const result = await run.proceed(() => handler?.(run.delivery, request));
      run.handlerEnded();
      const failure = isResponse(result) ? undefined : failureIn(result);
      if (failure) throw failure;
      response = isResponse(result) ? result : new Response();
    } catch (error) {
      run.handlerEnded();
      // The error stops here, since a host's own error handling might answer 2xx. It reaches the log or `onOutcome`.
      const next = await run.fail(error);
      response = toResponse(next.kind === "answer" ? next.answer : jsonAnswer(500, { status: "failed" }));
    }
    return withStatus(response, await run.finish(response.status));
  }

  function hooklatch(request: HostRequest, ...[, context]: HostArguments): Promise<Response> {
    const host = context as { waitUntil?(work: Promise<unknown>): void } | undefined;
    const keepAwake = host?.waitUntil?.bind(host);
    const work = serve(request, keepAwake);
    // Workers cancel a request whose sender hangs up, but it is the handler's end that decides.
    keepAwake?.(work);
    return work;
  }

  return Object.assign(hooklatch, { drain: receiver.drain });
}

/** Some hosts swap the global class, and a 500 that `instanceof` missed would be acknowledged. */
function isResponse(value: unknown): value is Response {
  return typeof (value as Response | undefined)?.arrayBuffer === "function" && "status" in (value as Response);
}

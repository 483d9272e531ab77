import type { Delivery, TypedEvent, WebhookOptions } from "@hooklatch/core";
import {
  assertHandler,
  assertOption,
  createReceiver,
  type Drainable,
  type EitherOptions,
  hasInbox,
  type InboxWebhookOptions,
} from "@hooklatch/core/internal/adapters";
import type { FastifyInstance, FastifyPluginAsync, FastifyReply, FastifyRequest } from "fastify";
import fastifyPlugin from "fastify-plugin";
import { adoptRoute } from "./adopt-route.js";
import { guardScope } from "./guard.js";
import { addOwnRoute } from "./own-route.js";
import type { Handler } from "./watch-handler.js";

declare module "fastify" {
  interface FastifyRequest {
    /** Set on the routes that `webhook()` guards. For the exact event type, use the handler form or `guard.from(request)`. */
    webhook: Delivery;
  }
}

export interface WebhookRequest<Events extends TypedEvent> extends FastifyRequest {
  webhook: Delivery<Events>;
  body: Events["event"];
}

export interface WebhookPlugin<Events extends TypedEvent> extends FastifyPluginAsync {
  /** The request's delivery, with its exact type. Throws if this guard did not run for it. */
  from(request: FastifyRequest): Delivery<Events>;
}

const METADATA = { name: "hooklatch", fastify: "5.x" };

/** Verifies webhooks, stores each in the inbox, and answers by itself. The plugin owns the one route at its `prefix`. */
export function webhook<Events extends TypedEvent>(
  options: InboxWebhookOptions<Events, FastifyRequest>,
): FastifyPluginAsync & Drainable;
/**
 * Verifies and deduplicates webhooks. With a handler, the plugin owns the one route at its `prefix`; without one, it
 * guards every route of the scope that registers it.
 *
 * @example
 * app.register(webhook({ provider: deskcomm(), secret, name: "crm", store }, async (request) => {
 *   if (request.webhook.type === "lead.created") await save(request.webhook.event.data.lead);
 *   return { ok: true };
 * }), { prefix: "/hooks/crm" });
 */
export function webhook<Events extends TypedEvent>(
  options: WebhookOptions<Events, FastifyRequest>,
  handler?: (this: FastifyInstance, request: WebhookRequest<Events>, reply: FastifyReply) => unknown,
): WebhookPlugin<Events> & Drainable;
export function webhook<Events extends TypedEvent>(
  options: EitherOptions<Events, FastifyRequest>,
  handler?: (this: FastifyInstance, request: WebhookRequest<Events>, reply: FastifyReply) => unknown,
): WebhookPlugin<Events> & Drainable {
  assertHandler(options, handler);
  const ownsRoute = handler !== undefined || hasInbox(options);
  const receiver = createReceiver(options);
  const plugin = async (scope: FastifyInstance, { prefix }: { prefix?: string }): Promise<void> => {
    if (typeof scope.addHook !== "function") {
      throw new TypeError(
        "What hooklatch/fastify's webhook() returns is a plugin, and not middleware. Give it to app.register().",
      );
    }
    if (ownsRoute) {
      guardScope(scope, receiver);
      addOwnRoute(scope, receiver.methods, (handler as Handler | undefined) ?? neverReached);
    } else {
      rejectPrefix(prefix);
      guardScope(scope, receiver, adoptRoute);
    }
  };
  const wrapped = fastifyPlugin(plugin, { ...METADATA, encapsulate: ownsRoute });
  return Object.assign(wrapped, { from: receiver.from, drain: receiver.drain });
}

/** A route needs a handler, although with an inbox every request has been answered before it. */
function neverReached(): never {
  throw new Error("A request to an inbox's route got past its guard, and was not stored.");
}

/** Fastify would ignore the prefix, and the guard would refuse every other route of the app. */
function rejectPrefix(prefix: string | undefined): void {
  assertOption(
    !prefix,
    "prefix",
    "left out in the guard form, where Fastify would ignore it. Register the guard inside a scope that has the prefix",
  );
}

/** The guard as a plain plugin, with an untyped event: `scope.register(hooklatch, options)`. */
const hooklatch: FastifyPluginAsync<WebhookOptions<TypedEvent, FastifyRequest>> = /* @__PURE__ */ fastifyPlugin(
  async (scope: FastifyInstance, given: WebhookOptions<TypedEvent, FastifyRequest> & { prefix?: string }) => {
    const { prefix, ...options } = given;
    rejectPrefix(prefix);
    guardScope(scope, createReceiver(options), adoptRoute);
  },
  METADATA,
);

export default hooklatch;

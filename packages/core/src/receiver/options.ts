import type { Delivery } from "../delivery/delivery.js";
import type { TypedEvent } from "../delivery/event-types.js";
import type { Logger } from "../observe/log.js";
import type { Observer } from "../observe/observer.js";
import type { Outcome } from "../observe/outcome.js";
import type { Store } from "../stores/store.js";
import type { Awaitable } from "../util/awaitable.js";
import type { Copy } from "../util/copies.js";
import type { Provider, Scheme } from "../verification/scheme.js";
import type { Secret } from "../verification/signing/secrets.js";
import type { HasIntake, Keeping } from "./intake.js";

export interface Tenant<Events extends TypedEvent = TypedEvent> {
  /** The stored id, never the URL's spelling of it: each id has its own set of handled deliveries. */
  id: string;
  secret: Secret;
  /** Another version of the endpoint's provider, such as `deskcommLegacy()`. */
  provider?: Provider<Events> | undefined;
}

export const TENANTS: unique symbol = Symbol.for("hooklatch.tenants");

/** What `tenants()` gives. By default its `key` reads a request of Express or Fastify. */
export interface Tenants<Context = RoutedRequest, Events extends TypedEvent = never> {
  readonly [TENANTS]: {
    readonly copy: Copy;
    /** Gives an endpoint's first step. It comes with the list, so that an app without one does not bundle it. */
    attach(scheme: Scheme, keeping: Keeping): unknown;
    /** This is only for the compiler, which lets a user narrow a method's parameter. */
    types?(context: Context): Events;
  };
}

/** What the requests of Express and Fastify have in common. */
export type RoutedRequest = {
  readonly params: Readonly<Record<string, string | string[] | undefined>>;
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
};

/** Fastify's types leave a route's parameters unknown, although they are text. */
type UnknownParams<Context> = Context extends { params: infer Params }
  ? unknown extends Params
    ? Pick<RoutedRequest, "params">
    : unknown
  : unknown;

/** Written as a method, whose parameter TypeScript lets a user narrow: `(outcome: Outcome<Request>) => …`. */
type OutcomeListener = { listener(outcome: Outcome): unknown }["listener"];

/**
 * `Context` is the framework's own: `req`, `request`, `c` or the `Request`. `Plain` is the same without type arguments of the user's.
 * The compiler can give only that to the `key` of a `tenants()` that is written among the options.
 */
export interface WebhookOptions<Events extends TypedEvent = TypedEvent, Context = unknown, Plain = Context> {
  provider: Provider<Events>;
  /** Give this or `tenant`. */
  secret?: Secret | ((context: Context) => Awaitable<Secret>);
  /** What `tenants()` gives, or a function that finds the tenant that a request is for, and gives `undefined` for an unknown one. */
  tenant?:
    | Tenants<Context & UnknownParams<Context>, NoInfer<Events>>
    | Tenants<Plain & UnknownParams<Plain>, NoInfer<Events>>
    | ((context: Context) => Awaitable<Tenant<NoInfer<Events>> | undefined | null>)
    | undefined;
  /** Remembers the handled ids, such as `sqliteStore(db)` or `postgresStore(pool)`. `false` turns deduplication off. */
  store: Store | ((context: Context) => Awaitable<Store>) | false;
  /** Separates endpoints that share a store. Required with `store`; changing it forgets the endpoint's ids. */
  name?: string | undefined;
  /** What to deduplicate on, in place of the provider's rule. */
  id?: ((delivery: Delivery<NoInfer<Events>>, context: Context) => Awaitable<string | undefined>) | undefined;
  /** The allowed age of the signed time, both ways. */
  toleranceMs?: number | undefined;
  maxBodyBytes?: number | undefined;
  /** How long a handled id is kept. `Infinity` keeps it for good. */
  retentionMs?: number | undefined;
  /** The life of a claim, renewed at a third of it while the handler runs. */
  leaseMs?: number | undefined;
  /** How long a request waits for a claim. */
  waitMs?: number | undefined;
  /** When renewal stops, so that a handler that never answers frees its delivery. */
  maxHandlerMs?: number | undefined;
  /** `"process"` runs the handler unguarded when the store fails. */
  onStoreError?: "reject" | "process" | undefined;
  /** Called once for each request, in place of the default log. */
  onOutcome?: OutcomeListener | undefined;
  /** Takes the log's lines in place of the console. It has pino's `warn(fields, text)` and `error(fields, text)`. */
  logger?: Logger | undefined;
  /** Watches each request, for tracing and metrics. */
  observer?: Observer | undefined;
  /** The clock for the age check. */
  now?: (() => number) | undefined;
}

/** The options that an endpoint takes beside an inbox. The others are the inbox's, or its worker's. */
export const WITH_INBOX = [
  "secret",
  "tenant",
  "store",
  "id",
  "toleranceMs",
  "maxBodyBytes",
  "onOutcome",
  "observer",
  "logger",
  "now",
] as const;

export interface InboxWebhookOptions<Events extends TypedEvent = TypedEvent, Context = unknown, Plain = Context>
  extends Pick<WebhookOptions<Events, Context, Plain>, Exclude<(typeof WITH_INBOX)[number], "store">> {
  /** The store that the endpoint had while it ran a handler inline. What that has as handled is a duplicate. */
  store?: WebhookOptions<Events, Context>["store"] | undefined;
  /** Stores each delivery, and gives the provider and the name. Each inbox of a list gets every event. */
  inbox: HasIntake<Events> | readonly HasIntake<Events>[];
}

/** What the steps of a request go by: an inline endpoint's options, or those of an endpoint together with its inbox's. */
export type EndpointOptions<Context> = Omit<WebhookOptions<TypedEvent, Context>, "store"> &
  Pick<InboxWebhookOptions<TypedEvent, Context>, "store">;

export type EitherOptions<Events extends TypedEvent, Context> =
  WebhookOptions<Events, Context> | InboxWebhookOptions<Events, Context>;

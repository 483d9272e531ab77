import type { Delivery } from "../delivery/delivery.js";
import { WebhookError } from "../delivery/errors.js";
import type { TypedEvent } from "../delivery/event-types.js";
import type { Incoming } from "../http/request.js";
import { Log } from "../observe/log.js";
import { hooksOf } from "../observe/observer.js";
import type { Audience } from "../observe/report.js";
import { ByteBudget } from "../util/byte-budget.js";
import { assertFits } from "../util/copies.js";
import { MAX_WAITING_BYTES } from "../util/limits.js";
import { assertFunction, assertOption, wrongOption } from "../util/option-checks.js";
import { WorkInProgress } from "../util/work-in-progress.js";
import { checkMethodAndEncoding } from "../verification/authenticate.js";
import { answerWith, type Reception } from "./dispatch.js";
import { inlineDispatch } from "./dispatch-inline.js";
import type { Attached } from "./dispatch-to-inbox.js";
import { Exchange } from "./exchange.js";
import { identify } from "./identify.js";
import { INTAKE } from "./intake.js";
import { splitRequest } from "./items.js";
import type { EitherOptions, InboxWebhookOptions, WebhookOptions } from "./options.js";
import { refuse } from "./refuse.js";
import { recognizer } from "./resolve-endpoint.js";
import type { Run } from "./run.js";
import { readSettings } from "./settings.js";

/** What every adapter's `webhook()` returns has this. */
export interface Drainable {
  /**
   * Resolves when every request that has begun has been answered or given up, its handler has ended, and its outcome is
   * stored. Await it at shutdown, after the server has stopped listening and before the store's client is closed.
   */
  drain(): Promise<void>;
}

export interface Receiver<Events extends TypedEvent, Context extends object> extends Drainable {
  /** The methods that the sender uses. */
  readonly methods: readonly string[];
  /** Gives an answer to send, or a run to call the handler with. It never rejects. */
  receive(incoming: Incoming, context: Context): Promise<Reception<Events>>;
  /** The run that this receiver started for the request, if any. */
  runOf(context: Context): Run<Events> | undefined;
  /** Throws if this receiver did not let the request through. */
  from(context: Context): Delivery<Events>;
}

export function hasInbox<Events extends TypedEvent, Context>(
  options: EitherOptions<Events, Context>,
): options is InboxWebhookOptions<Events, Context> {
  return typeof options === "object" && options !== null && "inbox" in options;
}

/** Checks the second argument of an adapter's `webhook()`, which may be left out. */
export function assertHandler<Events extends TypedEvent, Context>(
  options: EitherOptions<Events, Context>,
  handler: unknown,
): void {
  if (handler === undefined) return;
  assertOption(!hasInbox(options), "handler", 'left out when "inbox" is given. Give it to inbox.work');
  assertFunction("handler", handler);
}

function withHandler<Context>(options: WebhookOptions<TypedEvent, Context>): Attached<Context> {
  return { options, dispatchWith: (settings) => inlineDispatch(settings, options.store) };
}

function withInbox<Context>({ inbox, ...own }: InboxWebhookOptions<TypedEvent, Context>): Attached<Context> {
  const expected = "what sqliteInbox, postgresInbox or durableInbox returns, or a list of those";
  const intakes = [inbox].flat().map((one) => {
    const intake = one?.[INTAKE];
    if (!intake) throw wrongOption("inbox", expected, one);
    assertFits("This inbox", intake.copy);
    return intake;
  });
  const [first, ...others] = intakes;
  assertOption(first, "inbox", `${expected} that is not empty`);
  return first.attach([first, ...others], own) as Attached<Context>;
}

function tooMuchWaiting(): WebhookError {
  return new WebhookError(
    "store_unavailable",
    `This body does not fit beside those that are waiting for the database, which may take ${MAX_WAITING_BYTES / 2 ** 20} MiB of memory at each endpoint. The sender is asked to try again. Check that the database is up and keeps pace, or add receivers.`,
  );
}

export function createReceiver<Events extends TypedEvent, Context extends object>(
  typedOptions: EitherOptions<Events, Context>,
): Receiver<Events, Context> {
  const given = typedOptions as unknown as EitherOptions<TypedEvent, Context>;
  const attached = hasInbox(given) ? withInbox(given) : withHandler(given);
  const { options, dispatchWith, onRefusal, owners, afterDrain } = attached;
  const settings = readSettings(options);
  const recognize = recognizer(options, settings.scheme, attached);
  const dispatch = dispatchWith(settings);
  const audience: Audience = {
    endpoint: settings.name,
    provider: settings.scheme.name,
    log: new Log(settings.name, options.logger),
    onOutcome: options.onOutcome,
    observer: hooksOf(options.observer),
  };
  const inProgress = new WorkInProgress(owners);
  // Only verified bodies count, so that a forger cannot use the budget up.
  const waitingBodies = new ByteBudget(MAX_WAITING_BYTES);
  // The run is kept on the request under a symbol, as middleware commonly does. A WeakMap would keep each request alive until
  // a full garbage collection, which was measured to halve the rate on Fastify.
  const slot = Symbol("hooklatch.run");
  const slotsOf = (context: Context) => context as Record<symbol, Run<Events> | undefined>;
  const runOf = (context: Context): Run<Events> | undefined => slotsOf(context)[slot];

  async function receive(incoming: Incoming, context: Context): Promise<Reception> {
    const exchange = new Exchange(incoming, context, settings, audience, inProgress.begin());
    let stopWaiting: (() => void) | undefined;
    try {
      checkMethodAndEncoding(settings.scheme, incoming);
      const authenticated = await recognize(exchange);
      if (authenticated.kind === "handshake") return answerWith(exchange, "handshake", authenticated.answer);

      const { endpoint } = authenticated;
      const { scheme } = endpoint;
      stopWaiting = waitingBodies.take(authenticated.verified.rawBody.length);
      if (!stopWaiting) throw tooMuchWaiting();
      const whole = await identify(exchange, endpoint, authenticated.verified, options.id);
      const isSplit = scheme.batching && !options.id && authenticated.verified.items?.length !== 1;
      const arrived = isSplit ? await splitRequest(exchange, scheme, whole) : { whole, items: [whole] };
      const reception = await dispatch(exchange, endpoint, arrived);
      if (reception.kind === "run") slotsOf(context)[slot] = reception.run as Run<Events>;
      return reception;
    } catch (thrown) {
      return refuse(exchange, exchange.scheme, thrown, onRefusal);
    } finally {
      stopWaiting?.();
    }
  }

  return {
    methods: settings.scheme.methods,
    receive: receive as Receiver<Events, Context>["receive"],
    drain: () => inProgress.drain().then(afterDrain),
    runOf,
    from(context) {
      const run = runOf(context);
      if (run) return run.delivery;
      throw new Error(
        "This webhook guard did not run for the request, so the request is not verified. Mount the guard before the handler, on a path or scope that covers this route.",
      );
    },
  };
}

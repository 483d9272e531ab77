import type { Delivery } from "../delivery/delivery.js";
import type { ErrorCode } from "../delivery/errors.js";
import { isPromiseLike } from "../util/awaitable.js";
import { withCause } from "../util/causes.js";
import { messageOf, sentenceOf } from "../util/describe.js";
import { catchRejection } from "../util/rejections.js";
import type { Log, Logger } from "./log.js";
import type { ObserverHooks, RequestObservation } from "./observer.js";
import type { Outcome } from "./outcome.js";

/** Where one endpoint's outcomes go. */
export interface Audience {
  readonly endpoint: string;
  readonly provider: string;
  readonly log: Log;
  readonly onOutcome: ((outcome: Outcome) => unknown) | undefined;
  readonly observer: ObserverHooks | undefined;
}

export interface Ending {
  readonly outcome: Outcome["outcome"];
  readonly status: number;
  readonly code?: ErrorCode | undefined;
  readonly error?: unknown;
}

/** What has been learnt of a request so far. All but the tenant come only from a genuine one. */
type Facts = Partial<Pick<Outcome, "tenant" | "id" | "type" | "attempt" | "secretIndex">>;

/** Logs faults that are no part of an outcome, so they are written even where `onOutcome` replaces the default log. */
export type LogFault = (kind: string, text: string) => void;

/** Collects what is known of one request, and reports how it ended. */
export class Report {
  readonly startedAt = performance.now();
  readonly facts: Facts = {};
  readonly logFault: LogFault;
  readonly #audience: Audience;
  readonly #context: unknown;
  readonly #logger: Logger | undefined;
  readonly #observation: RequestObservation | undefined;

  constructor(audience: Audience, context: unknown, logger: Logger | undefined) {
    this.#audience = audience;
    this.#context = context;
    this.#logger = logger;
    this.logFault = faultLogger(audience.log, this.facts, logger);
    const { observer, endpoint, provider } = audience;
    this.#observation = observer && this.#askObserver(() => observer.startRequest({ endpoint, provider }));
  }

  aroundHandler<T>(delivery: Delivery, handler: () => T): T {
    return this.#observation ? this.#observation.aroundHandler(delivery, handler) : handler();
  }

  traceContext(): string | undefined {
    return this.#observation && this.#askObserver(() => this.#observation?.traceContext?.());
  }

  /** Call it once for each request. */
  end(ending: Ending): void {
    const { onOutcome } = this.#audience;
    if (!onOutcome) this.#logOutcome(ending);
    if (!onOutcome && !this.#observation) return;
    const outcome = this.#toOutcome(ending);
    void this.#tell("The observer", () => this.#observation?.end(outcome));
    void this.#tell("onOutcome", () => onOutcome?.(outcome));
  }

  #toOutcome({ outcome, status, code, error }: Ending): Outcome {
    const { endpoint, provider } = this.#audience;
    const { tenant, id, type, attempt, secretIndex } = this.facts;
    const durationMs = performance.now() - this.startedAt;
    const fields = {
      outcome,
      status,
      code,
      provider,
      endpoint,
      tenant,
      id,
      type,
      attempt,
      secretIndex,
      durationMs,
      error,
    };
    return Object.defineProperty(fields, "context", { value: this.#context });
  }

  /** A request does not wait for its observer, so a hook that fails or gives a promise counts as having given nothing. */
  #askObserver<T>(hook: () => T): T | undefined {
    try {
      const answer = catchRejection(hook(), (error) => this.#listenerFailed("The observer", error));
      return isPromiseLike(answer) ? undefined : answer;
    } catch (error) {
      this.#listenerFailed("The observer", error);
      return undefined;
    }
  }

  async #tell(listener: string, call: () => unknown): Promise<void> {
    try {
      await call();
    } catch (error) {
      this.#listenerFailed(listener, error);
    }
  }

  #listenerFailed(listener: string, error: unknown): void {
    this.logFault(listener, `${listener} threw: ${sentenceOf(error)} The request was not affected.`);
  }

  /** The default log holds refusals and faults. */
  #logOutcome({ outcome, status, code, error }: Ending): void {
    if (!code && outcome !== "failed") return;
    const reason =
      error === undefined
        ? "The handler did not answer 2xx, so the id is free for the sender's retry."
        : code
          ? messageOf(error)
          : withCause(error);
    const { tenant, id, type } = this.facts;
    const logger = this.#logger;
    this.#audience.log.write({
      kind: code ?? "failed handlers",
      text: `${outcome} ${status}${code ? ` ${code}` : ""}: ${reason}`,
      level: outcome === "refused" && status < 500 ? "warn" : "error",
      // On the console the text has said the first three already.
      fields: { ...(logger && { outcome, status, code }), tenant, id, type },
      logger,
    });
  }
}

/** It is made outside the class so that it does not hold on to the request: a store call that never returns keeps it. */
function faultLogger(log: Log, facts: Facts, logger: Logger | undefined): LogFault {
  return (kind, text) =>
    log.write({ kind, text, logger, fields: { tenant: facts.tenant, id: facts.id, type: facts.type } });
}

import type { Claim } from "../claims/claim.js";
import type { WriteResult } from "../claims/outcome-write.js";
import { contextOf, type Delivery } from "../delivery/delivery.js";
import { isAlreadyHandled, WebhookError } from "../delivery/errors.js";
import type { TypedEvent } from "../delivery/event-types.js";
import { type Answer, isSuccess } from "../http/answer.js";
import type { Ending } from "../observe/report.js";
import { confirmHandled } from "../stores/confirm-handled.js";
import type { Store } from "../stores/store.js";
import { isPromiseLike } from "../util/awaitable.js";
import { withCause } from "../util/causes.js";
import { duration, sentenceOf } from "../util/describe.js";
import { MAX_TIMER_MS } from "../util/limits.js";
import { backgroundTimer, type Timer } from "../util/timers.js";
import { within } from "../util/within.js";
import { statusForRetry } from "../verification/retries.js";
import type { Scheme } from "../verification/scheme.js";
import { acknowledge } from "../verification/scheme.js";
import { confirmCommits } from "./confirm-commits.js";
import type { Exchange } from "./exchange.js";

/** What keeps other requests away from the id while the handler runs. */
export type RunGuard =
  | { readonly kind: "claim"; readonly store: Store; readonly claim: Claim }
  /** The store failed, and `onStoreError` let the handler run. A success is still written, for when the store is back. */
  | {
      readonly kind: "unguarded";
      readonly store: Store;
      readonly error: WebhookError;
      complete(): Promise<WriteResult>;
    }
  /** There is no store, or no id. */
  | { readonly kind: "none" };

/** What an adapter is to do with an error that it has given to `fail`. */
export type AfterFailure =
  /** Pass it to the app's error handling, and give that answer's status to `finish`. */
  | { readonly kind: "pass" }
  /** It only meant that the id was already handled. Send this answer, through `finish` like any other. */
  | { readonly kind: "answer"; readonly answer: Answer }
  /** The handler had answered already. The error has been logged. */
  | { readonly kind: "late" };

/** What the store said after a throw. */
type Freed = { readonly kind: "alreadyHandled" } | { readonly kind: "freed"; readonly fault: WebhookError | undefined };

/** `running → answered | threw | overdue`. An overdue handler may still answer or throw. */
type RunState =
  | { readonly kind: "running" }
  | { readonly kind: "overdue" }
  | { readonly kind: "answered" }
  | { readonly kind: "threw"; readonly error: unknown; readonly freeing: Promise<Freed> };

/** One run of the handler. It holds the claim until the adapter says how the handler ended. Nothing here rejects. */
export class Run<Events extends TypedEvent = TypedEvent> {
  readonly delivery: Delivery<Events>;
  readonly #exchange: Exchange<unknown>;
  readonly #scheme: Scheme;
  readonly #guard: RunGuard;
  readonly #overdueAt: number;
  #state: RunState = { kind: "running" };
  #timer: Timer | undefined;
  #reported = false;
  /** True only where the adapter knows it. An answer alone does not show it, since a timeout may have sent that. */
  #handlerEnded = false;
  /** The handler's promise, for as long as it is pending. */
  #handlerCall: Promise<void> | undefined;

  constructor(exchange: Exchange<unknown>, scheme: Scheme, delivery: Delivery<Events>, guard: RunGuard) {
    const { maxHandlerMs } = exchange.settings;
    this.delivery = delivery;
    this.#exchange = exchange;
    this.#scheme = scheme;
    this.#guard = guard;
    this.#overdueAt = performance.now() + maxHandlerMs;
    if (maxHandlerMs <= MAX_TIMER_MS) this.#timer = backgroundTimer(() => this.#becomeOverdue(), maxHandlerMs);
    if (guard.kind === "claim") guard.claim.lease.whenLost((reason) => this.#loseClaim(reason));
  }

  get hasThrown(): boolean {
    return this.#state.kind === "threw";
  }

  /** Calls the handler, or what leads to it, where the observer can see it. `drain()` waits for a promise that it gives. */
  proceed<T>(handler: () => T): T {
    const result = this.#exchange.report.aroundHandler(this.delivery, handler);
    if (isPromiseLike(result)) this.watch(result);
    return result;
  }

  /** Has `drain()` wait for a handler that goes on after its answer. */
  watch(handlerCall: PromiseLike<unknown>): void {
    const forget = (): void => {
      this.#handlerCall = undefined;
    };
    this.#handlerCall = Promise.resolve(handlerCall).then(forget, forget);
  }

  /** Says that the handler has returned its answer or thrown, so that freeing the id need not abort its signal. */
  handlerEnded(): void {
    this.#handlerEnded = true;
  }

  /**
   * Takes the status of the first answer, stores the outcome, and gives the status to send.
   * The answer must not leave before this is over, since serverless hosts freeze once it has.
   */
  async finish(status: number): Promise<number> {
    const state = this.#state;
    clearTimeout(this.#timer);
    if (state.kind === "threw") return this.#report(await this.#endingAfterThrow(state.error, state.freeing, status));
    this.#state = { kind: "answered" };
    if (this.#reported) {
      const result = isSuccess(status)
        ? "The id now counts as handled, but a retry may have run meanwhile."
        : "The id is free.";
      this.#logLate(`The handler answered ${status}, after maxHandlerMs had passed. ${result}`);
    }
    if (!isSuccess(status)) return this.#report(failure(status, await this.#release()));
    const { confirmMark, commitChecks } = contextOf(this.delivery);
    // The error of `completeIn` has the status 200, which an error handler may have sent although all was rolled back. If the store
    // confirms that error, the id was handled before, and this run's own writes need not have committed.
    if (confirmMark) {
      if (!(await confirmMark())) return this.#withholdSuccess(status, new Error(MARK_GONE));
    } else if (commitChecks) {
      const uncommitted = await confirmCommits(commitChecks);
      if (uncommitted) return this.#withholdSuccess(status, uncommitted);
    }
    return this.#report(await this.#complete(status));
  }

  /** Takes what the handler threw, and frees the id. Only the first error counts. */
  async fail(error: unknown): Promise<AfterFailure> {
    if (this.#state.kind === "answered") {
      const unless = contextOf(this.delivery).commitChecks ? " if its transaction has committed" : "";
      this.#logLate(
        `The handler threw after answering, which is not retried${unless}: ${sentenceOf(withCause(error))} Answer only once the work is done.`,
      );
      return { kind: "late" };
    }
    if (this.#state.kind !== "threw") {
      if (this.#reported) this.#logLate(`The handler threw, after maxHandlerMs had passed: ${withCause(error)}`);
      this.#reportIfUnanswered(error);
      this.#state = { kind: "threw", error, freeing: this.#freeAfterThrow(error) };
    }
    const freed = await this.#state.freeing;
    return freed.kind === "alreadyHandled"
      ? { kind: "answer", answer: acknowledge(this.#scheme, "duplicate") }
      : { kind: "pass" };
  }

  /** What `finish` makes of the status that the app's error handling has answered a throw with. */
  statusAfterThrow(status: number): number {
    return statusForRetry(this.#scheme, status);
  }

  /** Frees the id, and gives a status that the sender retries in place of the handler's 2xx. */
  async #withholdSuccess(status: number, error: Error): Promise<number> {
    const fault = await this.#release();
    return this.#report({ ...failure(this.statusAfterThrow(status), fault ?? error), error });
  }

  async #complete(status: number): Promise<Ending> {
    const guard = this.#guard;
    const written =
      guard.kind === "claim"
        ? await guard.claim.complete()
        : guard.kind === "unguarded"
          ? await guard.complete()
          : undefined;
    const fault = this.#storeFault(
      written,
      "The delivery was handled, but that is not stored yet. The write is being tried again.",
    );
    const { successStatuses: taken } = this.#scheme;
    const sent = !taken || taken.includes(status) ? status : (taken[0] as number);
    return { outcome: "handled", status: sent, code: fault?.code, error: fault };
  }

  /** Gives the store's fault, if there was one. */
  async #release(): Promise<WebhookError | undefined> {
    const guard = this.#guard;
    if (!this.#handlerEnded)
      this.#abort(new Error("The request has failed, so its id is free for the sender's retry."));
    const written = guard.kind === "claim" ? await guard.claim.release() : undefined;
    return this.#storeFault(
      written,
      "The handler failed, and its id is not free yet. A retry waits for leaseMs at most.",
    );
  }

  #storeFault(written: WriteResult | undefined, ifPending: string): WebhookError | undefined {
    const explain = (consequence: string, { message, cause }: WebhookError): WebhookError =>
      new WebhookError("store_unavailable", `${consequence} ${message}`, { cause });
    if (written?.kind === "pending") return explain(ifPending, written.error);
    if (this.#guard.kind !== "unguarded") return undefined;
    return explain(
      "The handler ran without a claim, as onStoreError asks, so it may have run twice.",
      this.#guard.error,
    );
  }

  async #freeAfterThrow(error: unknown): Promise<Freed> {
    const [handled, fault] = await Promise.all([isAlreadyHandled(error) && this.#isHandled(), this.#release()]);
    return handled ? { kind: "alreadyHandled" } : { kind: "freed", fault };
  }

  /** The store has the last word, as the mark that `completeIn` met may have been rolled back with its transaction. */
  async #isHandled(): Promise<boolean> {
    const guard = this.#guard;
    const { key } = this.delivery;
    const { confirmMark } = contextOf(this.delivery);
    if (confirmMark) return confirmMark();
    return guard.kind === "none" || key === undefined || confirmHandled(guard.store, key);
  }

  async #endingAfterThrow(error: unknown, freeing: Promise<Freed>, status: number): Promise<Ending> {
    const freed = await freeing;
    if (freed.kind === "alreadyHandled")
      return { outcome: "duplicate", status: acknowledge(this.#scheme, "duplicate").status };
    return { outcome: "failed", status: this.statusAfterThrow(status), code: freed.fault?.code, error };
  }

  #loseClaim(reason: string): void {
    const message = `The claim on this id was lost, so another request may be handling it. The handler's signal is aborted. ${reason}`;
    this.#exchange.report.logFault("lost claims", message);
    this.#abort(new Error(message));
  }

  #becomeOverdue(): void {
    const error = new Error(
      `The handler has not answered within maxHandlerMs (${duration(this.#exchange.settings.maxHandlerMs)}), so its signal is aborted and its id will be freed. Check that every path in it answers, or raise maxHandlerMs.`,
    );
    this.#state = { kind: "overdue" };
    if (this.#guard.kind === "claim") this.#guard.claim.lease.end();
    this.#exchange.report.logFault("overdue handlers", error.message);
    this.#reportIfUnanswered(error);
    this.#abort(error);
  }

  /** A request that is never answered is still reported, once its id is sure to be free. */
  #reportIfUnanswered(error: unknown): void {
    clearTimeout(this.#timer);
    if (this.#reported) return;
    this.#timer = backgroundTimer(
      () => this.#report({ outcome: "failed", status: 0, error }),
      this.#exchange.settings.leaseMs,
    );
  }

  #abort(reason: Error): void {
    contextOf(this.delivery).controller.abort(reason);
  }

  #logLate(text: string): void {
    this.#exchange.report.logFault("late handlers", text);
  }

  /** Gives the status to send. Only the first ending is reported. */
  #report(ending: Ending): number {
    if (this.#reported) return ending.status;
    this.#reported = true;
    const { work } = this.#exchange;
    if (this.#state.kind === "threw") work.add(this.#state.freeing);
    const leftMs = this.#overdueAt - performance.now();
    if (this.#handlerCall && leftMs > 0) work.add(within(leftMs, this.#handlerCall, backgroundTimer));
    this.#exchange.end(ending);
    return ending.status;
  }
}

const MARK_GONE =
  "completeIn threw already_handled, but the store does not confirm that the id is handled, so the 2xx was sent as a failure. Call completeIn once in each transaction.";

function failure(status: number, error: Error | undefined): Ending {
  return { outcome: "failed", status, code: error instanceof WebhookError ? error.code : undefined, error };
}

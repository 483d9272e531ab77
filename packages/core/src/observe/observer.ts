// What tracing and metrics hang on. Without an observer, nothing here runs.
import type { Delivery } from "../delivery/delivery.js";
import { hasMethods, wrongOption } from "../util/option-checks.js";
import type { Outcome } from "./outcome.js";

declare const opaque: unique symbol;

/** Watches requests, for tracing and metrics. Pass it on as the `observer` option. */
export interface Observer {
  readonly [opaque]: true;
}

/** What an `Observer` is inside. */
export interface ObserverHooks {
  /** Called when a request arrives, before anything in it has been checked. */
  startRequest(about: { readonly endpoint: string; readonly provider: string }): RequestObservation;
}

export interface RequestObservation {
  /** Calls `handler` once, at once, and gives what it gives. */
  aroundHandler<T>(delivery: Delivery, handler: () => T): T;
  /** Called once, with the outcome that `onOutcome` gets. */
  end(outcome: Outcome): void;
}

export function defineObserver(hooks: ObserverHooks): Observer {
  return hooks as unknown as Observer;
}

export function hooksOf(observer: Observer | undefined): ObserverHooks | undefined {
  if (observer === undefined || hasMethods(observer, "startRequest")) return observer as ObserverHooks | undefined;
  throw wrongOption("observer", "an observer that hooklatch made", observer);
}

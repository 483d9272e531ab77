// What tracing and metrics hang on. Without an observer, nothing here runs.
import type { Delivery } from "../delivery/delivery.js";
import { assertFits, type Copy, THIS_COPY } from "../util/copies.js";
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
  /** Called when an inbox's worker begins a try. */
  startTry?(about: TryStart): TryObservation;
  /** Called once for each inbox. What it gives is called when the inbox is closed. */
  watchInbox?(name: string, inbox: WatchedInbox): () => void;
}

export interface WatchedInbox {
  readBacklog(): Promise<Backlog>;
  /** A spool is counted apart, since that works in an outage. */
  readonly countSpooled: (() => Promise<number>) | undefined;
  /** Says for each code of `health()` whether the inbox has that problem. It never rejects. */
  readProblems(): Promise<Readonly<Record<string, boolean>>>;
}

export interface TryStart {
  readonly inbox: string;
  readonly provider: string;
  readonly ref: string;
  readonly tries: number;
  /** What the observation of each event's receipt gave. */
  readonly traceContexts: readonly (string | undefined)[];
  /** How many events a burst has. `ref` and `tries` are then its first one's. */
  readonly burstSize: number | undefined;
}

export interface TryObservation {
  aroundHandler<T>(job: Delivery, handler: () => T): T;
  end(outcome: { readonly outcome: string; readonly durationMs: number }, failure?: FailureShape): void;
}

/** What was thrown, without any message, since a message may quote the body. */
export interface FailureShape {
  readonly type: string;
  /** The root cause's code, or else its class. */
  readonly cause: string | undefined;
  readonly stack: string;
}

export interface Backlog {
  readonly waiting: number;
  readonly running: number;
  readonly retrying: number;
  readonly dead: number;
  readonly oldestWaitingMs: number;
}

export interface RequestObservation {
  /** Calls `handler` once, at once, and gives what it gives. */
  aroundHandler<T>(delivery: Delivery, handler: () => T): T;
  /** Text for an inbox to store with the delivery, and to hand to `startTry`. */
  traceContext?(): string | undefined;
  /** Called once, with the outcome that `onOutcome` gets. */
  end(outcome: Outcome): void;
}

export function defineObserver(hooks: ObserverHooks): Observer {
  return { ...hooks, copy: THIS_COPY } as unknown as Observer;
}

export function hooksOf(observer: Observer | undefined): ObserverHooks | undefined {
  if (observer === undefined) return undefined;
  if (!hasMethods(observer, "startRequest")) throw wrongOption("observer", "an observer that hooklatch made", observer);
  assertFits("This observer", (observer as { copy?: Copy }).copy);
  return observer as unknown as ObserverHooks;
}

// What the receiver needs of an inbox. The inbox's own package implements it.
import type { Background } from "../claims/store-call.js";
import type { Delivery } from "../delivery/delivery.js";
import type { TypedEvent } from "../delivery/event-types.js";
import type { RequestHead } from "../http/request.js";
import type { Logger } from "../observe/log.js";
import type { Observer } from "../observe/observer.js";
import type { Copy } from "../util/copies.js";
import type { AgeCheck } from "../verification/authenticate.js";
import type { Acknowledged, Provider, Scheme } from "../verification/scheme.js";

export const INTAKE: unique symbol = Symbol.for("hooklatch.intake");

/** An inbox, as the `inbox` option takes it. */
export interface HasIntake<Events extends TypedEvent = TypedEvent> {
  readonly [INTAKE]: Intake<Events>;
}

export interface Receipt {
  readonly delivery: Delivery;
  readonly url: string;
  /** What links a later try's span to this request's. */
  readonly traceContext: string | undefined;
  readonly limitMs: number;
  readonly background: Background;
}

export interface RefusedRequest {
  readonly code: "invalid_signature" | "stale_timestamp";
  readonly tenant: string | undefined;
  readonly scheme: Scheme;
  readonly head: RequestHead;
  readonly body: Uint8Array;
  /** The endpoint's own clock and tolerance, by which the request's age is judged if it is verified again. */
  readonly age: AgeCheck;
}

export interface Intake<Events extends TypedEvent = TypedEvent> {
  readonly copy: Copy;
  /** This is `attachInbox`. It comes with the inbox, so that an app without one does not bundle it. */
  attach(intake: Intake, endpointOptions: object): unknown;
  readonly name: string;
  readonly provider: Provider<Events>;
  readonly retentionMs: number;
  /** The largest body that its database can hold, if that is less than a sender may send. */
  readonly maxBodyBytes: number | undefined;
  readonly observer: Observer | undefined;
  readonly logger: Logger | undefined;
  /** Resolves once the delivery is committed, known already or ignored. Throws `store_unavailable` by `limitMs`. */
  store(receipt: Receipt): Promise<Acknowledged>;
  /** Present if the inbox has `keepRefused`. It works in the background. */
  readonly keepRefused: ((request: RefusedRequest, background: Background) => void) | undefined;
}

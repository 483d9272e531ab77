// What the receiver needs of an inbox. The inbox's own package implements it.

import type { Background } from "../claims/store-call.js";
import type { Delivery } from "../delivery/delivery.js";
import type { ErrorCode } from "../delivery/errors.js";
import type { TypedEvent } from "../delivery/event-types.js";
import type { RequestHead } from "../http/request.js";
import type { Logger } from "../observe/log.js";
import type { Observer } from "../observe/observer.js";
import type { Store } from "../stores/store.js";
import type { Copy } from "../util/copies.js";
import type { WorkInProgress } from "../util/work-in-progress.js";
import type { AgeCheck } from "../verification/authenticate.js";
import type { Acknowledged, Provider, Scheme } from "../verification/scheme.js";
import type { Secret } from "../verification/signing/secrets.js";

export const INTAKE: unique symbol = Symbol.for("hooklatch.intake");

/** An inbox, as the `inbox` option takes it. */
export interface HasIntake<Events extends TypedEvent = TypedEvent> {
  readonly [INTAKE]: Intake<Events>;
}

export interface Receipt {
  /** One for each item of the request. They are stored in one commit. */
  readonly deliveries: readonly Delivery[];
  readonly url: string;
  /** What links a later try's span to this request's. */
  readonly traceContext: string | undefined;
  /** The endpoint's, which is also how far ahead an event's own time may be. */
  readonly toleranceMs: number;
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
  attach(intakes: readonly [Intake, ...Intake[]], endpointOptions: object): unknown;
  /** Tells the inbox of a new endpoint, and of its `store` option. */
  noteEndpoint(store: unknown): void;
  readonly name: string;
  readonly provider: Provider<Events>;
  readonly retentionMs: number;
  /** The largest body that its database can hold, if that is less than a sender may send. */
  readonly maxBodyBytes: number | undefined;
  readonly observer: Observer | undefined;
  readonly logger: Logger | undefined;
  /** Resolves once each delivery is committed, known already or ignored. Throws `store_unavailable` by `limitMs`. */
  store(receipt: Receipt): Promise<Acknowledged>;
  /** Counts a refusal for `health()`, in the background. */
  countRefusal: CountRefusal;
  /** The receipts that `close()` waits for. */
  readonly inProgress: WorkInProgress;
  /** Present if the inbox keeps refused requests. It works in the background. `hadStore` says whether the endpoint has a `store`. */
  readonly keepRefused: ((request: RefusedRequest, background: Background, hadStore: boolean) => void) | undefined;
  /** Present if the inbox keeps refused requests. It has them readmitted as this list learns their secrets. */
  readonly followTenants: ((source: TenantSource) => TenantFollower) | undefined;
  /** Whether the user has asked for `keepRefused`, which is otherwise left off at an endpoint where it cannot work. */
  readonly mustKeepRefused: boolean;
  /** Present if the inbox has a spool. */
  readonly spool: IntakeSpool | undefined;
}

export type CountRefusal = (
  tenant: string | undefined,
  code: ErrorCode | "unknown_tenant",
  background: Background,
) => void;

export type KeepRefused = (request: RefusedRequest, background: Background) => void;

/** What an endpoint's inboxes do about the requests that it refuses. */
export interface Keeping {
  readonly keepRefused?: KeepRefused | undefined;
  readonly followTenants?: ((source: TenantSource) => readonly TenantFollower[]) | undefined;
}

export interface ListedTenant {
  readonly secret: Secret;
  readonly provider: Provider | undefined;
  /** Whether its rows contradict each other, so that none of its requests is accepted. */
  readonly isAmbiguous: boolean;
  /** Whether a request that failed with what an earlier list said of this tenant could pass. */
  mayVerifyMoreThan(before: ListedTenant | undefined): boolean;
}

/** What an inbox needs of `tenants()`. */
export interface TenantSource {
  /** The last good list. Each load gives another object. */
  readonly current: ReadonlyMap<string, ListedTenant> | undefined;
  /** Waits for a load that begins after now, and rejects if that fails or hangs. */
  reload(background: Background): Promise<void>;
  /** The listener is called after each good load, for as long as something else holds on to it. */
  onLoad(listener: () => void): void;
}

/** An inbox's side of one list of tenants. It works in the background. */
export interface TenantFollower {
  /** Readmits what it can, if the list has been loaded since it last looked. */
  look(background: Background): void;
  /** Says that a request has been kept for want of a fresh list. It asks for one until it gets one. */
  catchUp(background: Background): void;
  /** Waits for the readmitting that is under way. It never rejects. */
  drain(): Promise<void>;
}

/** What an endpoint needs of a spool, mostly for a `store` that is away together with the inbox's database. */
export interface IntakeSpool {
  /** Whether new deliveries go to the spool without a try of the database. */
  isInUse(): boolean;
  /** Commits deliveries that the endpoint's `store` is asked about only when they are moved. `outage` is how that store has failed. */
  storeUnchecked(receipt: Receipt, outage: unknown): Promise<Acknowledged>;
  /** Tells it which store a `store` function has given for a tenant. */
  noteStore(tenant: string | undefined, store: Store): void;
  /** Logs how many deliveries are still in the file, if any are. It never rejects. */
  logLeftRows(): Promise<void>;
}

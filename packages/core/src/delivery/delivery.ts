import { assertFits, type Copy, THIS_COPY } from "../util/copies.js";
import type { TypedEvent } from "./event-types.js";

interface DeliveryFields {
  /** The provider's name. */
  readonly provider: string;
  readonly tenant: string | undefined;
  /** What the delivery is deduplicated on. Undefined where the sender gives nothing safe. */
  readonly id: string | undefined;
  /** The store's key for it. Undefined without an id. */
  readonly key: string | undefined;
  /** The signed bytes. */
  readonly rawBody: Uint8Array;
  /** The signed time, in epoch milliseconds. */
  readonly signedAt: number | undefined;
  /** The sender's attempt number. It is not signed: use it for logs only. */
  readonly attempt: number | undefined;
  /** Which secret matched, to see when a rotation is over. */
  readonly secretIndex: number;
  /** Aborts when another request may be let in to handle this id: the claim was lost or freed, or `maxHandlerMs` passed. */
  readonly signal: AbortSignal;
}

/** A genuine request. Testing `type` narrows `event`. */
export type Delivery<Events extends TypedEvent = TypedEvent> = DeliveryFields & Events;

/** What a request says, once its signature and its age have been checked. `id` is by the provider's rule. */
export interface VerifiedEvent extends Omit<Delivery, "provider" | "tenant" | "key" | "signal"> {
  /** Only some senders' events have these. */
  readonly items?: readonly unknown[] | undefined;
}

/** Where a delivery arrived, and what it is deduplicated on there. */
export type DeliveryIdentity = Pick<Delivery, "provider" | "tenant" | "id" | "key">;

/** Whether a write that hooklatch made in the user's transaction can be read from outside that transaction. */
export type CommitCheck = () => Promise<boolean>;

/** What `completeIn`, the queue helpers and the run need to know of a delivery, and its user does not. */
export class DeliveryContext {
  readonly copy: Copy = THIS_COPY;
  /** Set when `completeIn` has found the id marked. It asks that store whether the mark has outlasted its transaction. */
  confirmMark: (() => Promise<boolean>) | undefined;
  /** The writes that must have committed before a 2xx is sent, each under the words that name it in a message. */
  commitChecks: Map<string, CommitCheck> | undefined;
  #controller: AbortController | undefined;

  constructor(
    /** How long the endpoint keeps the id. */
    readonly retentionMs: number,
    /** When the sender stops waiting, on `performance.now()`'s clock. */
    readonly senderLeavesAt = Infinity,
  ) {}

  /** A later check of the same write replaces the earlier one, since a handler may try its transaction again. */
  expectCommit(write: string, check: CommitCheck): void {
    this.commitChecks ??= new Map();
    this.commitChecks.set(write, check);
  }

  /** Made on first use, since few handlers read the signal. Making it always was measured to slow `verify` by 21% at 1 kB. */
  get controller(): AbortController {
    this.#controller ??= new AbortController();
    return this.#controller;
  }
}

const CONTEXT: unique symbol = Symbol.for("hooklatch.context");

/**
 * For a request with several items, the keys of those that the handler is given, which `completeIn` marks. Unlike the context, they are
 * also in a user's copy of the delivery.
 */
export const ITEM_KEYS: unique symbol = Symbol.for("hooklatch.itemKeys");

export class VerifiedDelivery implements Delivery {
  readonly provider: string;
  readonly tenant: string | undefined;
  readonly id: string | undefined;
  readonly key: string | undefined;
  readonly type: string;
  readonly event: unknown;
  readonly rawBody: Uint8Array;
  readonly signedAt: number | undefined;
  readonly attempt: number | undefined;
  readonly secretIndex: number;
  declare readonly items?: readonly unknown[];
  readonly #context: DeliveryContext;

  constructor(identity: DeliveryIdentity, verified: VerifiedEvent, context: DeliveryContext) {
    this.provider = identity.provider;
    this.tenant = identity.tenant;
    this.id = identity.id;
    this.key = identity.key;
    this.type = verified.type;
    this.event = verified.event;
    this.rawBody = verified.rawBody;
    this.signedAt = verified.signedAt;
    this.attempt = verified.attempt;
    this.secretIndex = verified.secretIndex;
    if (verified.items) this.items = verified.items;
    this.#context = context;
  }

  get signal(): AbortSignal {
    return this.#context.controller.signal;
  }

  /** As a getter, it is left out of logs and of a user's copy of the delivery. */
  get [CONTEXT](): DeliveryContext | undefined {
    return #context in this ? this.#context : undefined;
  }
}

/** A user's own copy of a delivery has lost its context, so its id is kept for good and it has no deadline. */
export function contextOf(delivery: object): DeliveryContext {
  const context = (delivery as Partial<VerifiedDelivery>)[CONTEXT] ?? new DeliveryContext(Infinity);
  assertFits("This delivery", context.copy);
  return context;
}

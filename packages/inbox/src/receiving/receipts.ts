// Stores a request's delivery: in the database or, while that is away, in the spool.

import { WebhookError } from "@hooklatch/core";
import {
  Backoff,
  type Batcher,
  duration,
  isBusy,
  type Receipt,
  SPOOL_AFTER_MS,
  sentenceOf,
  sleep,
  within,
} from "@hooklatch/core/internal/inbox";
import { batchesOf } from "../shared/batches.js";
import type { InboxContext } from "../shared/context.js";
import { type NewEvent, OtherSenderError } from "../storage/values.js";
import { toNewEvent } from "./new-event.js";
import type { Spool } from "./spool.js";
import { eventStorer } from "./store-events.js";

/** In an outage the database is tried this often, however many receipts wait. Each try costs it a new connection. */
const SHARED_REST_MS = 200;

const ADVICE_ON_SILENCE = {
  postgres: "Check that it is up, and that its pool has a free connection.",
  sqlite: "Look for another process or connection with a long transaction.",
};

export interface Written {
  readonly isNew: boolean;
  readonly isSpooled: boolean;
}

function refusal(before: string, cause: unknown): WebhookError {
  const message = `${before}The inbox could not store the delivery: ${sentenceOf(cause)}`;
  return new WebhookError("store_unavailable", message, { cause });
}

export class ReceiptWriter {
  readonly #context: InboxContext;
  readonly #spool: Spool | undefined;
  readonly #batches: Batcher<NewEvent, boolean>;
  /** On `performance.now()`'s clock. */
  #restUntil = 0;

  constructor(context: InboxContext, spool: Spool | undefined) {
    this.#context = context;
    this.#spool = spool;
    this.#batches = batchesOf<NewEvent, boolean>(context.storage, eventStorer(context), {
      enough: context.storage.receiptsPerBatch,
      bytesOf: ({ body }) => body.length,
    });
  }

  /** Resolves once the delivery is committed somewhere. Throws `store_unavailable` by the receipt's `limitMs`. */
  async write(receipt: Receipt): Promise<Written> {
    const event = await toNewEvent(this.#context, receipt);
    const spool = this.#spool;
    const giveUpAt = performance.now() + receipt.limitMs;
    if (!spool) return this.#keepTrying(event, giveUpAt);

    if (spool.lastingFault) throw refusal("", spool.lastingFault);
    const receivedAt = Date.now();
    let outage: unknown;
    if (spool.isAlmostEmpty) await spool.untilEmpty(receipt.limitMs / 4);
    if (!spool.hasWaiting()) {
      const limitMs = Math.min(SPOOL_AFTER_MS, receipt.limitMs / 2);
      try {
        const written = await this.#tryOnce(event, limitMs);
        if (written) return written;
        outage = `It has not answered in ${duration(limitMs)}.`;
      } catch (error) {
        if (error instanceof OtherSenderError) throw refusal("", error);
        outage = error;
      }
    }
    const addToSpool = async (): Promise<Written> => ({
      isNew: await spool.add({ ...event, receivedAt }, outage),
      isSpooled: true,
    });
    return addToSpool().catch((fault) => this.#keepTryingBoth(event, giveUpAt, addToSpool, fault));
  }

  /** Commits to the spool a delivery that the endpoint's `store` has not been asked about, and says whether it was new there. */
  async writeUnchecked(receipt: Receipt, spool: Spool, outage: unknown): Promise<boolean> {
    const event = await toNewEvent(this.#context, receipt);
    return spool.add({ ...event, receivedAt: Date.now(), storeKey: receipt.delivery.key }, outage);
  }

  /** A spool that is full or broken must not make things worse than having none. One that is locked may yet become free. */
  async #keepTryingBoth(
    event: NewEvent,
    giveUpAt: number,
    addToSpool: () => Promise<Written>,
    fault: unknown,
  ): Promise<Written> {
    let isOver = false;
    const before = `The spool could not take the delivery: ${sentenceOf(fault)} `;
    const inDatabase = this.#keepTrying(event, giveUpAt, before, () => isOver);
    const whileLocked = (error: unknown): Promise<Written> =>
      isBusy(error) && !isOver ? addToSpool().catch(whileLocked) : inDatabase;
    const inSpool = whileLocked(fault);
    try {
      return await Promise.race([inDatabase, inSpool]);
    } catch {
      // The last call to the spool decides, or a delivery that was refused could be stored after all.
      return inSpool;
    } finally {
      isOver = true;
    }
  }

  /** Gives undefined if the database is silent for that long. The write may still land. */
  async #tryOnce(event: NewEvent, limitMs: number): Promise<Written | undefined> {
    const ticket = this.#batches.add(event);
    const answer = await within(limitMs, ticket.result);
    if (answer.kind === "ok") return { isNew: answer.value, isSpooled: false };
    ticket.withdraw();
    return undefined;
  }

  /** Tries the database for as long as the sender will wait. `before` starts the message of a refusal. */
  async #keepTrying(event: NewEvent, giveUpAt: number, before = "", isOver = (): boolean => false): Promise<Written> {
    const limitMs = giveUpAt - performance.now();
    let lastCause: unknown;
    const backoff = new Backoff(10, 1000);
    for (;;) {
      const delayMs = backoff.next();
      const restMs = Math.min(this.#restUntil, giveUpAt - SHARED_REST_MS) - performance.now();
      if (restMs > 0) await sleep(restMs);
      try {
        const written = await this.#tryOnce(event, giveUpAt - performance.now());
        if (written) return written;
        break;
      } catch (cause) {
        lastCause = cause;
        // One failure may be one broken connection. After more, every receipt waits, and they try again in one batch.
        if (delayMs > 40 && performance.now() >= this.#restUntil && !this.#context.storage.isDataError(cause))
          this.#restUntil = performance.now() + SHARED_REST_MS;
        const isFinal = cause instanceof OtherSenderError;
        if (isFinal || isOver() || performance.now() + 2 * delayMs >= giveUpAt) throw refusal(before, cause);
        await sleep(delayMs);
      }
    }
    // The last try was most likely cut short while it waited for the same lock.
    if (lastCause !== undefined && isBusy(lastCause)) throw refusal(before, lastCause);
    throw new WebhookError(
      "store_unavailable",
      `${before}The inbox's database has not stored the delivery in ${duration(limitMs)}. ${ADVICE_ON_SILENCE[this.#context.storage.dialect]}`,
    );
  }
}

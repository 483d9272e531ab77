// Stores a request's events in one commit: in the database or, while that is away, in the spool.

import { WebhookError } from "@hooklatch/core";
import {
  Backoff,
  type Batcher,
  duration,
  isBusy,
  SPOOL_AFTER_MS,
  sentenceOf,
  sleep,
  within,
} from "@hooklatch/core/internal/inbox";
import { batchesOf } from "../shared/batches.js";
import type { InboxContext } from "../shared/context.js";
import { type NewEvent, OtherSenderError } from "../storage/values.js";
import type { Spool } from "./spool.js";
import { bytesOf, eventStorer, inGroups } from "./store-events.js";

/** In an outage the database is tried this often, however many receipts wait. Each try costs it a new connection. */
const SHARED_REST_MS = 200;

const ADVICE_ON_SILENCE = {
  postgres: "Check that it is up, and that its pool has a free connection.",
  sqlite: "Look for another process or connection with a long transaction.",
};

export interface Written {
  /** For each event, whether it was new. */
  readonly areNew: boolean[];
  readonly isSpooled: boolean;
}

function refusal(before: string, cause: unknown): WebhookError {
  const message = `${before}The inbox could not store the delivery: ${sentenceOf(cause)}`;
  return new WebhookError("store_unavailable", message, { cause });
}

export class ReceiptWriter {
  readonly #context: InboxContext;
  readonly #spool: Spool | undefined;
  readonly #batches: Batcher<readonly NewEvent[], boolean[]>;
  /** On `performance.now()`'s clock. */
  #restUntil = 0;

  constructor(context: InboxContext, spool: Spool | undefined) {
    this.#context = context;
    this.#spool = spool;
    this.#batches = batchesOf(context.storage, inGroups(eventStorer(context)), {
      enough: context.storage.receiptsPerBatch,
      bytesOf,
    });
  }

  /** Resolves once the events are committed somewhere. Throws `store_unavailable` within `withinMs`. */
  async write(events: readonly NewEvent[], withinMs: number): Promise<Written> {
    const spool = this.#spool;
    const giveUpAt = performance.now() + withinMs;
    if (!spool) return this.#keepTrying(events, giveUpAt);

    if (spool.lastingFault) throw refusal("", spool.lastingFault);
    const receivedAt = Date.now();
    let outage: unknown;
    if (spool.isAlmostEmpty) await spool.untilEmpty(withinMs / 4);
    if (!spool.hasWaiting()) {
      const limitMs = Math.min(SPOOL_AFTER_MS, withinMs / 2);
      try {
        const written = await this.#tryOnce(events, limitMs);
        if (written) return written;
        outage = `It has not answered in ${duration(limitMs)}.`;
      } catch (error) {
        if (error instanceof OtherSenderError) throw refusal("", error);
        outage = error;
      }
    }
    const addToSpool = async (): Promise<Written> => ({
      areNew: await spool.add(
        events.map((event) => ({ ...event, receivedAt })),
        outage,
      ),
      isSpooled: true,
    });
    return addToSpool().catch((fault) => this.#keepTryingBoth(events, giveUpAt, addToSpool, fault));
  }

  /** A spool that is full or broken must not make things worse than having none. One that is locked may yet become free. */
  async #keepTryingBoth(
    events: readonly NewEvent[],
    giveUpAt: number,
    addToSpool: () => Promise<Written>,
    fault: unknown,
  ): Promise<Written> {
    let isOver = false;
    const before = `The spool could not take the delivery: ${sentenceOf(fault)} `;
    const inDatabase = this.#keepTrying(events, giveUpAt, before, () => isOver);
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
  async #tryOnce(events: readonly NewEvent[], limitMs: number): Promise<Written | undefined> {
    const ticket = this.#batches.add(events);
    const answer = await within(limitMs, ticket.result);
    if (answer.kind === "ok") return { areNew: answer.value, isSpooled: false };
    ticket.withdraw();
    return undefined;
  }

  /** Tries the database for as long as the sender will wait. `before` starts the message of a refusal. */
  async #keepTrying(
    events: readonly NewEvent[],
    giveUpAt: number,
    before = "",
    isOver = (): boolean => false,
  ): Promise<Written> {
    const limitMs = giveUpAt - performance.now();
    let lastCause: unknown;
    const backoff = new Backoff(10, 1000);
    for (;;) {
      const delayMs = backoff.next();
      const restMs = Math.min(this.#restUntil, giveUpAt - SHARED_REST_MS) - performance.now();
      if (restMs > 0) await sleep(restMs);
      try {
        const written = await this.#tryOnce(events, giveUpAt - performance.now());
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
    const silence = `${before}The inbox's database has not stored the delivery in ${duration(limitMs)}. ${ADVICE_ON_SILENCE[this.#context.storage.dialect]}`;
    if (lastCause === undefined) throw new WebhookError("store_unavailable", silence);
    const message = `${silence} The try before the last failed: ${sentenceOf(lastCause)}`;
    throw new WebhookError("store_unavailable", message, { cause: lastCause });
  }
}

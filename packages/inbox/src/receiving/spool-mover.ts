// Moves a spool's rows to Postgres, oldest first. A row is deleted only after Postgres has committed it. It has the key that
// Postgres was first offered, so moving it twice, as after a crash or from two processes, stores it once.
import {
  backgroundTimer,
  RESEND_AFTER_MS,
  sentenceOf,
  TRANSFER_MS_PER_BYTE,
  within,
} from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
import type { SpoolFile } from "../storage/storage.js";
import type { SpooledEvent } from "../storage/values.js";
import { bytesOf, eventStorer, type StoreEvents } from "./store-events.js";

const ROWS_PER_STEP = 200;

export type MoveStep =
  | { readonly kind: "empty" }
  | { readonly kind: "moved"; readonly hasMore: boolean }
  | { readonly kind: "outage" | "fileFault"; readonly error: unknown };

export class SpoolMover {
  readonly #context: InboxContext;
  readonly #file: SpoolFile;
  readonly #store: StoreEvents;
  /** Every row up to this number has been moved or stepped over. A new process starts from 0, and so tries those again. */
  #after = 0;
  /** The last row that was stepped over. An empty spool starts again from there, in case its table has been made anew. */
  #steppedOver = 0;
  /** After an error in some row's data, the rows up to this number go one at a time. */
  #singlyUpTo = 0;
  /** The steps that Postgres has committed and the file still holds. On a full disk even a deletion can fail. */
  readonly #undeleted: string[][] = [];
  #moved = 0;

  constructor(context: InboxContext, file: SpoolFile) {
    this.#context = context;
    this.#file = file;
    this.#store = eventStorer(context);
  }

  hasWaiting(): boolean {
    return this.#file.hasAfter(this.#after);
  }

  /** How many rows it has moved since this was last asked. */
  takeCount(): number {
    const moved = this.#moved;
    this.#moved = 0;
    return moved;
  }

  /** It never rejects. */
  async step(): Promise<MoveStep> {
    const deleteFault = await this.#deleteMoved();
    let rows: Awaited<ReturnType<SpoolFile["readAfter"]>>;
    try {
      rows = await this.#file.readAfter(this.#after, this.#after < this.#singlyUpTo ? 1 : ROWS_PER_STEP);
    } catch (error) {
      return { kind: "fileFault", error };
    }
    const { events, hasMore } = rows;
    const last = events.at(-1);
    if (!last) {
      if (deleteFault) return deleteFault;
      [this.#after, this.#singlyUpTo] = [this.#steppedOver, 0];
      return { kind: "empty" };
    }

    try {
      await this.#storeInTime(events);
      this.#moved += events.length;
      this.#undeleted.push(events.map(({ keyHash }) => keyHash));
    } catch (error) {
      if (!this.#context.storage.isDataError(error)) return { kind: "outage", error };
      if (events.length > 1) {
        this.#singlyUpTo = last.number;
        return { kind: "moved", hasMore: true };
      }
      this.#steppedOver = last.number;
      this.#logSteppedOver(last, error);
    }
    this.#after = last.number;
    return { kind: "moved", hasMore };
  }

  async #storeInTime(events: readonly SpooledEvent[]): Promise<void> {
    const limitMs = RESEND_AFTER_MS + bytesOf(events) * TRANSFER_MS_PER_BYTE;
    const answer = await within(limitMs, this.#store(events), backgroundTimer);
    if (answer.kind === "cutShort") throw new Error("It is not answering.");
  }

  async #deleteMoved(): Promise<MoveStep | undefined> {
    try {
      for (let keyHashes = this.#undeleted[0]; keyHashes; keyHashes = this.#undeleted[0]) {
        await this.#file.remove(keyHashes);
        this.#undeleted.shift();
      }
      return undefined;
    } catch (error) {
      return { kind: "fileFault", error };
    }
  }

  #logSteppedOver({ number, tenant, id, type }: SpooledEvent, error: unknown): void {
    const text = `Postgres refuses row ${number} of the spool: ${sentenceOf(error)} The row stays in the file, and is tried again at each start. The others are moved.`;
    this.#context.log.write({ kind: "refused rows of the spool", text, fields: { tenant, id, type } });
  }
}

// What a spool knows of its own database: which place it is, and how its clock stands to this process's.

import { backgroundTimer, sleep } from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
import { inTime } from "../shared/in-time.js";
import { nextTurn } from "../shared/next-turn.js";
import type { Destination, Place, Sighting, SpoolFile } from "../storage/spool-file.js";
import { type Self, SHOW_LIFE_MS } from "./spool-owners.js";

/** A look that has failed is not repeated for the sake of `learn` until this long after. */
const LEARN_AGAIN_MS = 1000;

export class SpoolPlace {
  readonly #context: InboxContext;
  readonly #file: SpoolFile;
  readonly #destination: Destination;
  #place: Place | undefined;
  /** The place that the file has on record for this writer, as JSON. */
  #announced: string | undefined;
  #clockAheadMs = 0;
  #clockAheadAtLeastMs = 0;
  /** On `performance.now()`'s clock. */
  #learnAgainAt = 0;
  #askedToLearn = 0;
  /** Stands for the loop that shows signs of life, while there is one. */
  #showingLife: object | undefined;

  constructor(context: InboxContext, file: SpoolFile, destination: Destination) {
    this.#context = context;
    this.#file = file;
    this.#destination = destination;
  }

  /** Undefined until this process has reached its database. */
  get self(): Self | undefined {
    return this.#place && { ...this.#file.self, place: this.#place };
  }

  /** Finds the place in the background if it is not known, so that the rows of a later outage name it. */
  learn(): void {
    if (this.#place || performance.now() < this.#learnAgainAt) return;
    if (++this.#askedToLearn === 1) void this.#learn();
  }

  /** A call that comes during a look gets another, since its receipt may have had the tables made meanwhile. */
  async #learn(): Promise<void> {
    try {
      for (let served = 0; !this.#place && served < this.#askedToLearn; ) {
        await nextTurn();
        served = this.#askedToLearn;
        const sighting = await inTime(this.#destination.look());
        if (sighting) await this.#take(sighting);
      }
    } catch {
      // The mover looks again, and logs what it finds, once there is something to move.
      this.#learnAgainAt = performance.now() + LEARN_AGAIN_MS;
    }
    this.#askedToLearn = 0;
  }

  /** Asks the database afresh, and rejects if it fails. */
  async locate(): Promise<Self> {
    let sighting = await inTime(this.#destination.look());
    if (!sighting) {
      // An empty batch has the tables made, as any first use does.
      await inTime(this.#context.storage.insertEvents([]));
      sighting = await inTime(this.#destination.look());
    }
    if (!sighting) throw new Error("The inbox's tables do not exist.");
    await this.#take(sighting);
    return { ...this.#file.self, place: sighting.place };
  }

  /**
   * Gives a time of this process's on the database's clock, by which events that go straight there are ordered. It is never
   * in that clock's future, or one of those could overtake the spooled event.
   */
  toDatabaseTime(time: number): number {
    return Math.min(time + this.#clockAheadMs, Date.now() + this.#clockAheadAtLeastMs);
  }

  /** Until the place is known, this keeps other writers from taking this one's rows for those of a process that has ended. */
  startShowingLife(): void {
    if (!this.#place && !this.#showingLife) void this.#showLife();
  }

  stopShowingLife(): void {
    this.#showingLife = undefined;
  }

  async #showLife(): Promise<void> {
    const loop = {};
    this.#showingLife = loop;
    while (this.#showingLife === loop && !this.#place && !this.#file.isClosed()) {
      await this.#file.announce(undefined).catch(() => {});
      await sleep(SHOW_LIFE_MS, backgroundTimer);
    }
  }

  async #take({ place, clockAhead: { atLeastMs, atMostMs } }: Sighting): Promise<void> {
    this.#place = place;
    this.#clockAheadAtLeastMs = atLeastMs;
    // The last estimate stays while it can be right, so that the noise of measuring does not reorder two steps' events.
    if (this.#clockAheadMs < atLeastMs || this.#clockAheadMs > atMostMs)
      this.#clockAheadMs = Math.round((atLeastMs + atMostMs) / 2);
    if (this.#announced === JSON.stringify(place)) return;
    try {
      await this.#file.announce(place);
      this.#announced = JSON.stringify(place);
    } catch {
      // On a full disk the rows must still be moved, which is what makes room. The next row that is added records the place.
    }
  }
}

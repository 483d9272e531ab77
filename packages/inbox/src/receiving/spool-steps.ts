// Chooses how much the spool's next step carries.
import { MAX_BATCH_BYTES } from "@hooklatch/core/internal/inbox";

const MAX_ROWS = 200;
/** A step that has failed is cut to this share of its bytes. It doubles again after each step that takes less than `QUICK_MS`. */
const SHRINK_TO = 1 / 4;
const QUICK_MS = 250;
/** A row of this size that times out this often by itself is stepped over. A smaller one would not be slow for its size. */
const SLOW_ROW = { bytes: 2 ** 16, timeouts: 3 };

export class StepSize {
  #maxBytes = MAX_BATCH_BYTES;
  /** After an error in some row's data, this many rows go one at a time. */
  #singly = 0;
  #timeoutsAlone = 0;

  get limits(): { maxRows: number; maxBytes: number } {
    return { maxRows: this.#singly > 0 ? 1 : MAX_ROWS, maxBytes: this.#maxBytes };
  }

  passed(tookMs: number): void {
    this.#singly = Math.max(0, this.#singly - 1);
    this.#timeoutsAlone = 0;
    if (tookMs < QUICK_MS) this.#maxBytes = Math.min(this.#maxBytes * 2, MAX_BATCH_BYTES);
  }

  /** A pool's own time limit takes no account of a statement's size, so on a slow link only a smaller one gets through. */
  shrinkBelow(bytes: number): void {
    this.#maxBytes = Math.max(1, bytes * SHRINK_TO);
  }

  goSingly(rows: number): void {
    this.#singly = rows;
  }

  /** Counts a timeout of a step of one row, and says whether that row may be too large ever to get through. */
  isHopelessAfterTimeout(bytes: number): boolean {
    return bytes >= SLOW_ROW.bytes && ++this.#timeoutsAlone >= SLOW_ROW.timeouts;
  }
}

import { onWorkers } from "./runtime.js";

/**
 * Cloudflare Workers can cancel a request, which then never returns its share, so there a share this old no longer counts.
 * Elsewhere its bytes are still held, and forgetting them would let a long stall fill the memory.
 */
const FORGET_AFTER_MS = 60_000;

interface Share {
  readonly bytes: number;
  readonly takenAt: number;
}

/** Limits how many bytes are held at once. A share that is larger than the whole budget gets it alone. */
export class ByteBudget {
  readonly #maxBytes: number;
  /** Oldest first. */
  readonly #shares = new Set<Share>();
  #usedBytes = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  /** Gives the function that returns the share, or `undefined` if there is no room for it. */
  take(bytes: number): (() => void) | undefined {
    if (onWorkers && !this.#hasRoomFor(bytes)) this.#forgetOld();
    if (!this.#hasRoomFor(bytes)) return undefined;
    const share = { bytes, takenAt: performance.now() };
    this.#shares.add(share);
    this.#usedBytes += bytes;
    return () => this.#return(share);
  }

  #hasRoomFor(bytes: number): boolean {
    return this.#usedBytes === 0 || this.#usedBytes + bytes <= this.#maxBytes;
  }

  #forgetOld(): void {
    for (const oldest of this.#shares) {
      if (performance.now() - oldest.takenAt < FORGET_AFTER_MS) return;
      this.#return(oldest);
    }
  }

  #return(share: Share): void {
    if (this.#shares.delete(share)) this.#usedBytes -= share.bytes;
  }
}

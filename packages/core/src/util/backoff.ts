/** The waits between the tries of something that keeps failing. Each is twice the last, up to a limit. */
export class Backoff {
  readonly #mostMs: number;
  #nextMs: number;

  constructor(firstMs: number, mostMs: number) {
    this.#nextMs = firstMs;
    this.#mostMs = mostMs;
  }

  next(): number {
    const waitMs = this.#nextMs;
    this.#nextMs = Math.min(waitMs * 2, this.#mostMs);
    return waitMs;
  }
}

const MAX_BLOCK_BYTES = 65_536;

/**
 * Collects a body as it arrives. Each chunk costs some hundred bytes whatever its size, and the sender chooses the sizes, so
 * chunks are copied into blocks. A block is made only for bytes that have come, never for a length that was declared.
 */
export class Chunks {
  length = 0;
  readonly #blocks: Uint8Array[] = [];
  /** How many bytes at the end of the last block are unused. */
  #room = 0;

  add(chunk: Uint8Array): void {
    const last = this.#blocks.at(-1);
    this.length += chunk.length;
    // Most bodies come in one chunk, which is kept as it is.
    if (!last) return void this.#blocks.push(chunk);
    const fitting = Math.min(this.#room, chunk.length);
    last.set(fitting < chunk.length ? chunk.subarray(0, fitting) : chunk, last.length - this.#room);
    this.#room -= fitting;
    const left = chunk.length - fitting;
    if (left === 0) return;
    const block = new Uint8Array(Math.max(left, Math.min(this.length >> 1, MAX_BLOCK_BYTES)));
    block.set(chunk.subarray(fitting));
    this.#blocks.push(block);
    this.#room = block.length - left;
  }

  /** Gives the body in pieces, and lets go of them. */
  take(): Uint8Array[] {
    const pieces = this.#blocks.splice(0);
    const last = pieces.pop();
    return last ? [...pieces, this.#room ? last.subarray(0, -this.#room) : last] : [];
  }
}

import type { Logger } from "../observe/log.js";
import type { Awaitable } from "../util/awaitable.js";
import { BODY_LIMIT_MS } from "../util/limits.js";
import { keptBody, tooLarge, unfinished } from "./body.js";
import { Chunks } from "./chunks.js";
import type { Incoming } from "./request.js";

// Node's types, as far as they are used: the core does not depend on them.
export interface NodeStream {
  readonly readableEnded: boolean;
  readonly readableDidRead: boolean;
  readonly readableEncoding: string | null;
  readonly destroyed: boolean;
  on(event: string, listener: (chunk: Uint8Array) => void): unknown;
  resume(): unknown;
}

export interface NodeRequest {
  readonly method?: string | undefined;
  readonly url?: string | undefined;
  readonly originalUrl?: string;
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
}

export interface NodeSource {
  readonly request: NodeRequest;
  readonly stream: NodeStream;
  /** What holds the bytes if the stream has been read. */
  kept(): unknown;
  /** How to let the guard read the body first. */
  readonly fix: string;
  readonly logger?: Logger | undefined;
}

declare const Buffer: { concat(chunks: Uint8Array[]): Uint8Array };

export class NodeIncoming implements Incoming {
  readonly method: string;
  readonly logger: Logger | undefined;
  readonly #headers: NodeRequest["headers"];
  readonly #source: NodeSource;

  constructor(source: NodeSource) {
    this.#source = source;
    this.#headers = source.request.headers;
    this.logger = source.logger;
    this.method = source.request.method ?? "";
  }

  get url(): string {
    return this.#source.request.originalUrl ?? this.#source.request.url ?? "";
  }

  header(name: string): string | undefined {
    return this.#headers[name]?.toString();
  }

  readBody(limit: number): Awaitable<Uint8Array> {
    const { stream, fix } = this.#source;
    // Only the stream can tell: Express 4 sets `body` without reading, and serverless-http sets `complete` early.
    if (stream.readableEnded || stream.readableDidRead || stream.readableEncoding) {
      return keptBody(this.#source.kept(), this, limit, fix);
    }
    if (stream.destroyed) throw unfinished();
    return readStream(stream, limit);
  }
}

/** Past the limit the rest is thrown away as it comes, so that the sender gets to read the refusal. */
function readStream(stream: NodeStream, limit: number): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    let chunks: Chunks | undefined = new Chunks();
    const stop = (refusal: (limit: number) => Error): void => {
      if (!chunks) return;
      chunks = undefined;
      clearTimeout(timer);
      reject(refusal(limit));
    };
    const cutOff = (): void => stop(unfinished);
    const timer = setTimeout(cutOff, BODY_LIMIT_MS);

    stream.on("data", (chunk) => {
      if (chunks && chunks.length + chunk.length > limit) stop(tooLarge);
      chunks?.add(chunk);
    });
    stream.on("end", () => {
      if (!chunks) return;
      clearTimeout(timer);
      const pieces = chunks.take();
      resolve(pieces.length === 1 ? (pieces[0] as Uint8Array) : Buffer.concat(pieces));
      chunks = undefined;
    });
    stream.on("error", cutOff);
    stream.on("close", cutOff);
    stream.resume();
  });
}

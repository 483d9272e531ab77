import { hasDeclaredLength, type Incoming, keptBody, onWorkers, readWebBody } from "@hooklatch/core/internal/adapters";
import type { Context } from "hono";

// Hono's own type leaves out that the entries are promises.
type BodyCache = { arrayBuffer?: Promise<ArrayBufferLike>; blob?: Promise<Blob>; text?: Promise<string> };

export function toIncoming(c: Context): Incoming {
  const { raw, bodyCache } = c.req;
  const cache = bodyCache as BodyCache;
  const incoming: Incoming = {
    method: raw.method,
    url: raw.url,
    header: (name: string) => c.req.header(name),

    async readBody(limit: number): Promise<Uint8Array> {
      if (raw.bodyUsed) {
        // The cache is read directly: asked for bytes, some versions rebuild them from parsed JSON.
        const buffer = await (cache.arrayBuffer ?? (await cache.blob)?.arrayBuffer());
        return keptBody(
          buffer ? new Uint8Array(buffer) : await cache.text,
          incoming,
          limit,
          "Put webhook() before validators and other middleware that read it.",
        );
      }
      const body = await readWebBody(raw, incoming, limit);
      cache.arrayBuffer = Promise.resolve(body.buffer);
      // Middleware that has no length to go by, such as hono/body-limit, counts the stream, which has now been read.
      if (!hasDeclaredLength(incoming) && body.length > 0) c.req.raw = withBody(raw, body);
      return body;
    },

    keepAwake: onWorkers ? waitUntilOf(c) : undefined,
  };
  return incoming;
}

function withBody(request: Request & { cf?: unknown }, body: Uint8Array): Request {
  const { url, method, headers, signal, cf } = request;
  // A stream, since bytes would be copied before they are verified.
  const stream = new ReadableStream({
    start(controller) {
      controller.enqueue(body);
      controller.close();
    },
  });
  return new Request(url, { method, headers, signal, cf, body: stream, duplex: "half" } as RequestInit);
}

function waitUntilOf(c: Context): Incoming["keepAwake"] {
  try {
    const host = c.executionCtx;
    return (work) => host.waitUntil(work.catch(() => {}));
  } catch {
    // The getter throws if the app was called without a context.
    return undefined;
  }
}

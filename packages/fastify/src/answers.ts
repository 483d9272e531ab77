import { buffer } from "node:stream/consumers";
import type { Answer } from "@hooklatch/core/internal/adapters";
import type { FastifyReply } from "fastify";

export function sendAnswer(reply: FastifyReply, { status, headers, body }: Answer): void {
  // Fastify would add a charset to text, and run it through a custom serializer. With a body, it drops a 204's type.
  reply
    .code(status)
    .headers(headers)
    .send(body ? Buffer.from(body) : undefined);
}

/**
 * Reads an answer that is a stream or a `Response` to its end, or gives `undefined` for any other. After a hang-up Fastify
 * would destroy the stream unread, and nobody would know whether it was going to succeed.
 */
export function readStreamedAnswer(reply: FastifyReply, payload: unknown): Promise<Buffer> | undefined {
  if (typeof payload !== "object" || payload === null) return undefined;
  if ("pipe" in payload || "getReader" in payload) return buffer(payload as NodeJS.ReadableStream);
  return Object.prototype.toString.call(payload) === "[object Response]"
    ? readResponse(reply, payload as Response)
    : undefined;
}

async function readResponse(reply: FastifyReply, response: Response): Promise<Buffer> {
  const body = Buffer.from(await response.arrayBuffer());
  reply.code(response.status);
  for (const [name, value] of response.headers) if (name !== "transfer-encoding") reply.header(name, value);
  return body;
}

// Fastify answers 415 to a Content-Type that it cannot read, before any parser, and has no setting for that. The header is not
// signed, so it must not refuse a genuine request. An odd one is swapped for a plain one until the parser's turn comes.
import type { FastifyRequest } from "fastify";

const PLAIN = /^[\w.+-]+\/[\w.+-]+(; ?charset=[\w-]+)?$/i;

const realTypes = new WeakMap<FastifyRequest, string>();

export function disguiseOddContentType(request: FastifyRequest): void {
  const type = request.raw.headers["content-type"];
  if (type === undefined || PLAIN.test(type)) return;
  realTypes.set(request, type);
  request.raw.headers["content-type"] = "application/octet-stream";
}

export function restoreContentType(request: FastifyRequest): void {
  const type = realTypes.get(request);
  if (type !== undefined) request.raw.headers["content-type"] = type;
}

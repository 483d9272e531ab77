import { WebhookError } from "../delivery/errors.js";
import { concat, toBytes } from "../util/bytes.js";
import { duration } from "../util/describe.js";
import { BODY_LIMIT_MS } from "../util/limits.js";
import { within } from "../util/within.js";
import { Chunks } from "./chunks.js";
import type { RequestHead } from "./request.js";

export function tooLarge(limit: number): WebhookError {
  return new WebhookError(
    "body_too_large",
    `The body is over maxBodyBytes (${limit}), so it was not verified. If it is genuine, raise that option.`,
  );
}

export function unfinished(): WebhookError {
  return new WebhookError(
    "body_timeout",
    `The upload was cut off, or took over ${duration(BODY_LIMIT_MS)}. If this is common, check the proxy in front of the app.`,
  );
}

/** The bytes that an earlier reader kept. `fix` says how to get them if it kept none. */
export function keptBody(kept: unknown, head: RequestHead, limit: number, fix: string): Uint8Array {
  const bytes = typeof kept === "string" || kept instanceof Uint8Array ? toBytes(kept) : undefined;
  // Decoding drops a byte order mark and replaces bad bytes, so text of another length is not what was signed.
  if (!bytes || (typeof kept === "string" && Number(head.header("content-length") ?? bytes.length) !== bytes.length)) {
    throw new WebhookError(
      "body_already_consumed",
      `Something read the body first and did not keep its exact bytes, so it cannot be verified. ${fix}`,
    );
  }
  if (bytes.length > limit) throw tooLarge(limit);
  return bytes;
}

/**
 * A body that is declared to be this short is left to the host to read, which was measured to double Hono's rate on Node. A
 * host may keep each chunk apart, so a longer one could be made to cost hundreds of times its size.
 */
const SHORT_BODY_BYTES = 4096;

export function hasDeclaredLength(head: RequestHead): boolean {
  return Boolean(head.header("content-length")) && !head.header("transfer-encoding");
}

/** Past the limit it stops reading, and leaves the rest to the host. */
export async function readWebBody(request: Request, head: RequestHead, limit: number): Promise<Uint8Array> {
  const chunks = new Chunks();
  let timeIsUp = false;
  const readCounting = async (): Promise<Uint8Array> => {
    const reader = request.body?.getReader();
    while (chunks.length <= limit && !timeIsUp) {
      const chunk = (await reader?.read())?.value;
      if (!chunk) break;
      chunks.add(chunk);
    }
    return concat(chunks.take());
  };
  const isShort = hasDeclaredLength(head) && Number(head.header("content-length")) <= SHORT_BODY_BYTES;
  const reading = isShort ? request.arrayBuffer().then((buffer) => new Uint8Array(buffer)) : readCounting();
  const read = await within(BODY_LIMIT_MS, reading).catch(() => undefined);
  timeIsUp = true;
  if (read?.kind !== "ok") throw unfinished();
  if (read.value.length > limit) throw tooLarge(limit);
  return read.value;
}

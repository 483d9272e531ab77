// Set-up requests that a sender does not sign.
import type { Answer } from "../http/answer.js";
import type { RequestHead } from "../http/request.js";
import type { Awaitable } from "../util/awaitable.js";
import { toText } from "../util/bytes.js";
import { MAX_PROBE_BYTES } from "../util/limits.js";

export const EMPTY_200: Answer = { status: 200, headers: {}, body: "" };

/** The body as text, if it is short enough to be looked at before it is verified. One that says it is not is left unread. */
export async function readProbeBody(
  head: RequestHead,
  readBody: () => Awaitable<Uint8Array>,
): Promise<string | undefined> {
  if (Number(head.header("content-length")) >= MAX_PROBE_BYTES || head.header("transfer-encoding")) return undefined;
  const body = await readBody();
  return body.length < MAX_PROBE_BYTES ? toText(body) : undefined;
}

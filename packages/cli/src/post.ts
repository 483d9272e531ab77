import { request as http } from "node:http";
import { request as https } from "node:https";
import { type AttemptDetails, duration, signHead } from "@hooklatch/core/internal/command";
import type { Sender } from "./senders.js";

export interface Outgoing {
  url: URL;
  method: string;
  headers: Record<string, string>;
  body: Buffer;
}

/** An answer's status and the start of its body, or why there was none. */
export interface Reply {
  status?: number;
  body?: string;
  error?: string;
  durationMs: number;
}

const SHOWN_BYTES = 2000;

/** Whether a header, named in lower case, belongs to the connection that a message came on. */
export function isConnectionHeader(name: string): boolean {
  return /^((proxy-)?connection|keep-alive|content-length|transfer-encoding|trailer|expect|upgrade|te)$/.test(name);
}

export async function signRequest(
  { scheme }: Sender,
  secret: string,
  target: URL,
  body: Buffer,
  details: AttemptDetails,
): Promise<Outgoing> {
  const { url = target, headers } = await signHead(scheme, secret, body, { ...details, url: target.href });
  return { url: new URL(url), method: "POST", body, headers };
}

/** Like the senders, it follows no redirect and takes a late answer for none. */
export function post({ url, method, headers, body }: Outgoing, timeoutMs: number): Promise<Reply> {
  const startedAt = performance.now();
  return new Promise((resolve) => {
    const request = (url.protocol === "https:" ? https : http)(url, {
      method,
      headers: { ...headers, "content-length": body.length },
      agent: false,
    });
    let status: number | undefined;
    let received = Buffer.alloc(0);
    const end = (error?: string): void => {
      clearTimeout(timer);
      request.destroy();
      const durationMs = Math.round(performance.now() - startedAt);
      resolve(status ? { status, body: received.toString("utf8", 0, SHOWN_BYTES), durationMs } : { error, durationMs });
    };
    const timer = setTimeout(
      end,
      timeoutMs,
      `The receiver did not answer within the sender's timeout of ${duration(timeoutMs)}.`,
    );
    request.on("error", (error) => end(describeFailure(error, url)));
    request.on("response", (response) => {
      status = response.statusCode;
      response.on("close", end).on("data", (chunk: Buffer) => {
        received = Buffer.concat([received, chunk]);
        if (received.length >= SHOWN_BYTES) end();
      });
    });
    request.end(body);
  });
}

export function describeFailure({ code, message }: NodeJS.ErrnoException, url: URL): string {
  if (code === "ECONNREFUSED") return `${url.host} refused the connection. Is the receiver running?`;
  if (code === "ECONNRESET" || code === "EPIPE") return `${url.host} closed the connection without answering.`;
  if (code === "ENOTFOUND" || code === "EAI_AGAIN") return `The name ${url.hostname} was not found.`;
  if (code === "EPROTO") return `${url.host} does not speak HTTPS. Try http://.`;
  return `Cannot reach ${url.host}: ${message || code}.`;
}

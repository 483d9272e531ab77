// Passes a request on to the user's own receiver, and its answer back to the sender.
import { request as http, type IncomingMessage, type ServerResponse } from "node:http";
import { request as https } from "node:https";
import { pipeline } from "node:stream";
import { duration, sendAnswer } from "@hooklatch/core/internal/command";
import { describeFailure, isConnectionHeader } from "./post.js";

export interface Forwarded {
  /** What the sender was answered. */
  status: number;
  /** Why the receiver's answer did not come, or not whole. */
  error?: string;
}

export function isThisMachine({ hostname }: URL): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(hostname);
}

/** Node's list of names and values in turn, in the order and case that they came in. */
function without(rawHeaders: string[], isDropped: (name: string) => boolean): string[] {
  return rawHeaders.filter((_, index) => !isDropped((rawHeaders[index - (index % 2)] as string).toLowerCase()));
}

function headersFor(target: URL, incoming: IncomingMessage, body: Buffer): string[] {
  // Some senders sign the host. Another machine, or a certificate, needs its own name.
  const keepsHost = target.protocol === "http:" && isThisMachine(target) && incoming.headers.host !== undefined;
  const hadBody = "content-length" in incoming.headers || "transfer-encoding" in incoming.headers;
  return [
    ...(keepsHost ? [] : ["Host", target.host]),
    ...without(incoming.rawHeaders, (name) => isConnectionHeader(name) || (name === "host" && !keepsHost)),
    ...(hadBody || incoming.method === "POST" ? ["Content-Length", String(body.length)] : []),
  ];
}

/** The request brings its query and never its path, so a tunnel to `listen` opens one route of the app and not all. */
function pathFor({ pathname, search }: URL, requestUrl = ""): string {
  const start = requestUrl.indexOf("?");
  if (start < 0) return pathname + search;
  const query = requestUrl.slice(start);
  return pathname + (search && search !== query ? `${search}&${query.slice(1)}` : query);
}

/** Never rejects. With no answer from the receiver the sender gets a 5xx, so that it tries again. */
export function forward(
  target: URL,
  incoming: IncomingMessage,
  body: Buffer,
  response: ServerResponse,
  timeoutMs: number,
): Promise<Forwarded> {
  return new Promise((resolve) => {
    let timer: NodeJS.Timeout | undefined;
    const stop = new AbortController();
    const end = (result: Forwarded): void => {
      clearTimeout(timer);
      resolve(result);
      stop.abort();
    };
    const fail = (status: number, error: string): void => {
      if (stop.signal.aborted) return;
      sendAnswer(response, { status, headers: {}, body: "" });
      end({ status: response.statusCode, error });
    };
    const passBack = (answer: IncomingMessage): void => {
      const status = answer.statusCode as number;
      if (status < 200) {
        fail(502, `${target.host} answered with the status ${status}, which is not a final one.`);
        return;
      }
      const isDropped = (name: string): boolean => name !== "content-length" && isConnectionHeader(name);
      response.writeHead(status, without(answer.rawHeaders, isDropped));
      pipeline(answer, response, (error) => end({ status, ...(error && { error: "The answer was cut short." }) }));
    };
    // Neither the timer nor the socket holds the process after Ctrl-C.
    timer = setTimeout(
      fail,
      timeoutMs,
      504,
      `${target.host} did not answer within the sender's timeout of ${duration(timeoutMs)}.`,
    );
    timer.unref();
    try {
      (target.protocol === "https:" ? https : http)(target, {
        method: incoming.method,
        path: pathFor(target, incoming.url),
        headers: headersFor(target, incoming, body),
        agent: false,
        signal: stop.signal,
      })
        .on("socket", (socket) => socket.unref())
        .on("error", (error) => fail(502, describeFailure(error, target)))
        .on("response", passBack)
        .end(body);
    } catch (error) {
      fail(502, describeFailure(error as Error, target));
    }
  });
}

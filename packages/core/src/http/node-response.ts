import { toBytes } from "../util/bytes.js";
import type { Answer } from "./answer.js";

type HeaderValue = string | number | readonly string[];
type Method = (...args: never[]) => unknown;

// Node's types, as far as they are used: the core does not depend on them.
interface PipedSource {
  readonly readableEnded?: boolean;
  once(event: "close", listener: () => void): unknown;
}

export interface NodeResponse {
  statusCode: number;
  statusMessage: string;
  readonly headersSent: boolean;
  readonly destroyed?: boolean;
  getHeaders(): Record<string, HeaderValue | undefined>;
  setHeader(name: string, value: HeaderValue): unknown;
  removeHeader(name: string): void;
  on(event: "unpipe" | "pipe", listener: (source: PipedSource) => void): unknown;
  destroy: Method;
  writeHead: Method;
  write: Method;
  end: Method;
  flushHeaders?: Method;
}

/** What decides the status that an answer leaves with. The receiver's run is one. */
export interface AnswerJudge {
  readonly hasThrown: boolean;
  finish(status: number): Promise<number>;
  fail(error: unknown): unknown;
}

export interface HeldAnswer {
  /** Whether the app has written a status line or a piece of the body, which `headersSent` no longer shows. */
  hasBegun(): boolean;
}

export function sendAnswer(response: NodeResponse, { status, headers, body }: Answer): void {
  if (response.headersSent) return;
  response.statusCode = status;
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
  if (status !== 204) response.setHeader("content-length", toBytes(body).length);
  Reflect.apply(response.end, response, [body]);
}

/**
 * Holds the whole answer back until the handler has ended it and the outcome is stored.
 *
 * `end` is the one sure sign of the outcome: after a hang-up `finish` never fires, and `close` fires early. The status
 * line and early writes wait too, or a handler that failed after them would already have acknowledged the delivery.
 */
export function holdAnswer(response: NodeResponse, run: AnswerJudge, onAnswered?: () => void): HeldAnswer {
  const { writeHead, write, end, destroy } = response;
  let state: "open" | "held" | "sent" = "open";
  let head: unknown[] | undefined;
  let chunks: unknown[][] = [];
  let begunWith: string | undefined;

  /** An answer that changes course half way is the error handler's, and what was written before it is dropped. */
  const begin = (): void => {
    const course = `${run.hasThrown ? "error handler" : "handler"} ${response.statusCode}`;
    if (begunWith !== undefined && begunWith !== course) {
      head = undefined;
      chunks = [];
    }
    begunWith = course;
  };

  const send = (status: number, last: unknown[]): void => {
    state = "sent";
    try {
      response.statusCode = status;
      if (head) Reflect.apply(writeHead, response, [status, ...head]);
      for (const chunk of chunks) Reflect.apply(write, response, chunk);
      Reflect.apply(end, response, last);
    } catch (error) {
      run.fail(error);
      response.destroy();
    }
  };

  const heldWriteHead = (...args: unknown[]): unknown => {
    if (state === "sent") return Reflect.apply(writeHead, response, args);
    if (state === "open") {
      response.statusCode = args[0] as number;
      begin();
      if (args.length > 1) head = args.slice(1);
    }
    return response;
  };

  const heldWrite = (...args: unknown[]): unknown => {
    if (state === "sent") return Reflect.apply(write, response, args);
    if (typeof args.at(-1) === "function") queueMicrotask(args.pop() as () => void);
    if (state === "open") {
      begin();
      chunks.push(args);
    }
    return true;
  };

  const heldEnd = (...args: unknown[]): unknown => {
    if (state === "sent") return Reflect.apply(end, response, args);
    if (state === "held") return response;
    begin();
    state = "held";
    const restore = saveHead(response);
    run.finish(response.statusCode).then((status) => {
      restore();
      send(status, args);
    });
    onAnswered?.();
    return response;
  };

  /** An answer that is cut off never reaches `end`. What the handler would have said is unknown, so its id is freed. */
  const cutOff = (): void => {
    if (state !== "open") return;
    run.fail(new Error(CUT_OFF));
    // While the sender is still there, the app's error handling may yet answer.
    if (!response.destroyed) return;
    response.statusCode = 500;
    heldEnd();
  };
  const unlessEnded = (source: PipedSource): void => {
    if (source.readableEnded === false) cutOff();
  };
  response.on("pipe", (source) => source.once("close", () => unlessEnded(source)));
  response.on("unpipe", unlessEnded);
  const watchedDestroy = (...args: unknown[]): unknown => {
    const result = Reflect.apply(destroy, response, args);
    cutOff();
    return result;
  };

  // These are named first. V8 takes a function that is written straight into a property to be long-lived, and it then keeps the
  // whole request from being collected early, which was measured to cost Fastify 40% of its rate.
  response.destroy = watchedDestroy;
  response.writeHead = heldWriteHead;
  response.write = heldWrite;
  response.end = heldEnd;
  // Left alone, it would send a status line that `writeHead` has not written yet.
  response.flushHeaders = noFlush;
  return { hasBegun: () => begunWith !== undefined };
}

const CUT_OFF =
  "The answer was cut off before its end, so the delivery counts as failed. Answer a webhook with a short body, and not with a stream.";

function noFlush(): void {}

/** HTTP/2 has no status message, and warns whoever asks for one. */
function reasonOf(response: NodeResponse): string {
  return Object.hasOwn(response, "statusMessage") ? response.statusMessage : "";
}

/** While an answer is held, the framework sees none, and may rewrite the head for a late error or a 404. */
function saveHead(response: NodeResponse): () => void {
  const saved = response.getHeaders();
  const statusMessage = reasonOf(response);
  return () => {
    if (response.headersSent) return;
    const current = response.getHeaders();
    for (const name in current) if (!(name in saved)) response.removeHeader(name);
    for (const name in saved) if (saved[name] !== current[name]) response.setHeader(name, saved[name] as HeaderValue);
    if (reasonOf(response) !== statusMessage) response.statusMessage = statusMessage;
  };
}

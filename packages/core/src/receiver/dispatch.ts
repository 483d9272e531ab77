import type { TypedEvent } from "../delivery/event-types.js";
import type { Answer } from "../http/answer.js";
import type { Endpoint } from "./authenticate-request.js";
import type { Exchange } from "./exchange.js";
import type { Arrived } from "./items.js";
import type { Run } from "./run.js";

/** What an adapter is to do with a request. */
export type Reception<Events extends TypedEvent = TypedEvent> =
  | { readonly kind: "answer"; readonly answer: Answer }
  /** Call the handler, and tell the run how it ends. */
  | { readonly kind: "run"; readonly run: Run<Events> };

/** The last step of a request, which takes what has arrived. It either ends the exchange, starts a run, or throws a refusal. */
export type Dispatch<Context> = (
  exchange: Exchange<Context>,
  endpoint: Endpoint,
  arrived: Arrived,
) => Promise<Reception>;

/** Ends a request that needs no handler. */
export function answerWith<Context>(
  exchange: Exchange<Context>,
  outcome: "handled" | "duplicate" | "handshake",
  answer: Answer,
): Reception {
  exchange.end({ outcome, status: answer.status });
  return { kind: "answer", answer };
}

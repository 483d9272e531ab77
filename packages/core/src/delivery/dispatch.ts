import { assertFunction, assertOption, wrongOption } from "../util/option-checks.js";
import type { TypedEvent, UnlistedEvent } from "./event-types.js";

type Listed<Given extends TypedEvent> = Exclude<Given["type"], UnlistedEvent["type"]>;

/** The members of `Given` that can have this type, with all their other fields. */
type OfType<Given extends TypedEvent, Type> = Given extends unknown
  ? Type extends Given["type"]
    ? Given
    : never
  : never;

type HandlersFor<Given extends TypedEvent> = {
  readonly [Type in Listed<Given>]?: ((delivery: OfType<Given, Type>) => unknown) | undefined;
};

/** TypeScript lets a type argument have keys that its constraint lacks, so a misspelt one is refused here. */
type NoOthers<Given extends TypedEvent, Handlers> = {
  readonly [Type in Exclude<keyof Handlers, Listed<Given>>]: "This provider lists no such type. Check its spelling.";
};

type Handled<Handlers> = {
  [Type in keyof Handlers]-?: undefined extends Handlers[Type] ? never : Type;
}[keyof Handlers];

type ResultOf<Handler> = Handler extends (delivery: never) => infer Result ? Result : never;

type Handler = (delivery: TypedEvent) => unknown;

/**
 * Calls the function for the delivery's type, and gives its result. A type with no function goes to `otherwise`, or does nothing.
 * It takes a queue's job or an inbox's too. Return or await the result, so that a failure is not acknowledged.
 *
 * @example
 * await dispatch(delivery, { "lead.won": ({ event }) => save(event.data.lead) });
 */
export function dispatch<Given extends TypedEvent, Handlers extends HandlersFor<Given>>(
  delivery: Given,
  handlers: Handlers & NoOthers<Given, Handlers>,
): ResultOf<Handlers[keyof Handlers]> | undefined;
export function dispatch<Given extends TypedEvent, Handlers extends HandlersFor<Given>, Other>(
  delivery: Given,
  handlers: Handlers & NoOthers<Given, Handlers>,
  otherwise: (delivery: Exclude<Given, { readonly type: Handled<Handlers> }>) => Other,
): ResultOf<Handlers[keyof Handlers]> | Other;
export function dispatch(delivery: TypedEvent, handlers: object, otherwise?: (delivery: never) => unknown): unknown {
  if (typeof delivery?.type !== "string" || !("event" in delivery)) {
    throw wrongOption("delivery", "a delivery, such as req.webhook, or a job from readJob or an inbox", delivery);
  }
  assertHandlers(handlers);
  if (otherwise !== undefined) assertFunction("otherwise", otherwise);
  const handler = handlerFor(handlers, delivery.type);
  if (handler === undefined) return otherwise?.(delivery as never);
  assertFunction(delivery.type, handler);
  return (handler as Handler).call(handlers, delivery);
}

/** The methods of a class, or the entries of a Map, would never be found, and every event would pass as handled. */
function assertHandlers(handlers: object): void {
  const expected = 'a plain object with a function for each type, such as { "lead.won": (delivery) => … }';
  if (typeof handlers !== "object" || handlers === null) throw wrongOption("handlers", expected, handlers);
  const prototype: unknown = Object.getPrototypeOf(handlers);
  const plain = prototype === null || typeof prototype === "function" || Object.getPrototypeOf(prototype) === null;
  assertOption(plain, "handlers", `${expected}, and not an instance of a class`);
}

/** The sender chooses the type, so nothing that every object inherits may answer to it. */
function handlerFor(handlers: object, type: string): unknown {
  if (Object.hasOwn(handlers, type)) return (handlers as Record<string, unknown>)[type];
  // JavaScript makes the function in `{ __proto__: fn }` the object's prototype, and not a property.
  const prototype: unknown = Object.getPrototypeOf(handlers);
  return type === "__proto__" && typeof prototype === "function" ? prototype : undefined;
}

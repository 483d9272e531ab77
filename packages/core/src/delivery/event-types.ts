// The types that tie an event's name to its body.

/** An event's name with its parsed body. A provider's events are a union of these. */
export interface TypedEvent<Type = string, Event = unknown> {
  readonly type: Type;
  readonly event: Event;
}

// No string literal overlaps this enum, so testing for a listed name leaves the member out and a misspelt one is an error.
declare enum UnlistedType {
  unlisted = "(unlisted)",
}

/** An event that the provider's types do not list. Compare its name as `delivery.type as string`. */
export type UnlistedEvent = TypedEvent<UnlistedType, Record<string, unknown>>;

/** One event for each body in the union `Body`, named by its `Field`. */
export type EventsBy<Field extends string, Body> = Body extends { [Name in Field]: infer Type }
  ? Type extends string
    ? TypedEvent<Type, Body>
    : never
  : never;

/** A sender's events: those in `Listed` and any other, or, with no type argument given, any name and a plain record. */
export type EventsOr<Given, Listed> = [Given] extends [never]
  ? TypedEvent<string, Record<string, unknown>>
  : Listed | UnlistedEvent;

/** The same, for a type argument that is a union of bodies, each named by its `Field`. */
export type EventsIn<Field extends string, Body> = EventsOr<Body, EventsBy<Field, Body>>;

/** An event named `Name`, or `Name.action` for each action that its body can have. */
export type WithAction<Name extends string, Body> = Body extends { action: infer Action extends string }
  ? Action extends unknown
    ? TypedEvent<`${Name}.${Action}`, Body>
    : never
  : TypedEvent<Name, Body>;

/** The events of a sender that names them in a header, from a map of those names to their bodies. */
export type EventsByName<Bodies> = { [Name in keyof Bodies & string]: WithAction<Name, Bodies[Name]> }[keyof Bodies &
  string];

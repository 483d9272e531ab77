// An event as users see it.
import type { Delivery, TypedEvent } from "@hooklatch/core";
import { parseJson, type Scheme } from "@hooklatch/core/internal/inbox";
import type { HistoryEntry, State, StoredEvent } from "../storage/values.js";

export interface InboxFields {
  /** The inbox's own id for the event. */
  readonly ref: string;
  /** What the event is about. Events of one tenant and subject run one at a time, oldest first. */
  readonly subject: string | undefined;
  /** Whom the event is about, for erasure. Where the person has several ids, it is the first. */
  readonly person: string | undefined;
  /** In epoch milliseconds, as `receivedAt` is. */
  readonly happenedAt: number;
  readonly receivedAt: number;
  /** How many tries have started. In a handler it counts the present one, so it is 1 at first. */
  readonly tries: number;
  /** Whether a newer event of its subject has been handled already. */
  readonly late: boolean;
}

/** What a worker's handler gets. Testing `type` narrows `event`. */
export type InboxJob<Events extends TypedEvent = TypedEvent> = Delivery<Events> &
  InboxFields & {
    /** Whether someone has replayed this event after it had been handled, so that its effects have happened before. */
    readonly replayed: boolean;
  };

/** One subject's events, oldest first. */
export type Burst<Events extends TypedEvent = TypedEvent> = [InboxJob<Events>, ...InboxJob<Events>[]];

/** An event without its body. */
export interface EventSummary extends InboxFields, Omit<Delivery, "key" | "signal" | "event" | "rawBody"> {
  readonly state: State;
  /** In epoch milliseconds, for an event that is retrying. */
  readonly nextTryAt: number | undefined;
}

type WithoutBody<Events extends TypedEvent> = Events extends unknown
  ? { readonly type: Events["type"]; readonly event?: Events["event"] }
  : never;

/** A stored event. `event`, `rawBody` and `summary` are absent once its body has been pruned or erased. */
export type InboxEvent<Events extends TypedEvent = TypedEvent> = Omit<EventSummary, "type"> &
  WithoutBody<Events> & {
    readonly key: string | undefined;
    readonly rawBody?: Uint8Array;
    /** One line for people, such as a message's text. */
    readonly summary?: string;
  };

/** What `get` gives. */
export type InboxEventWithHistory<Events extends TypedEvent = TypedEvent> = InboxEvent<Events> & {
  readonly history: HistoryEntry[];
};

export function toSummary(stored: StoredEvent, scheme: Scheme): EventSummary {
  return {
    ref: String(stored.ref),
    provider: scheme.name,
    tenant: stored.tenant,
    id: stored.id,
    type: stored.type,
    subject: stored.subject,
    person: stored.person,
    happenedAt: stored.happenedAt,
    receivedAt: stored.receivedAt,
    signedAt: stored.signedAt,
    attempt: stored.attempt,
    secretIndex: stored.secretIndex,
    state: stored.state,
    tries: stored.tries,
    late: stored.late,
    nextTryAt: stored.nextTryAt,
  };
}

/** Throws if the provider cannot read the body, as after the inbox was given another provider. */
export function parseBody(body: Uint8Array, url: string | undefined, scheme: Scheme): unknown {
  return (scheme.parseEvent ?? parseJson)(body, url ?? "");
}

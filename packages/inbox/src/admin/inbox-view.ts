// All that the page can read or change. A tenant is confined here, so that no screen has to remember to do it.
import type { InboxContext } from "../shared/context.js";
import { type EventSummary, toSummary } from "../shared/event.js";
import type { AsOf, Change, EventStatus, HistoryEntry, SearchFilter, WideFilter } from "../storage/values.js";
import { applyChange, countTargets } from "./changes.js";
import { findRefused } from "./erase-refused.js";
import { hideFields } from "./json-text.js";
import { type Overview, readOverview } from "./overview.js";
import { setPaused } from "./pause.js";
import { type RefusalCause, readRefusals } from "./refusals.js";
import { countEvents, findPage, type PageRequest } from "./search.js";

export interface ListedEvent extends EventSummary, EventStatus {}

export interface EventPage {
  readonly events: ListedEvent[];
  readonly cursor: string | undefined;
  /** Whether a text search ran out of time. The cursor then goes on from there. */
  readonly timedOut: boolean;
}

export interface EventDetails extends ListedEvent {
  readonly history: HistoryEntry[];
  /** The event that runs next for its subject, which may be this one. */
  readonly firstInLine: ListedEvent | undefined;
}

export interface Body {
  /** Undefined if it could hold a credential that cannot be found in it. */
  readonly bytes: Uint8Array | undefined;
  /** Of the whole stored body. */
  readonly size: number;
}

export class InboxView {
  readonly name: string;
  readonly sender: string;
  /** Top-level fields of a body that hold a credential. */
  readonly secretFields: readonly string[];
  readonly #context: InboxContext;
  readonly #tenant: string | undefined;

  constructor(context: InboxContext, tenant: string | undefined) {
    this.name = context.name;
    this.sender = context.scheme.name;
    this.secretFields = context.scheme.secretFields ?? [];
    this.#context = context;
    this.#tenant = tenant;
  }

  /** Whether a body holds some text would tell a credential in it, one character at a time. */
  get canSearchText(): boolean {
    return this.secretFields.length === 0;
  }

  #confined(filter: SearchFilter): SearchFilter {
    if (filter.text !== undefined && !this.canSearchText) throw new Error("These bodies must not be searched.");
    return this.#tenant === undefined ? filter : { ...filter, tenant: this.#tenant };
  }

  /** The refs must come from a confined query. */
  async #listed(refs: readonly number[]): Promise<ListedEvent[]> {
    const { storage, scheme } = this.#context;
    const events = await storage.listEvents(refs);
    return events.map((event) => ({ ...toSummary(event, scheme), error: event.error, kept: event.kept }));
  }

  overview(): Promise<Overview> {
    return readOverview(this.#context, this.#tenant);
  }

  refusals(): Promise<RefusalCause[] | undefined> {
    return readRefusals(this.#context, this.#tenant);
  }

  async find(filter: WideFilter, page: PageRequest): Promise<EventPage> {
    const { refs, cursor, timedOut } = await findPage(this.#context, this.#confined(filter), page);
    return { events: await this.#listed(refs), cursor, timedOut };
  }

  async event(ref: string): Promise<EventDetails | undefined> {
    const details = await this.#context.storage.readDetails(this.#confined({ ref }));
    if (!details) return undefined;
    const { history, firstRef } = details;
    const [event, firstInLine] = await this.#listed(firstRef === undefined ? [Number(ref)] : [Number(ref), firstRef]);
    return event && { ...event, history, firstInLine };
  }

  /** The body, or its start, with the values of `secretFields` hidden. */
  async body(ref: string, maxBytes?: number): Promise<Body | undefined> {
    const body = await this.#context.storage.readBody(this.#confined({ ref }), maxBytes);
    if (!body || this.secretFields.length === 0) return body;
    return { bytes: hideFields(body.bytes, this.secretFields), size: body.size };
  }

  /** The last events to arrive for this event's tenant and subject, and the first in line, in the order in which they happened. */
  async ofSubject(event: EventDetails, limit: number): Promise<{ events: ListedEvent[]; hasOlder: boolean }> {
    const { subject = "", tenant, firstInLine } = event;
    const filter = this.#confined(tenant === undefined ? { subject, hasNoTenant: true } : { subject, tenant });
    const { refs, cursor } = await findPage(this.#context, filter, { limit });
    const events = await this.#listed([...new Set([...refs, Number((firstInLine ?? event).ref)])]);
    events.sort((one, other) => one.happenedAt - other.happenedAt || Number(one.ref) - Number(other.ref));
    return { events, hasOlder: cursor !== undefined };
  }

  /** The present, for a change that is confirmed later. */
  asOfNow(): Promise<AsOf> {
    return this.#context.storage.readAsOf();
  }

  /** An erasure that names no state must also take the events that a worker has moved on since. */
  #bounded(asOf: AsOf, change: Change, filter: WideFilter): WideFilter {
    const anyState = change === "erase" && filter.state === undefined && filter.error === undefined;
    return this.#confined({
      ...filter,
      refusedBefore: asOf.changedBefore,
      ...(anyState ? { upToRef: asOf.upToRef } : asOf),
    });
  }

  /** Undefined if they could not be counted in that time. */
  async countTargets(change: Change, filter: WideFilter, asOf: AsOf, withinMs: number): Promise<number | undefined> {
    const bounded = this.#bounded(asOf, change, filter);
    const count = await countTargets(this.#context, change, bounded, withinMs);
    const takesRetrying = filter.state === "retrying" || (filter.state === undefined && change !== "erase");
    return count !== undefined && takesRetrying ? count + (await this.#countRetriesUnderWay(bounded)) : count;
  }

  /** How many refused requests an erasure would take. */
  async countRefusedTargets(filter: WideFilter, asOf: AsOf): Promise<number> {
    let total = 0;
    for await (const { length } of findRefused(this.#context, this.#bounded(asOf, "erase", filter))) total += length;
    return total;
  }

  /** These are running now, but may be retrying again when the change is made, and it will then take them. */
  #countRetriesUnderWay(filter: WideFilter): Promise<number> {
    return countEvents(this.#context, { ...filter, state: "running", hasError: true });
  }

  apply(change: Change, filter: WideFilter, asOf: AsOf): Promise<number> {
    return applyChange(this.#context, change, this.#bounded(asOf, change, filter));
  }

  setPaused(paused: boolean): Promise<void> {
    if (this.#tenant !== undefined) throw new Error("A tenant must not pause or resume an inbox.");
    return setPaused(this.#context, paused);
  }
}

// All that the page can read or change. A tenant is confined here, so that no screen has to remember to do it.
import { examine } from "../health/examine.js";
import type { Findings } from "../health/findings.js";
import type { InboxContext } from "../shared/context.js";
import { type EventSummary, toSummary } from "../shared/event.js";
import type { AsOf, EventStatus, HistoryEntry, Mending, SearchFilter, State, WideFilter } from "../storage/values.js";
import { applyChange } from "./changes.js";
import { Erasure } from "./erasure/erasure.js";
import type { Count } from "./failures.js";
import { hideFields } from "./json-text.js";
import { MAX_COUNT, type Overview, readOverview } from "./overview.js";
import { setPaused } from "./pause.js";
import { type RefusalCause, readRefusals } from "./refusals.js";
import { findPage, fromCursor, type PageRequest } from "./search.js";
import { credentialHider } from "./shown.js";
import { type Gist, withGists } from "./summaries.js";
import { type Survey, survey } from "./survey.js";

export interface ListedEvent extends EventSummary, EventStatus, Gist {
  readonly rank: number;
}

export interface EventPage {
  readonly events: ListedEvent[];
  readonly cursor: string | undefined;
  /** If the search ran out of time: when the last event that it looked at was received. The cursor goes on from there. */
  readonly stoppedAt: number | undefined;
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
  /** The fields of a body that hold a credential. */
  readonly secretFields: readonly string[];
  readonly keepsRefused: boolean;
  readonly erasure: Erasure;
  readonly #context: InboxContext;
  readonly #matching: Pick<WideFilter, "inAnySpelling">;
  readonly #tenant: string | undefined;
  #findings: Promise<Findings> | undefined;

  /** The page finds text as an erasure does, and the command as `inbox.find` does. */
  constructor(context: InboxContext, tenant: string | undefined, matching: Pick<WideFilter, "inAnySpelling"> = {}) {
    this.name = context.name;
    this.sender = context.scheme.name;
    this.secretFields = context.scheme.secretFields ?? [];
    this.keepsRefused = context.refusedLimits !== undefined;
    this.erasure = new Erasure(context, tenant);
    this.#context = context;
    this.#matching = matching;
    this.#tenant = tenant;
  }

  /** Running a handled event again repeats its effects, such as an invoice, so a visitor who is confined to a tenant may not. */
  get mayRerun(): boolean {
    return this.#tenant === undefined;
  }

  /** What an id or a type may be stored as, if it was given as the sender shows it. */
  storedForms(field: "id" | "type", shown: string): string[] {
    return (this.#context.scheme.storedForms?.(field, shown) ?? []).filter((form) => form !== shown);
  }

  #confined(filter: SearchFilter): SearchFilter {
    const tenant = this.#tenant ?? filter.tenant;
    const ofTenant = tenant !== undefined && { tenant };
    return { ...filter, ...ofTenant, ...this.#matching, outsideSecrets: true, withRetriesUnderWay: true };
  }

  /** The events that exist and that the visitor may see, in the order of the refs. */
  async listed(refs: readonly number[]): Promise<ListedEvent[]> {
    const { storage, scheme } = this.#context;
    const all = await storage.listEvents(refs);
    const events = all.filter(({ tenant }) => this.#tenant === undefined || tenant === this.#tenant);
    const failed = events.flatMap(({ ref, error }) => (error === undefined ? [] : ref));
    const hide = await credentialHider(this.#context, failed);
    return events.map(({ error, kept, lastTryAt, isAdded, bytes, ...event }) => ({
      ...toSummary(event, scheme),
      error: error && hide(error),
      kept,
      lastTryAt,
      isAdded,
      bytes,
      rank: event.rank,
    }));
  }

  /** The same events with their summaries, as far as one list may read bodies. */
  withGists<Event extends ListedEvent>(events: readonly Event[]): Promise<Event[]> {
    return withGists(this.#context, events);
  }

  /** As `listed`, for many more events, and in the order of arrival. */
  states(refs: readonly number[]): Promise<{ ref: number; state: State; hasError: boolean }[]> {
    return this.#context.storage.readStates(refs, this.#tenant);
  }

  /** Whether the inbox is paused, and which of these tenants are. Without a list, it gives some of all that are. */
  async pauses(among?: readonly (string | undefined)[]): Promise<{ inbox: boolean; tenants: string[] }> {
    const { storage } = this.#context;
    const asked = this.#tenant === undefined ? among?.filter((tenant) => tenant !== undefined) : [this.#tenant];
    const tenants = asked?.length === 0 ? [] : await storage.readPausedTenants(asked ? { among: asked } : { limit: 5 });
    return { inbox: (await storage.readFigures({ states: ["dead"], atMost: 0 })).paused, tenants };
  }

  /** What `health()` finds. It never rejects, and looks once, since a view serves one request. */
  examine(): Promise<Findings> {
    this.#findings ??= examine(this.#context, this.#tenant);
    return this.#findings;
  }

  overview(): Promise<Overview> {
    return readOverview(this.#context, this.#tenant);
  }

  refusals(): Promise<RefusalCause[] | undefined> {
    return readRefusals(this.#context, this.#tenant);
  }

  async find(filter: WideFilter, page: PageRequest): Promise<EventPage> {
    const { refs, cursor, timedOut } = await findPage(this.#context, this.#confined(filter), page);
    const stoppedAt = timedOut && cursor ? fromCursor(cursor).receivedAt : undefined;
    return { events: await this.listed(refs), cursor, stoppedAt };
  }

  /** For a filter that an index answers. */
  async count(filter: WideFilter): Promise<Count> {
    const { refs, cursor } = await findPage(this.#context, this.#confined(filter), { limit: MAX_COUNT });
    return { value: refs.length, orMore: cursor !== undefined };
  }

  async event(ref: string): Promise<EventDetails | undefined> {
    const details = await this.#context.storage.readDetails(this.#confined({ ref }));
    if (!details) return undefined;
    const { firstRef } = details;
    const history = await this.#shown(Number(ref), details.history);
    const [event, firstInLine] = await this.listed(firstRef === undefined ? [Number(ref)] : [Number(ref), firstRef]);
    return event && { ...event, history, firstInLine };
  }

  /** The root cause of an event's last failure. */
  async lastCause(ref: number): Promise<string | undefined> {
    if (this.#tenant !== undefined) return undefined;
    const details = await this.#context.storage.readDetails({ ref: String(ref) });
    return (await this.#shown(ref, details?.history ?? [])).findLast((entry) => entry.kind === "try")?.cause;
  }

  /** A cause or a stack can name the app's hosts and files, so a tenant gets neither. */
  async #shown(ref: number, history: readonly HistoryEntry[]): Promise<HistoryEntry[]> {
    const hasFailed = history.some((entry) => "error" in entry);
    const hide = await credentialHider(this.#context, hasFailed ? [ref] : []);
    const isStaff = this.#tenant === undefined;
    return history.map((entry) => {
      if (entry.kind !== "try" || entry.error === undefined) return entry;
      const { error, cause, stack, ...rest } = entry;
      return {
        ...rest,
        error: hide(error),
        ...(isStaff && cause && { cause: hide(cause) }),
        ...(isStaff && stack && { stack: hide(stack) }),
      };
    });
  }

  /** The events of its subject that were last tried together with this one, oldest first. Empty unless that was a burst. */
  async burstOf(event: EventDetails): Promise<ListedEvent[]> {
    const { lastTryAt, subject, state, history } = event;
    const size = history.findLast((entry) => entry.kind === "try")?.burstSize;
    if (subject === undefined || lastTryAt === undefined || (size === undefined && state !== "running")) return [];
    const filter = { ...this.#subjectOf(event), ...(state === "running" ? { state } : { until: lastTryAt + 1 }) };
    const { refs } = await findPage(this.#context, filter, { limit: Math.min(1000, (size ?? 50) + 50) });
    const members = (await this.listed(refs)).filter((other) => other.lastTryAt === lastTryAt);
    return members.length > 1 ? members.sort(inOrder) : [];
  }

  #subjectOf({ subject = "", tenant }: ListedEvent): SearchFilter {
    return this.#confined(tenant === undefined ? { subject, hasNoTenant: true } : { subject, tenant });
  }

  /** The body, or its start, with the values of `secretFields` hidden. */
  async body(ref: string, maxBytes?: number): Promise<Body | undefined> {
    const body = await this.#context.storage.readBody(this.#confined({ ref }), maxBytes);
    if (!body || this.secretFields.length === 0) return body;
    return { bytes: hideFields(body.bytes, this.secretFields), size: body.size };
  }

  /** The last events to arrive for this event's tenant and subject, with itself and the first in line, in the order in which they happened. */
  async ofSubject(event: EventDetails, limit: number): Promise<{ events: ListedEvent[]; hasOlder: boolean }> {
    const { refs, cursor } = await findPage(this.#context, this.#subjectOf(event), { limit });
    const events = await this.listed([
      ...new Set([...refs, Number(event.ref), Number((event.firstInLine ?? event).ref)]),
    ]);
    return { events: events.sort(inOrder), hasOlder: cursor !== undefined };
  }

  /** The present, for a change that is confirmed later. */
  asOfNow(): Promise<AsOf> {
    return this.#context.storage.readAsOf();
  }

  #bounded(asOf: AsOf, filter: WideFilter): WideFilter {
    return this.#confined({ ...filter, ...(!this.mayRerun && { mayNotRerun: true }), ...asOf });
  }

  /** What a change would take of the events that match the filters. `isTimeUp` is asked after each step. */
  survey(change: Mending, filters: readonly WideFilter[], asOf: AsOf, isTimeUp: () => boolean): Promise<Survey> {
    const bounded = filters.map((filter) => this.#bounded(asOf, filter));
    return survey(this.#context, change, bounded, isTimeUp);
  }

  /** The retries that a replay would take if they were not running. They may be retrying again by the time that it is made. */
  async countRetriesUnderWay(filter: WideFilter, asOf: AsOf): Promise<number> {
    if ((filter.state ?? "retrying") !== "retrying") return 0;
    const running: SearchFilter = { ...this.#bounded(asOf, filter), state: "running", hasError: true };
    return (await findPage(this.#context, running, { limit: 1000, withinMs: 1000 })).refs.length;
  }

  /** Gives how many events it has changed, and the refs of the first `listed` that it took. */
  async apply(
    change: Mending,
    filter: WideFilter,
    asOf: AsOf,
    listed: number,
  ): Promise<{ count: number; refs: number[] }> {
    const refs: number[] = [];
    const note = (events: readonly { ref: number }[]): void =>
      void refs.push(...events.slice(0, listed - refs.length).map(({ ref }) => ref));
    return { count: await applyChange(this.#context, change, this.#bounded(asOf, filter), note), refs };
  }

  setPaused(paused: boolean, tenant: string | undefined): Promise<void> {
    if (this.#tenant !== undefined) throw new Error("A tenant must not pause or resume.");
    return setPaused(this.#context, paused, tenant);
  }
}

function inOrder(one: ListedEvent, other: ListedEvent): number {
  return one.happenedAt - other.happenedAt || one.rank - other.rank || Number(one.ref) - Number(other.ref);
}

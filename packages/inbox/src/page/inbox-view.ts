// All that the page can read or change. A tenant is confined here, so that no screen has to remember to do it.
import { fromStoredText } from "@hooklatch/core/internal";
import { type Blob, type Integer, optionalNumber, toBuffer } from "../database/database.js";
import { NOW, raw, sql } from "../database/sql.js";
import { type EventSummary, type SummaryRow, toSummary } from "../event.js";
import { type HistoryEntry, readHistory } from "../history.js";
import { applyChange, type Change, countTargets } from "../mending/changes.js";
import { holdsText, select, type WideFilter } from "../mending/filter.js";
import { findPage, readRows } from "../mending/search.js";
import { setPaused } from "../mending/stats.js";
import type { InboxContext } from "../options.js";
import { ofFirstEvent } from "../working/lanes.js";
import { hideFields } from "./json-text.js";
import { type Overview, readOverview } from "./overview.js";
import { type RefusalCause, readRefusals } from "./refusals.js";

export interface ListedEvent extends EventSummary {
  /** Of the last try. */
  readonly error: string | undefined;
  /** `id` once it has been pruned, and `nothing` once it has been erased. */
  readonly kept: "body" | "id" | "nothing";
}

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
  readonly bytes: Buffer | undefined;
  /** Of the whole stored body. */
  readonly size: number;
}

/** A point in the inbox's history. A change that is given one leaves alone what has arrived or changed since. */
export interface Moment {
  readonly upToRef: number;
  readonly changedBefore: number;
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

  #confined(filter: WideFilter): WideFilter {
    if (filter.text !== undefined && !this.canSearchText) throw new Error("These bodies must not be searched.");
    return this.#tenant === undefined ? filter : { ...filter, tenant: this.#tenant };
  }

  /** The refs must come from a confined query. */
  async #listed(refs: readonly number[]): Promise<ListedEvent[]> {
    type More = { error: string | null; kept: ListedEvent["kept"] };
    const toListed = (row: SummaryRow & More): ListedEvent => ({
      ...toSummary(row, this.#context.scheme),
      error: fromStoredText(row.error),
      kept: row.kept,
    });
    return (await readRows<More>(this.#context, refs, sql`s.error, s.kept`)).map(toListed);
  }

  overview(): Promise<Overview> {
    return readOverview(this.#context, this.#tenant);
  }

  refusals(): Promise<RefusalCause[] | undefined> {
    return readRefusals(this.#context, this.#tenant);
  }

  async find(filter: WideFilter, page: Parameters<typeof findPage>[2]): Promise<EventPage> {
    const { refs, cursor, timedOut } = await findPage(this.#context, this.#confined(filter), page);
    return { events: await this.#listed(refs), cursor, timedOut };
  }

  async event(ref: string): Promise<EventDetails | undefined> {
    const context = this.#context;
    const [row] = await context.database.read<{ history: string; first_ref: Integer | null }>(
      sql`SELECT s.history, ${ofFirstEvent(context, sql`ref`, sql`s.lane`)} AS first_ref ${select(context, this.#confined({ ref })).from}`,
    );
    if (!row) return undefined;
    const firstRef = optionalNumber(row.first_ref);
    const [event, firstInLine] = await this.#listed(firstRef === undefined ? [Number(ref)] : [Number(ref), firstRef]);
    return event && { ...event, history: readHistory(row.history), firstInLine };
  }

  /** The body, or its start, with the values of `secretFields` hidden. */
  async body(ref: string, maxBytes?: number): Promise<Body | undefined> {
    const bytes = maxBytes === undefined ? sql`e.body` : sql`substr(e.body, 1, ${raw(String(maxBytes))})`;
    const [row] = await this.#context.database.read<{ bytes: Blob | null; size: Integer | null }>(
      sql`SELECT ${bytes} AS bytes, length(e.body) AS size ${select(this.#context, this.#confined({ ref })).from}`,
    );
    if (!row || row.size === null) return undefined;
    // SQLite gives NULL for a part of an empty body.
    const stored = toBuffer(row.bytes ?? new Uint8Array());
    const hidden = this.secretFields.length > 0 ? hideFields(stored, this.secretFields) : stored;
    return { bytes: hidden, size: Number(row.size) };
  }

  /** The last events to arrive for this event's tenant and subject, and the first in line, in the order in which they happened. */
  async ofSubject(event: EventDetails, limit: number): Promise<{ events: ListedEvent[]; hasOlder: boolean }> {
    const { subject = "", tenant, firstInLine } = event;
    const { from, receivedAt, ref } = select(this.#context, this.#confined({ subject, tenant }));
    const rows = await this.#context.database.read<{ ref: Integer }>(sql`
      SELECT e.ref ${from} ${tenant === undefined ? sql`AND e.tenant IS NULL` : sql``}
      ORDER BY ${receivedAt} DESC, ${ref} DESC LIMIT ${limit + 1}`);
    const refs = new Set([...rows.slice(0, limit), firstInLine ?? event].map((one) => Number(one.ref)));
    const events = await this.#listed([...refs]);
    events.sort((one, other) => one.happenedAt - other.happenedAt || Number(one.ref) - Number(other.ref));
    return { events, hasOlder: rows.length > limit };
  }

  async now(): Promise<Moment> {
    const { database } = this.#context;
    const [row] = await database.read<{ last_ref: Integer | null; now: Integer }>(
      sql`SELECT (SELECT max(ref) FROM ${database.tables.events}) AS last_ref, ${NOW} AS now`,
    );
    return { upToRef: Number(row?.last_ref), changedBefore: Number(row?.now) };
  }

  /** An erasure that names no state must also take the events that a worker has moved on since. */
  #asOf(moment: Moment, change: Change, filter: WideFilter): WideFilter {
    const anyState = change === "erase" && filter.state === undefined && filter.error === undefined;
    return this.#confined({ ...filter, ...(anyState ? { upToRef: moment.upToRef } : moment) });
  }

  /** Undefined if they could not be counted in that time. */
  async countTargets(
    change: Change,
    filter: WideFilter,
    moment: Moment,
    withinMs: number,
  ): Promise<number | undefined> {
    const asOf = this.#asOf(moment, change, filter);
    const count = await countTargets(this.#context, change, asOf, withinMs);
    const takesRetrying = filter.state === "retrying" || (filter.state === undefined && change !== "erase");
    return count !== undefined && takesRetrying ? count + (await this.#countRetriesUnderWay(asOf)) : count;
  }

  /** These are running now, but may be retrying again when the change is made, and it will then take them. */
  async #countRetriesUnderWay(filter: WideFilter): Promise<number> {
    const { database } = this.#context;
    const { from } = select(this.#context, { ...filter, state: "running" });
    const withText = filter.text === undefined ? sql`` : sql`AND ${holdsText(database, filter.text)}`;
    const [row] = await database.read<{ total: Integer }>(
      sql`SELECT count(*) AS total ${from} AND s.error IS NOT NULL ${withText}`,
    );
    return Number(row?.total);
  }

  apply(change: Change, filter: WideFilter, moment: Moment): Promise<number> {
    return applyChange(this.#context, change, this.#asOf(moment, change, filter));
  }

  setPaused(paused: boolean): Promise<void> {
    if (this.#tenant !== undefined) throw new Error("A tenant must not pause or resume an inbox.");
    return setPaused(this.#context, paused);
  }
}

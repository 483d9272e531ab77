import {
  assertOption,
  assertText,
  rejectUnknownOptions,
  toStoredText,
  unicodeEscape,
  wrongOption,
} from "@hooklatch/core/internal";
import type { Database } from "../database/database.js";
import { indexed, startOf } from "../database/schema.js";
import { join, raw, type Sql, sql } from "../database/sql.js";
import { STATES, type State } from "../event.js";
import type { InboxContext } from "../options.js";

/** An event matches if it has all that is given. */
export interface InboxFilter {
  ref?: string;
  tenant?: string;
  id?: string;
  type?: string;
  subject?: string;
  person?: string;
  state?: State;
  /** Received at or after this, in epoch milliseconds. */
  since?: number;
  /** Received before this. */
  until?: number;
  /** Found anywhere in the body, as plain text and in the same letter case. It is a scan, where the others use an index. */
  text?: string;
}

/** What the page can ask for besides. */
export interface WideFilter extends InboxFilter {
  /** The last try's error, whole. */
  error?: string;
  /** Leaves out events that arrived after this one. */
  upToRef?: number;
  /** Leaves out events that came into their state at or after this time, on the database's clock. */
  changedBefore?: number;
}

/** The fields that have an index, the one that picks the fewest events first. */
const LOOKUPS = ["id", "subject", "person", "type", "tenant"] as const;
const KEYS = ["ref", ...LOOKUPS, "state", "since", "until", "text"];

export function isRef(value: string): boolean {
  return /^[1-9]\d{0,14}$/.test(value);
}

/** For a call that only reads, an `undefined` value is as good as none. */
export function readFilter(filter: InboxFilter = {}): InboxFilter {
  rejectUnknownOptions(filter, KEYS);
  return checked(Object.entries(filter).filter(([, value]) => value !== undefined));
}

/** For a call that changes events, nothing may be left to chance: `erase({ person: undefined })` must never mean everyone. */
export function readStrictFilter(filter: InboxFilter): InboxFilter {
  const expected = "an object with at least one key. To mean every event, give { since: 0 }";
  assertOption(typeof filter === "object" && filter !== null && Object.keys(filter).length > 0, "filter", expected);
  rejectUnknownOptions(filter, KEYS);
  return checked(Object.entries(filter));
}

function checked(entries: [string, unknown][]): InboxFilter {
  for (const [name, value] of entries) {
    if (name === "since" || name === "until") {
      if (typeof value !== "number" || !(Math.abs(value) <= 8.64e15))
        throw wrongOption(name, "epoch milliseconds, as Date.now() gives", value);
      continue;
    }
    assertText(name, value, "text that is not empty");
    if (name === "state") assertOption(STATES.includes(value as State), name, `one of ${STATES.join(", ")}`);
    if (name === "ref")
      assertOption(isRef(value), name, "an event's ref, which is all digits. The sender's own id is \"id\"");
  }
  return Object.fromEntries(entries);
}

export interface Selection {
  /** `FROM … WHERE …`, with the events as `e` and the states as `s`. It leaves `text` out. */
  readonly from: Sql;
  /** The columns to order by, which are those of the index that it uses. */
  readonly receivedAt: Sql;
  readonly ref: Sql;
}

/** An index holds only the start of a text, so both that and the whole are compared. */
export function equalsByIndex(column: string, value: string): Sql {
  return sql`${raw(column)} = ${value} AND ${raw(indexed(column))} = ${startOf(value)}`;
}

/** Only the condition that picks the fewest events is written so that it can use its index, which spares the planner a guess. */
export function select({ database, inbox }: InboxContext, filter: WideFilter): Selection {
  const { ref, state, since, until, error, upToRef, changedBefore } = filter;
  const lookup = LOOKUPS.find((name) => filter[name] !== undefined);
  const isBroad = !lookup || lookup === "tenant" || (lookup === "type" && state !== "handled");
  const byState = ref === undefined && state !== undefined && isBroad;
  const lead = raw(byState ? "s" : "e");

  const conditions = [sql`e.ref = s.ref`, sql`${lead}.inbox = ${inbox}`];
  if (ref !== undefined) conditions.push(sql`e.ref = ${Number(ref)}`);
  for (const name of LOOKUPS) {
    const value = toStoredText(filter[name]);
    if (value === null) continue;
    if (byState && name === "tenant") conditions.push(sql`s.tenant_start = ${startOf(value)}`);
    if (!byState && name === lookup) conditions.push(equalsByIndex(`e.${name}`, value));
    else conditions.push(sql`e.${raw(name)} = ${value}`);
  }
  if (state !== undefined) conditions.push(sql`s.state = ${state}`);
  if (since !== undefined) conditions.push(sql`${lead}.received_at >= ${Math.ceil(since)}`);
  if (until !== undefined) conditions.push(sql`${lead}.received_at < ${Math.ceil(until)}`);
  if (error !== undefined) conditions.push(sql`s.error = ${toStoredText(error)}`);
  if (upToRef !== undefined) conditions.push(sql`${lead}.ref + 0 <= ${upToRef}`);
  if (changedBefore !== undefined) conditions.push(sql`s.changed_at < ${changedBefore}`);

  const [events, states] = [sql`${database.tables.events} AS e`, sql`${database.tables.states} AS s`];
  return {
    from: sql`FROM ${byState ? states : events} CROSS JOIN ${byState ? events : states} WHERE ${join(conditions, " AND ")}`,
    receivedAt: sql`${lead}.received_at`,
    ref: sql`${lead}.ref`,
  };
}

/** Whether the body holds the text, as it is or as JSON writers escape it. */
export function holdsText(database: Database, text: string): Sql {
  const inJson = toStoredText(text);
  const spellings = new Set([text, inJson, inJson.replace(/[\u0080-\uFFFF]/g, unicodeEscape)]);
  return sql`(${join(
    [...spellings].map((spelling) => database.bodyHolds(Buffer.from(spelling))),
    " OR ",
  )})`;
}

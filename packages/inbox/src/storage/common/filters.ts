// Turns a filter into conditions, and chooses the index to walk. In all of them `e` is `events`, `s` is `states` and `p` is `persons`.
import { toStoredText } from "@hooklatch/core/internal/inbox";
import type { Integer } from "../rows.js";
import { join, NOTHING, raw, type Sql, sql } from "../sql.js";
import { type Database, INDEXED_LENGTH, startOf } from "../tables.js";
import type { Position, SearchFilter } from "../values.js";

/** The fields of `events` that have an index, the one that tends to pick the fewest events first. */
const LOOKUPS = ["id", "subject", "person", "type", "tenant"] as const;

const TABLE_OF = { e: "events", s: "states", p: "persons" } as const;

/** A stretch of one index, which is in the order of receipt and holds every event that can match. */
export interface Range {
  readonly lead: keyof typeof TABLE_OF;
  readonly conditions: Sql;
}

/** Each index that the filter can use, from the position `after` on. */
export function rangesFor({ storedName }: Database, filter: SearchFilter, after?: Position): [Range, ...Range[]] {
  const { ref, state, tenant, since, until } = filter;
  const rangeOf = (lead: Range["lead"], key: Sql): Range => {
    const table = raw(lead);
    const conditions = sql`${table}.inbox = ${storedName} ${key}
      ${since === undefined ? NOTHING : sql`AND ${table}.received_at >= ${Math.ceil(since)}`}
      ${until === undefined ? NOTHING : sql`AND ${table}.received_at < ${Math.ceil(until)}`}
      ${after ? sql`AND (${table}.received_at, ${table}.ref) < (${after.receivedAt}, ${after.ref})` : NOTHING}`;
    return { lead, conditions };
  };
  if (ref !== undefined) return [rangeOf("e", sql`AND e.ref = ${Number(ref)}`)];

  const ranges = LOOKUPS.flatMap((name) => {
    const [column, value] = [raw(`e.${name}`), toStoredText(filter[name])];
    if (value === null || (name === "tenant" && state !== undefined)) return [];
    return rangeOf("e", sql`AND ${column} IS NOT NULL AND ${startOf(column)} = ${startOf(value)}`);
  });
  const otherPerson = toStoredText(filter.otherPerson);
  if (otherPerson !== null)
    ranges.unshift(rangeOf("p", sql`AND ${startOf(raw("p.person"))} = ${startOf(otherPerson)}`));
  if (state !== undefined) {
    const ofTenant = tenant === undefined ? NOTHING : sql`AND s.tenant_start = ${startOf(toStoredText(tenant))}`;
    ranges.push(rangeOf("s", sql`AND s.state = ${state} ${ofTenant}`));
  }
  const [first = rangeOf("e", NOTHING), ...others] = ranges;
  return [first, ...others];
}

/** Whether every event in the filter's one range matches, so that a limit on the matches also limits the rows that are read. */
export function isAnsweredByIndex(db: Database, filter: SearchFilter): boolean {
  const { hasError, hasNoTenant, hasNoPerson, upToRef, changedBefore } = filter;
  return (
    rangesFor(db, filter).length === 1 &&
    [hasError, hasNoTenant, hasNoPerson, upToRef, changedBefore].every((value) => value === undefined) &&
    [...LOOKUPS, "otherPerson" as const].every((name) => (toStoredText(filter[name])?.length ?? 0) < INDEXED_LENGTH)
  );
}

/** A range that is cut to a number of entries. `last` is the last of them, or undefined if the range had no more. */
export interface Window extends Range {
  readonly last: Position | undefined;
}

/**
 * Counts `size` entries along each range, and takes the one in which they reach furthest back. So a tenant with five events is
 * searched by its tenant, and a rare type by its type, whatever the planner would have guessed.
 */
export async function nextWindow(db: Database, ranges: readonly [Range, ...Range[]], size: number): Promise<Window> {
  const probes = ranges.map(
    ({ lead, conditions }, place) => sql`
      SELECT ${place} AS place, received_at, ref FROM (
        SELECT received_at, ref FROM ${db.tables[TABLE_OF[lead]]} AS ${raw(lead)} WHERE ${conditions}
        ORDER BY received_at DESC, ref DESC LIMIT 1 OFFSET ${size - 1}) AS probe`,
  );
  const ends = await db.read<Record<"place" | "received_at" | "ref", Integer>>(
    sql`${join(probes, " UNION ALL ")} ORDER BY received_at, ref`,
  );
  const short = ranges.find((_, place) => !ends.some((end) => Number(end.place) === place));
  const [furthest] = ends;
  if (short || !furthest) return { ...(short ?? ranges[0]), last: undefined };
  const { lead, conditions } = ranges[Number(furthest.place)] as Range;
  const last = { receivedAt: Number(furthest.received_at), ref: Number(furthest.ref) };
  const table = raw(lead);
  return {
    lead,
    conditions: sql`${conditions} AND (${table}.received_at, ${table}.ref) >= (${last.receivedAt}, ${last.ref})`,
    last,
  };
}

/**
 * Gives `FROM … WHERE …` for the events in a range that match the filter, apart from its `text`. Only the range's conditions are
 * spelled so that an index can serve them, which spares the planner a guess. CROSS JOIN keeps SQLite to the order of the tables.
 */
export function fromMatching(db: Database, filter: SearchFilter, range: Range = rangesFor(db, filter)[0]): Sql {
  const { state, upToRef, changedBefore } = filter;
  const conditions = [sql`e.ref = s.ref`, range.conditions];
  for (const name of LOOKUPS) {
    const value = toStoredText(filter[name]);
    // The range of `states` has settled a short tenant. Asking both tables makes Postgres expect too few rows, and scan `events`.
    const isSettled = name === "tenant" && range.lead === "s" && (value?.length ?? 0) < INDEXED_LENGTH;
    if (value !== null && !isSettled) conditions.push(sql`e.${raw(name)} = ${value}`);
  }
  const otherPerson = toStoredText(filter.otherPerson);
  if (otherPerson !== null && range.lead === "p") conditions.push(sql`e.ref = p.ref AND p.person = ${otherPerson}`);
  else if (otherPerson !== null)
    conditions.push(sql`${otherPerson} IN (SELECT person FROM ${db.tables.persons} AS p WHERE p.ref = e.ref)`);
  if (filter.hasNoTenant) conditions.push(sql`e.tenant IS NULL`);
  // `coalesce` keeps the planner off the index of persons.
  if (filter.hasNoPerson) conditions.push(sql`coalesce(e.person, '') = ''`);
  if (state !== undefined && range.lead !== "s") conditions.push(sql`s.state = ${state}`);
  if (filter.hasError) conditions.push(sql`s.error IS NOT NULL`);
  // Adding 0 keeps the planner from walking the primary key, which holds every inbox's events, in place of the chosen index.
  if (upToRef !== undefined) conditions.push(sql`${raw(range.lead)}.ref + 0 <= ${upToRef}`);
  if (changedBefore !== undefined) conditions.push(sql`s.changed_at < ${changedBefore}`);

  const order: Range["lead"][] = range.lead === "s" ? ["s", "e"] : range.lead === "e" ? ["e", "s"] : ["p", "e", "s"];
  const joined = join(
    order.map((name) => sql`${db.tables[TABLE_OF[name]]} AS ${raw(name)}`),
    " CROSS JOIN ",
  );
  return sql`FROM ${joined} WHERE ${join(conditions, " AND ")}`;
}

export function newestFirst({ lead }: Range): Sql {
  return raw(`ORDER BY ${lead}.received_at DESC, ${lead}.ref DESC`);
}

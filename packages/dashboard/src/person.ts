// An erasure of one person from every inbox: the values that it looks for, as an address carries them.
import type { WideFilter } from "@hooklatch/inbox/internal";
import { assertKnownNames, assertOwnTenant } from "./address.js";
import { cleaned, spellingsOf, valuesOf } from "./pasted.js";
import { Problem, type Visit } from "./visit.js";

const MAX_VALUES = 20;
/** A shorter number without quotes would be found inside amounts and times. */
const LONG_NUMBER = /^\d{8,}$/;

/** It is a type, and not an interface, so that it can be given to `link`. */
export type Sought = {
  readonly person: readonly string[];
  readonly text: readonly string[];
  readonly tenant: string | undefined;
};

/** `more` is what was typed into the form, whose empty fields mean nothing. */
export function readSought(visit: Visit): Sought {
  const { query, words } = visit;
  assertKnownNames(visit, ["person", "text", "tenant"], ["view", "more", "asOf", "form"]);
  const given = (name: string): string[] => [...new Set(query.getAll(name))].filter(Boolean);
  const text = [...new Set([...given("text"), ...given("more").map(cleaned)])].filter(Boolean);
  const sought = { person: given("person"), text, tenant: query.get("tenant") || undefined };
  if (query.has("tenant") && !sought.tenant && !query.has("more"))
    throw new Problem(400, words.problems.unclearFilter("tenant"));
  if (sought.person.length + text.length > MAX_VALUES) throw new Problem(400, words.problems.tooManyValues(MAX_VALUES));
  assertOwnTenant(visit, sought.tenant);
  return sought;
}

/** The filters that an index answers come first. A person's id is also looked for in the bodies, as a whole value. */
export function filtersOf({ person, text, tenant }: Sought): WideFilter[] {
  const inBodies = [
    ...person.map((id) => (LONG_NUMBER.test(id) ? id : JSON.stringify(id))),
    ...text.flatMap(spellingsOf),
  ];
  const filters = [
    ...[...new Set([...person, ...text.flatMap(valuesOf)])].map((id) => ({ person: id })),
    ...[...new Set(inBodies)].map((value) => ({ text: value })),
  ];
  return filters.map((filter) => (tenant === undefined ? filter : { ...filter, tenant }));
}

// What the erasure's forms carry. The page keeps nothing between the steps, so any process can take the next one.
import { type Choice, cleaned, type InboxView, isRef, type Progress, type Wanted } from "@hooklatch/inbox/internal";
import { assertOwnTenant, assertSearchable } from "../address.js";
import { Problem, type Visit } from "../visit.js";

export const MAX_VALUES = 20;

export interface Tick {
  readonly inbox: InboxView;
  readonly choice: Choice;
}

export function readWanted(visit: Visit): Wanted {
  const { form, words } = visit;
  if (!form.has("values")) throw new Problem(400, words.problems.formLost);
  const typed = [...form.getAll("values"), ...form.getAll("add")].flatMap((text) => text.split(/[\r\n]|[,;] /));
  const values = [...new Set(typed.map(cleaned))].filter(Boolean);
  if (values.length > MAX_VALUES) throw new Problem(400, words.problems.tooManyValues(MAX_VALUES));
  for (const value of values) assertSearchable(visit, value);
  const tenant = form.get("tenant")?.trim() || undefined;
  assertOwnTenant(visit, tenant);
  return { values, tenant };
}

/** Inboxes in different databases use the same event numbers, so a value such as "crm #12" is looked for only in that inbox. */
export function wantedIn({ inboxes }: Visit, inbox: InboxView, wanted: Wanted): Wanted {
  const values = wanted.values.flatMap((value) => {
    const start = value.lastIndexOf(" #");
    const named =
      start > 0 && isRef(value.slice(start + 2)) && inboxes.find(({ name }) => name === value.slice(0, start));
    if (!named) return value;
    return named === inbox ? value.slice(start + 1) : [];
  });
  return { ...wanted, values };
}

export function wantedFields({ values, tenant = "" }: Wanted): [string, string][] {
  return [
    ["values", values.join("\n")],
    ["tenant", tenant],
  ];
}

export const toField = (inbox: InboxView, value: Choice | Progress): string => JSON.stringify([inbox.name, value]);

function readFields<Value>(visit: Visit, name: string, isValid: (value: Value) => boolean): [InboxView, Value][] {
  return [...new Set(visit.form.getAll(name))].map((text) => {
    try {
      const [inboxName, value] = JSON.parse(text);
      const inbox = visit.inboxes.find((one) => one.name === inboxName);
      if (inbox && isValid(value)) return [inbox, value];
    } catch {
      // It is refused below, without the parser's message, which would quote it.
    }
    throw new Problem(400, visit.words.problems.formLost);
  });
}

const isText = (value: unknown): boolean => typeof value === "string" && value !== "";
const areWhole = (numbers: readonly number[]): boolean => numbers.every((one) => Number.isSafeInteger(one) && one >= 0);

/** A choice that lacks its name must never come to mean everyone. */
function isChoice(choice: Choice): boolean {
  if (![choice.tenant, choice.name].every((text) => text === undefined || isText(text))) return false;
  if (choice.kind === "events") return areWhole(choice.refs);
  if (choice.kind === "refused") return areWhole(choice.numbers) && areWhole([choice.until]);
  return (choice.kind === "person" || choice.kind === "subject") && isText(choice.name);
}

export function readTicks(visit: Visit): Tick[] {
  const ticks = readFields(visit, "tick", isChoice).map(([inbox, choice]) => ({ inbox, choice }));
  for (const { choice } of ticks) assertOwnTenant(visit, choice.tenant ?? "");
  return ticks;
}

/** How far the search got in each inbox. An inbox whose database failed is missing. */
export function readProgress(visit: Visit): Map<InboxView, Progress> {
  const isProgress = ({ asOf, stoppedAt, hits = [] }: Progress): boolean =>
    areWhole([asOf.upToRef, asOf.changedBefore]) &&
    (stoppedAt === undefined || (areWhole([stoppedAt.ref, stoppedAt.receivedAt]) && stoppedAt.receivedAt <= 8.64e15)) &&
    hits.every(areWhole);
  return new Map(readFields(visit, "progress", isProgress));
}

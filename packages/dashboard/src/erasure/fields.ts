// What the erasure's forms carry. The page keeps nothing between the steps, so any process can take the next one.
import { type Choice, cleaned, type InboxView, type Progress, type Wanted } from "@hooklatch/inbox/internal";
import { assertOwnTenant } from "../address.js";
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
  const tenant = form.get("tenant")?.trim() || undefined;
  assertOwnTenant(visit, tenant);
  return { values, tenant };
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

/** It has each inbox that the search has reached. */
export function readProgress(visit: Visit): Map<InboxView, Progress> {
  const isProgress = ({ asOf, stoppedAt, hits = [] }: Progress): boolean =>
    areWhole([asOf.upToRef, asOf.changedBefore]) &&
    (stoppedAt === undefined || (areWhole([stoppedAt.ref, stoppedAt.receivedAt]) && stoppedAt.receivedAt <= 8.64e15)) &&
    hits.every(areWhole);
  return new Map(readFields(visit, "progress", isProgress));
}

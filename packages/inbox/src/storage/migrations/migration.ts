// What a migration is made of. The migrations themselves are frozen once they are released: a change is a new revision.

export interface Step {
  /** What the step creates and what it drops, each as a kind and a name, such as `table events` or `column lanes.status`. */
  readonly makes?: string;
  readonly drops?: readonly string[];
  /** `{events}` stands for the whole name of that table, sequence or function, and `{index lanes_due}` for that index's. */
  readonly sql: string;
}

export interface Revision {
  /** A column that its last commit makes. The tables are at the latest revision whose mark they have. */
  readonly mark: string;
  /** A table that its last commit makes, which shows a migration that has waited for a lock that a rival has done its work. */
  readonly newTable: string;
  /** Each is one transaction. All but the last can be repeated, and leave the revision before it working. */
  readonly commits: readonly (readonly Step[])[];
}

export const LATEST_REVISION = 3;

/** The step's SQL with the tables' names in it. `stem` has been checked, and may start with a schema. */
export function withNames(text: string, stem: string): string {
  const [name, schema] = stem.split(".").reverse();
  // An index lives in its table's schema, and its name must not repeat that.
  return text.replace(/\{(index )?(\w+)\}/g, (_, isIndex, ending) =>
    schema && !isIndex ? `"${schema}"."${name}_${ending}"` : `"${name}_${ending}"`,
  );
}

/** What is left of one kind after these steps: each name, such as `events` for `table events`, with the step that made it. */
export function madeBy(steps: readonly Step[], kind: string): Map<string, Step> {
  const made = new Map<string, Step>();
  const nameIn = (object: string): string[] => (object.startsWith(`${kind} `) ? [object.slice(kind.length + 1)] : []);
  for (const step of steps) {
    for (const name of (step.drops ?? []).flatMap(nameIn)) made.delete(name);
    for (const name of nameIn(step.makes ?? "")) made.set(name, step);
  }
  return made;
}

export function stepsOf(revisions: readonly Revision[]): Step[] {
  return revisions.flatMap(({ commits }) => commits.flat());
}

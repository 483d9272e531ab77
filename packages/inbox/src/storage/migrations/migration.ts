// What a migration is made of. The migrations themselves are frozen once they are released: a change is a new revision.

export interface Step {
  /** What the step creates, as a kind and a name, such as `table events` or `column lanes.burst`. */
  readonly makes: string;
  /** `{events}` stands for the whole name of that table, sequence or function, and `{index lanes_due}` for that index's. */
  readonly sql: string;
}

export const LATEST_REVISION = 2;

export function pendingNotice(stem: string): string {
  return `The tables ${stem}_* are at revision 1. Revision 2 adds turns and pauses for tenants, bursts, the limits that receivers record, and tenant ids of any length. Run migrate() as the tables' owner, or apply what "hooklatch sql" prints with --from 1. The inbox works meanwhile.`;
}

/** The step's SQL with the tables' names in it. `stem` has been checked, and may start with a schema. */
export function withNames(text: string, stem: string): string {
  const [name, schema] = stem.split(".").reverse();
  // An index lives in its table's schema, and its name must not repeat that.
  return text.replace(/\{(index )?(\w+)\}/g, (_, isIndex, ending) =>
    schema && !isIndex ? `"${schema}"."${name}_${ending}"` : `"${name}_${ending}"`,
  );
}

/** The names of what these steps create of one kind, such as `events` for `table events`. */
export function madeBy(steps: readonly Step[], kind: string): string[] {
  return steps.flatMap(({ makes }) => (makes.startsWith(`${kind} `) ? makes.slice(kind.length + 1) : []));
}

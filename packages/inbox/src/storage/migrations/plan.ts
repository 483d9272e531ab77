// Decides what `migrate()` has to do. It goes by what exists, and not only by the record, since dumps and tools lose objects.
import { madeBy, type Step, withNames } from "./migration.js";

export interface Plan {
  /** For each revision, from 1, the steps to apply. */
  readonly missing: readonly (readonly Step[])[];
  /** Things to tell the user that do not stop the inbox. */
  readonly warnings: readonly string[];
}

/** Revision 2's tables, each with a column by which it is told from a table of the user's that has the same name. */
const MARKS = { revisions: "applied_at", paused_tenants: "tenant_hash" };

/** The endings of the names that revision 2 needs and that the user's own tables have. Those must not be read or changed. */
export function takenNames(existing: ReadonlySet<string>): string[] {
  return Object.entries(MARKS)
    .filter(([table, column]) => existing.has(`table ${table}`) && !existing.has(`column ${table}.${column}`))
    .map(([table]) => table);
}

/** `existing` names what the database has, as the steps' `makes` do. Throws if stored data is gone. */
export function planMigration(
  revisions: readonly (readonly Step[])[],
  existing: ReadonlySet<string>,
  stem: string,
): Plan {
  const clashes = takenNames(existing).map(
    (table) =>
      `Revision 2 needs the name ${stem}_${table}, which a table that is not hooklatch's has. Rename that table, and run migrate() again. The inbox works meanwhile.`,
  );
  const possible = clashes.length > 0 ? revisions.slice(0, 1) : revisions;
  const [first = [], ...later] = possible.map((steps) => steps.filter(({ makes }) => !existing.has(makes)));
  const withData = madeBy(revisions[0] ?? [], "table").filter((table) => table !== "format");
  const gone = withData.filter((table) => !existing.has(`table ${table}`));
  if (gone.length === withData.length) return { missing: [first, ...later], warnings: clashes };
  if (gone.length > 0) {
    const names = gone.map((table) => `${stem}_${table}`).join(" and ");
    throw new Error(
      `${gone.length > 1 ? `The tables ${names} are` : `The table ${names} is`} missing, although the inbox's other tables exist. Restore from a backup, or drop the other ${stem}_* tables to start with an empty inbox.`,
    );
  }
  // Building an index of revision 1 on a table that is in use would stop receipts until it is done.
  const isIndex = ({ makes }: Step): boolean => makes.startsWith("index ");
  const warnings = first
    .filter(isIndex)
    .map(
      ({ sql }) =>
        `An index is missing, so the inbox will slow down as it grows. Create it at a quiet time, or on Postgres with CONCURRENTLY: ${withNames(sql, stem)};`,
    );
  return { missing: [first.filter((step) => !isIndex(step)), ...later], warnings: [...warnings, ...clashes] };
}

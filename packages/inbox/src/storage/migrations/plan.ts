// Decides what a migration has to do. It goes by what exists, and not by a record, which a dump or a test suite may have emptied.
// `existing` names what the database has, as the steps' `makes` do.
import { madeBy, type Revision, stepsOf, withNames } from "./migration.js";

/** The revisions that the tables lack, in their order. Throws if stored data is gone, or if a name that they need is taken. */
export function missingRevisions(
  revisions: readonly Revision[],
  existing: ReadonlySet<string>,
  stem: string,
): Revision[] {
  const reached = revisions.findLastIndex(({ mark }) => existing.has(`column ${mark}`)) + 1;
  const isLatest = reached === revisions.length;
  const tablesAt = (revision: number): string[] => [...madeBy(stepsOf(revisions.slice(0, revision)), "table").keys()];
  const exists = (table: string): boolean => existing.has(`table ${table}`);

  // Tables that have lost the one with the mark must not pass for none, or for those of an earlier revision.
  const own = tablesAt(reached === 0 && tablesAt(1).some(exists) ? 1 : reached);
  const gone = own.filter((table) => !exists(table) && !(isLatest && table === "format"));
  if (gone.length > 0) {
    const names = gone.map((table) => `${stem}_${table}`).join(" and ");
    throw new Error(
      `${gone.length > 1 ? `The tables ${names} are` : `The table ${names} is`} missing, although other tables of the inbox exist. Restore from a backup, or drop the other ${stem}_* tables to start with an empty inbox. If those are not an inbox's, give it another "table".`,
    );
  }

  const missing = revisions.slice(reached);
  const needed = stepsOf(missing).flatMap(({ makes }) => /^table (.*)/.exec(makes ?? "")?.[1] ?? []);
  const taken = needed.find((table) => exists(table) && !own.includes(table));
  if (taken === undefined) return missing;
  throw new Error(
    `The inbox needs the name ${stem}_${taken}, which a table that is not hooklatch's has. Rename that table.`,
  );
}

/** Building an index on a table that is in use would stop receipts until it is done, so a missing one is only named. */
export function missingIndexes(revisions: readonly Revision[], existing: ReadonlySet<string>, stem: string): string[] {
  return [...madeBy(stepsOf(revisions), "index")]
    .filter(([name]) => !existing.has(`index ${name}`))
    .map(
      ([, { sql }]) =>
        `An index is missing, so the inbox will slow down as it grows. Create it at a quiet time, or on Postgres with CONCURRENTLY: ${withNames(sql, stem).replace(/\s+/g, " ")};`,
    );
}

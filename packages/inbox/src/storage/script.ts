// The migrations as a script, for a team that applies them with its own tool.
import { stepsOf, withNames } from "./migrations/migration.js";
import { POSTGRES_REVISIONS, SQLITE_REVISIONS } from "./migrations/revisions.js";
import { GRANTS, grantStatement, quoteRole } from "./postgres/grants.js";
import { closingBlock, revisionBlocks } from "./postgres/script.js";

export interface ScriptOptions {
  /** It has been checked. */
  readonly stem: string;
  /** The revision that the tables are at, or 0 if there are none. */
  readonly from: number;
}

const heading = (stem: string, index: number): string => `-- The inbox's tables ${stem}_*, revision ${index + 1}.`;

/** `role` is given all that the inbox needs at run time. */
export function postgresScript({ stem, from }: ScriptOptions, role: string | undefined): string {
  const migrations = POSTGRES_REVISIONS.map((revision, index) =>
    [heading(stem, index), ...revisionBlocks(revision, stem).map((block) => `${block};`)].join("\n"),
  ).slice(from);
  const parts = [...migrations, `-- A public API's roles must not reach the tables.\n${closingBlock(stem)};`];
  if (role === undefined) return parts.join("\n\n");

  const [, schema] = stem.split(".").reverse();
  const grants = [
    ...(schema ? [`GRANT USAGE ON SCHEMA "${schema}" TO ${quoteRole(role)};`] : []),
    ...GRANTS.map((grant) => grantStatement(grant, stem, role)),
  ];
  return [...parts, `-- What the inbox needs at run time.\n${grants.join("\n")}`].join("\n\n");
}

export function sqliteScript({ stem, from }: ScriptOptions): string {
  if (from === SQLITE_REVISIONS.length) return `-- The inbox's tables ${stem}_* are up to date at revision ${from}.`;
  return SQLITE_REVISIONS.map((revision, index) =>
    [heading(stem, index), ...stepsOf([revision]).map(({ sql }) => `${withNames(sql, stem)};`)].join("\n"),
  )
    .slice(from)
    .join("\n\n");
}

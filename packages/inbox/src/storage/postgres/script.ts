// The SQL that applies a migration on Postgres. `migrate()` runs it, and `hooklatch sql` prints it for a team's own tool.

import { revokeFromApiRoles } from "@hooklatch/core/internal/inbox";
import { madeBy, type Revision, type Step, withNames } from "../migrations/migration.js";
import { POSTGRES_REVISIONS } from "../migrations/revisions.js";
import { TABLES } from "../tables.js";
import { FUNCTIONS } from "./functions/index.js";

/** The stores' tables under their default names, which may have been made before their own `migrate()` closed them. */
const STORE_TABLES = ['"hooklatch_deliveries"', '"hooklatch_deliveries_commits"'];

/** Takes away the rights of `anon` and `authenticated`. The functions run with their caller's rights, so they are closed to them too. */
function closing(tables: readonly string[]): string {
  return revokeFromApiRoles([...[...tables, "refs"].map((ending) => `{${ending}}`), ...STORE_TABLES]);
}

/** One statement that does only that. Every migration does it as well for what it makes, in its own transaction. */
export function closingBlock(stem: string): string {
  return withNames(`DO $closing$\n${closing(TABLES)}\n$closing$`, stem);
}

export const FUNCTION_STEPS: readonly Step[] = FUNCTIONS.map(({ name, sql }) => ({ makes: `function ${name}`, sql }));

/** The statements that apply a revision, each of which is one of its commits. They do nothing to tables that have it. */
export function revisionBlocks(revision: Revision, stem: string, givesWay = false): string[] {
  const isLatest = revision === POSTGRES_REVISIONS.at(-1);
  return revision.commits.map((steps, index, { length }) =>
    migrationBlock(isLatest && index === length - 1 ? [...steps, ...FUNCTION_STEPS] : steps, stem, {
      unless: revision.newTable,
      givesWay,
    }),
  );
}

/** Gives the roles that have a right on `states` the matching one on a new object, or a role that works today would get 503. */
function sharing(steps: readonly Step[]): string[] {
  const grant = (where: string, privilege: string, object: string): string =>
    `FOR known IN SELECT privilege_type, CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END AS grantee
  FROM pg_class, aclexplode(coalesce(relacl, acldefault('r', relowner))) WHERE oid = '{states}'::regclass${where}
LOOP
  EXECUTE format('GRANT %s ON ${object} TO %s', ${privilege}, known.grantee);
END LOOP`;
  const made = (kind: string): string[] => [...madeBy(steps, kind).keys()];
  if (made("table").includes("states")) return [];
  const mayReceive = " AND privilege_type = 'INSERT'";
  return [
    ...made("table").map((table) => grant("", "known.privilege_type", `{${table}}`)),
    ...made("sequence").map((sequence) => grant(mayReceive, "'USAGE'", `SEQUENCE {${sequence}}`)),
    ...FUNCTIONS.filter(({ name }) => made("function").includes(name)).map(({ name, parameterTypes }) =>
      grant(" AND privilege_type IN ('INSERT', 'UPDATE')", "'EXECUTE'", `FUNCTION {${name}}(${parameterTypes})`),
    ),
  ];
}

const OWNS_FUNCTION = `AND NOT EXISTS (SELECT FROM pg_proc
        WHERE oid = to_regprocedure('{receive}(json, bytea)') AND NOT pg_has_role(home.relowner, proowner, 'USAGE'))`;

/** For a migration that nobody has asked for. Each that waits holds a connection, and a pooler could be left with none for receipts. */
const ANOTHER_WAITS = " OR (attempt >= 3 AND NOT pg_try_advisory_xact_lock(hashtext('hooklatch migrate waits')))";

/**
 * One statement that applies these steps, all or none, unless the table `unless` exists. Receipts queue behind an ALTER that waits
 * for a lock, so it waits only briefly, lets them through and tries again, for about 30 s in all. Taking a lock on `states` makes
 * the session notice what a rival has committed while it waited.
 */
export function migrationBlock(
  steps: readonly Step[],
  stem: string,
  { unless, givesWay }: { unless?: string; givesWay?: boolean } = {},
): string {
  const mayReplaceFunction = madeBy(steps, "function").size === 0 ? "" : `\n      ${OWNS_FUNCTION}`;
  const guard = `IF to_regclass('{states}') IS NOT NULL THEN PERFORM FROM {states} LIMIT 0; END IF;
      EXIT WHEN to_regclass('{${unless}}') IS NOT NULL`;
  const statements = [...(unless ? [guard] : []), ...steps.map(({ sql }) => sql), ...sharing(steps)];
  const body = statements.map((sql) => `${sql};`).join("\n");
  const block = `DO $migration$
DECLARE
  home record;
  known record;
  old_role text := current_setting('role');
  old_path text := current_setting('search_path');
  old_timeout text := current_setting('lock_timeout');
  old_jit text := current_setting('jit');
BEGIN
  -- New objects go beside the existing tables, and get the same owner if that role may create them.
  FOR home IN SELECT relnamespace, relowner FROM pg_class WHERE oid = to_regclass('{states}') LOOP
    PERFORM set_config('search_path', home.relnamespace::regnamespace::text, true);
    IF pg_has_role(home.relowner, 'USAGE') AND has_schema_privilege(home.relowner, home.relnamespace, 'CREATE')
      AND pg_get_userbyid(home.relowner) <> current_user${mayReplaceFunction} THEN
      PERFORM set_config('role', pg_get_userbyid(home.relowner), true);
    END IF;
  END LOOP;
  -- Compiling a statement can take seconds, during which its locks are held.
  PERFORM set_config('lock_timeout', '200ms', true), set_config('jit', 'off', true);
  FOR attempt IN 1..30 LOOP
    BEGIN
      PERFORM pg_advisory_xact_lock(hashtext('hooklatch migrate'));

${body}

      EXIT;
    EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
      IF attempt = 30${givesWay ? ANOTHER_WAITS : ""} THEN RAISE; END IF;
      PERFORM pg_sleep(0.8);
    END;
  END LOOP;
  PERFORM set_config('role', old_role, true), set_config('search_path', old_path, true), set_config('lock_timeout', old_timeout, true),
    set_config('jit', old_jit, true);
${closing(["states", ...madeBy(steps, "table").keys()])}
END $migration$`;
  return withNames(block, stem);
}

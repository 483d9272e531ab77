// The SQL that applies a migration on Postgres. `migrate()` runs it, and `hooklatch sql` prints it for a team's own tool.
import { revokeFromApiRoles } from "@hooklatch/core/internal/inbox";
import { madeBy, type Step, withNames } from "../migrations/migration.js";
import { TABLES } from "../tables.js";

/** The stores' tables under their default names, which may have been made before their own `migrate()` closed them. */
const STORE_TABLES = ['"hooklatch_deliveries"', '"hooklatch_deliveries_commits"'];

/**
 * Takes away the rights of `anon` and `authenticated`. The function runs with its caller's rights, so it is closed to them too.
 * `taken` has the endings of tables that are the user's own.
 */
function closing(taken: readonly string[]): string {
  const own = [...TABLES, "refs"].filter((ending) => !taken.includes(ending));
  return revokeFromApiRoles([...own.map((ending) => `{${ending}}`), ...STORE_TABLES]);
}

/** One statement that does only that. Every migration does it as well, in its own transaction. */
export function closingBlock(stem: string, taken: readonly string[] = []): string {
  return withNames(`DO $closing$\n${closing(taken)}\n$closing$`, stem);
}

/** Gives the roles that have a right on `states` the matching one on a new object, or a role that works today would get 503. */
function sharing(steps: readonly Step[]): string[] {
  const grant = (where: string, privilege: string, object: string): string =>
    `FOR known IN SELECT privilege_type, CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END AS grantee
  FROM pg_class, aclexplode(coalesce(relacl, acldefault('r', relowner))) WHERE oid = '{states}'::regclass${where}
LOOP
  EXECUTE format('GRANT %s ON ${object} TO %s', ${privilege}, known.grantee);
END LOOP`;
  if (madeBy(steps, "table").includes("states")) return [];
  const mayReceive = " AND privilege_type = 'INSERT'";
  return [
    ...madeBy(steps, "table").map((table) => grant("", "known.privilege_type", `{${table}}`)),
    ...madeBy(steps, "sequence").map((sequence) => grant(mayReceive, "'USAGE'", `SEQUENCE {${sequence}}`)),
    ...madeBy(steps, "function").map(() => grant(mayReceive, "'EXECUTE'", "FUNCTION {receive}(json, bytea)")),
  ];
}

const OWNS_FUNCTION = `AND NOT EXISTS (SELECT FROM pg_proc
        WHERE oid = to_regprocedure('{receive}(json, bytea)') AND NOT pg_has_role(home.relowner, proowner, 'USAGE'))`;

/** Each migration that waits holds a connection. If every process's did, a pooler would have none left for receipts. */
const ANOTHER_WAITS = " OR (attempt >= 3 AND NOT pg_try_advisory_xact_lock(hashtext('hooklatch migrate waits')))";

/**
 * One statement that applies these steps, all or none. Receipts queue behind an ALTER that waits for a lock, so it waits only
 * briefly, lets them through and tries again, for about 30 s in all.
 */
export function migrationBlock(
  steps: readonly Step[],
  stem: string,
  taken: readonly string[] = [],
  givesWay = false,
): string {
  const mayReplaceFunction = madeBy(steps, "function").length === 0 ? "" : `\n      ${OWNS_FUNCTION}`;
  const body = [...steps.map(({ sql }) => sql), ...sharing(steps)].map((sql) => `${sql};`).join("\n");
  const block = `DO $migration$
DECLARE
  home record;
  known record;
  old_role text := current_setting('role');
  old_path text := current_setting('search_path');
  old_timeout text := current_setting('lock_timeout');
BEGIN
  -- New objects go beside the existing tables, and get the same owner if that role may create them.
  FOR home IN SELECT relnamespace, relowner FROM pg_class WHERE oid = to_regclass('{states}') LOOP
    PERFORM set_config('search_path', home.relnamespace::regnamespace::text, true);
    IF pg_has_role(home.relowner, 'USAGE') AND has_schema_privilege(home.relowner, home.relnamespace, 'CREATE')
      AND pg_get_userbyid(home.relowner) <> current_user${mayReplaceFunction} THEN
      PERFORM set_config('role', pg_get_userbyid(home.relowner), true);
    END IF;
  END LOOP;
  PERFORM set_config('lock_timeout', '200ms', true);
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
  PERFORM set_config('role', old_role, true), set_config('search_path', old_path, true), set_config('lock_timeout', old_timeout, true);
${closing(taken)}
END $migration$`;
  return withNames(block, stem);
}

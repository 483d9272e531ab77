// The statement that creates the Postgres store's tables. It makes what is missing, and then checks that this role can use it.
import { revokeFromApiRoles } from "./postgres-api-roles.js";
import { quoteName } from "./postgres-client.js";

/** Both tables need all four, since pruning locks the rows that it deletes, which counts as an update. */
const RIGHTS = ["SELECT", "INSERT", "UPDATE", "DELETE"];

/** `table` has been checked, and may name a schema. */
export function postgresMigration(table: string): string {
  const commits = `${table}_commits`;
  const schema = table.includes(".") ? table.split(".")[0] : undefined;
  const tables = [table, commits].map(quoteName);
  return `DO $$ BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('hooklatch migrate'));
    ${schema ? requireSchema(schema) : ""}
    ${createTable(table, "token text, expires_at timestamptz NOT NULL", schema)}
    ${createIndex(table)}
    ${createTable(commits, "expires_at timestamptz NOT NULL", schema)}
    ${createIndex(commits)}
    ${revokeFromApiRoles(tables)}
    ${requireRights(tables)}
  END $$`;
}

/** Without this right, even asking whether a table exists is an error. */
function requireSchema(schema: string): string {
  return `IF NOT has_schema_privilege('${schema}', 'USAGE') THEN
      RAISE insufficient_privilege USING MESSAGE = format(
        'This role may not use the store''s schema. As its owner, run: GRANT USAGE ON SCHEMA %I TO %I;', '${schema}', current_user);
    END IF;`;
}

/**
 * IF NOT EXISTS alone would not do. It needs the right to create even when the table is there, and it looks only in the first
 * schema of the search path, where it would make an empty table that hides the real one.
 */
function createTable(name: string, columns: string, schema: string | undefined): string {
  return `IF to_regclass('${quoteName(name)}') IS NULL THEN
      BEGIN
        CREATE TABLE IF NOT EXISTS ${quoteName(name)} (key text COLLATE "C" PRIMARY KEY, ${columns});
      EXCEPTION WHEN insufficient_privilege OR invalid_schema_name THEN
        RAISE insufficient_privilege USING MESSAGE = format(
          'This role can neither find nor create the table ${name} (%s). As a role that may, run migrate() or the stores'' statements in docs/tasks/migrations.md. Or run: GRANT USAGE, CREATE ON SCHEMA %I TO %I;',
          SQLERRM, ${schema ? `'${schema}'` : "coalesce(current_schema(), 'public')"}, current_user);
      END;
    END IF;`;
}

/**
 * CREATE INDEX IF NOT EXISTS locks the table even when it has nothing to do, and would stall every deploy. The index only speeds
 * up pruning, so a role that may not create it is warned and goes on.
 */
function createIndex(name: string): string {
  return `IF to_regclass('${quoteName(`${name}_expiry`)}') IS NULL THEN
      BEGIN
        CREATE INDEX IF NOT EXISTS "${name.split(".").at(-1)}_expiry" ON ${quoteName(name)} (expires_at);
      EXCEPTION WHEN insufficient_privilege THEN
        RAISE WARNING 'The index ${name}_expiry is missing, so pruning may be slow. Run migrate() as the owner of ${name}.';
      END;
    END IF;`;
}

/** Each right is asked for alone, because `has_table_privilege` takes a list to mean any one of them. */
function requireRights(tables: readonly string[]): string {
  const held = tables.flatMap((table) => RIGHTS.map((right) => `has_table_privilege('${table}', '${right}')`));
  return `IF NOT (${held.join(" AND ")}) THEN
      RAISE insufficient_privilege USING MESSAGE = format(
        'This role lacks a right on the store''s tables. As their owner, run: GRANT ${RIGHTS.join(", ")} ON ${tables.join(", ")} TO %I;',
        current_user);
    END IF;`;
}

// What Postgres has of an inbox, and what this role may do with it.
import { type Queryable, quoteName } from "@hooklatch/core/internal/inbox";
import { assertVersion } from "../gate.js";
import { LATEST_REVISION, stepsOf } from "../migrations/migration.js";
import { POSTGRES_REVISIONS } from "../migrations/revisions.js";
import type { Integer } from "../rows.js";
import { given, raw, type Sql, sql } from "../sql.js";
import { assertServerVersion, runOn } from "./database.js";
import { FUNCTIONS } from "./functions/index.js";
import { GRANTS, type Grant, quoteRole, READ_ONLY_TABLES } from "./grants.js";

export interface Catalog {
  readonly role: string;
  /** Named as the migrations' steps name what they make. */
  readonly existing: ReadonlySet<string>;
  /** The rights that this role lacks on objects that exist. */
  readonly lacking: readonly Grant[];
  /** The tables whose row-level security has no policy that lets this role read them, or write them if the inbox does. */
  readonly hidden: readonly string[];
}

interface Relation {
  readonly kind: string;
  readonly ending: string;
  readonly columns: string | null;
  /** The letters of the commands that policies allow this role: `r`, `a` and `w` to read, add and write, or `*` for all. */
  readonly allowed: string;
}

/** Throws if the server is too old, or the tables too new. */
export async function readCatalog(pool: Queryable, stem: string): Promise<Catalog> {
  const named = (ending: string): string => quoteName(`${stem}_${ending}`);
  const run = <Row>(statement: Sql): Promise<Row[]> => runOn(pool, statement);
  await assertSchemaUsable(pool, stem);

  type Server = { server: string; role: string };
  const [{ server, role }] = (await run<Server>(sql`
    SELECT current_setting('server_version_num') AS server, current_user::text AS role`)) as [Server];
  assertServerVersion(server);

  const relations = stepsOf(POSTGRES_REVISIONS).flatMap(({ makes = "" }) => {
    const [kind = "", ending = ""] = makes.split(" ");
    return ["table", "index", "sequence"].includes(kind) ? { kind, ending, name: named(ending) } : [];
  });
  const found = await run<Relation>(sql`
    SELECT given_kind AS kind, given_ending AS ending,
      (SELECT string_agg(attname::text, ' ') FROM pg_attribute WHERE attrelid = pg_class.oid AND attnum > 0) AS columns,
      CASE WHEN NOT row_security_active(oid) THEN '*' ELSE (
        SELECT coalesce(string_agg(polcmd::text, ''), '') FROM pg_policy, unnest(polroles) AS grantee
        WHERE polrelid = pg_class.oid AND polpermissive AND CASE grantee WHEN 0 THEN true ELSE pg_has_role(grantee, 'USAGE') END
      ) END AS allowed
    FROM ${given({ kind: "text", ending: "text", name: "text" }, relations)} JOIN pg_class ON oid = to_regclass(given_name)`);
  const existing = new Set(
    found.flatMap(({ kind, ending, columns }) => [
      `${kind} ${ending}`,
      ...(kind === "table" ? (columns ?? "").split(" ").map((column) => `column ${ending}.${column}`) : []),
    ]),
  );
  // A function's source names its revision. That of a later one is left as it is.
  const signatures = FUNCTIONS.map(({ name, parameterTypes }) => ({
    name,
    signature: `${named(name)}(${parameterTypes})`,
  }));
  const functions = await run<{ name: string; revision: string | null }>(sql`
    SELECT given_name AS name, substring(prosrc FROM 'revision ([0-9]+)') AS revision
    FROM ${given({ name: "text", signature: "text" }, signatures)} JOIN pg_proc ON oid = to_regprocedure(given_signature)`);
  for (const { name, revision } of functions) if (Number(revision) >= LATEST_REVISION) existing.add(`function ${name}`);

  const lacking = await readLacking(pool, stem);
  if (existing.has("column format.version") && !lacking.some(({ ending }) => ending === "format")) {
    const [row] = await run<{ version: Integer | null }>(
      sql`SELECT max(version) AS version FROM ${raw(named("format"))}`,
    );
    assertVersion(stem, row?.version);
    if (row?.version !== null) existing.add("version 1");
  }
  return { role, existing, lacking, hidden: found.filter(isHidden).map(({ ending }) => `${stem}_${ending}`) };
}

function isHidden({ ending, allowed }: Relation): boolean {
  const needed = READ_ONLY_TABLES.includes(ending) ? ["r"] : ["r", "a", "w"];
  return !allowed.includes("*") && !needed.every((command) => allowed.includes(command));
}

/** Without USAGE on the schema, even asking whether a table exists is an error. */
async function assertSchemaUsable(pool: Queryable, stem: string): Promise<void> {
  const [, schema] = stem.split(".").reverse();
  if (schema === undefined) return;
  const [refused] = await runOn<{ role: string }>(
    pool,
    sql`SELECT current_user::text AS role FROM pg_namespace WHERE nspname = ${schema} AND NOT has_schema_privilege(oid, 'USAGE')`,
  );
  if (!refused) return;
  throw new Error(
    `The role "${refused.role}" may not use the inbox's schema. Have its owner run: GRANT USAGE ON SCHEMA "${schema}" TO ${quoteRole(refused.role)};`,
  );
}

export interface Ownership {
  readonly owner: string;
  readonly schema: string;
  /** Whether the owner may create objects in that schema. */
  readonly may_create: boolean;
  /** Those of `anon` and `authenticated` that have been granted a right on the events. */
  readonly api_roles: string | null;
}

/** Who owns the tables, or undefined if there are none. */
export async function readOwnership(pool: Queryable, stem: string): Promise<Ownership | undefined> {
  const [row] = await runOn<Ownership>(
    pool,
    sql`
      SELECT relowner::regrole::text AS owner, relnamespace::regnamespace::text AS schema,
        has_schema_privilege(relowner, relnamespace, 'CREATE') AS may_create,
        (SELECT string_agg(rolname::text, ' and ' ORDER BY rolname) FROM pg_roles
          WHERE rolname IN ('anon', 'authenticated') AND rolname <> current_user
            AND pg_roles.oid IN (SELECT grantee FROM aclexplode(relacl))) AS api_roles
      FROM pg_class WHERE oid = to_regclass(${quoteName(`${stem}_events`)})`,
  );
  return row;
}

async function readLacking(pool: Queryable, stem: string): Promise<Grant[]> {
  const needed = GRANTS.flatMap(({ kind, ending, privileges, parameters = "" }) =>
    privileges.map((privilege) => ({ kind, ending, privilege, name: quoteName(`${stem}_${ending}`) + parameters })),
  );
  // Each of these functions gives NULL for an object that does not exist.
  const rows = await runOn<{ ending: string; privilege: string }>(
    pool,
    sql`
      SELECT given_ending AS ending, given_privilege AS privilege
      FROM ${given({ kind: "text", ending: "text", privilege: "text", name: "text" }, needed)}
      WHERE NOT CASE given_kind
        WHEN 'TABLE' THEN has_table_privilege(to_regclass(given_name), given_privilege)
        WHEN 'SEQUENCE' THEN has_sequence_privilege(to_regclass(given_name), 'USAGE, UPDATE')
        ELSE has_function_privilege(to_regprocedure(given_name), given_privilege) END`,
  );
  return GRANTS.flatMap((grant) => {
    const privileges = rows.filter(({ ending }) => ending === grant.ending).map(({ privilege }) => privilege);
    return privileges.length > 0 ? { ...grant, privileges } : [];
  });
}

// What Postgres has of an inbox, and what this role may do with it.
import { type Queryable, quoteName } from "@hooklatch/core/internal";
import { madeBy } from "../migrations/migration.js";
import { POSTGRES_REVISIONS } from "../migrations/revisions.js";
import { assertVersion } from "../revision.js";
import { type Integer, optionalNumber } from "../rows.js";
import { given, raw, type Sql, sql } from "../sql.js";
import { assertServerVersion, runOn } from "./database.js";
import { GRANTS, type Grant } from "./grants.js";

export interface Catalog {
  readonly role: string;
  /** Named as the migrations' steps name what they make. */
  readonly existing: ReadonlySet<string>;
  /** The rights that this role lacks on objects that exist. */
  readonly lacking: readonly Grant[];
  /** The tables whose row-level security, with no policy, hides every row from this role. */
  readonly hidden: readonly string[];
}

/** Throws if the server is too old, or the tables too new. */
export async function readCatalog(pool: Queryable, stem: string): Promise<Catalog> {
  const named = (ending: string): string => quoteName(`${stem}_${ending}`);
  const run = <Row>(statement: Sql): Promise<Row[]> => runOn(pool, statement);

  type Server = { server: string; role: string; source: string | null };
  const [{ server, role, source }] = (await run<Server>(sql`
    SELECT current_setting('server_version_num') AS server, current_user::text AS role,
      (SELECT prosrc FROM pg_proc WHERE oid = to_regprocedure(${`${named("receive")}(json, bytea)`})) AS source`)) as [
    Server,
  ];
  assertServerVersion(server);

  const relations = ["table", "index", "sequence"].flatMap((kind) =>
    madeBy(POSTGRES_REVISIONS.flat(), kind).map((ending) => ({ kind, ending, name: named(ending) })),
  );
  const found = await run<{ kind: string; ending: string; columns: string | null; is_hidden: boolean }>(sql`
    SELECT given_kind AS kind, given_ending AS ending,
      (SELECT string_agg(attname::text, ' ') FROM pg_attribute WHERE attrelid = pg_class.oid AND attnum > 0) AS columns,
      row_security_active(oid) AND NOT EXISTS (SELECT FROM pg_policy WHERE polrelid = pg_class.oid) AS is_hidden
    FROM ${given({ kind: "text", ending: "text", name: "text" }, relations)} JOIN pg_class ON oid = to_regclass(given_name)`);
  const existing = new Set(
    found.flatMap(({ kind, ending, columns }) => [
      `${kind} ${ending}`,
      ...(kind === "table" ? (columns ?? "").split(" ").map((column) => `column ${ending}.${column}`) : []),
    ]),
  );
  // From revision 2 on, the function's source names its revision. It serves every earlier one too.
  const functionRevision = source === null ? 0 : Number(/\/\* revision (\d+) \*\//.exec(source)?.[1] ?? 1);
  for (let revision = 1; revision <= Math.min(functionRevision, POSTGRES_REVISIONS.length); revision++)
    existing.add(`function receive ${revision}`);

  const lacking = await readLacking(pool, stem);
  const canRead = (table: string): boolean =>
    existing.has(`table ${table}`) && !lacking.some(({ ending }) => ending === table);
  if (canRead("format")) {
    const [row] = await run<{ version: Integer | null }>(
      sql`SELECT max(version) AS version FROM ${raw(named("format"))}`,
    );
    assertVersion(stem, optionalNumber(row?.version));
    if (row?.version !== null) existing.add("version 1");
  }
  if (canRead("revisions")) {
    const rows = await run<{ revision: Integer }>(sql`SELECT revision FROM ${raw(named("revisions"))}`);
    for (const { revision } of rows) existing.add(`revision ${revision}`);
  }
  return {
    role,
    existing,
    lacking,
    hidden: found.filter((row) => row.is_hidden).map(({ ending }) => `${stem}_${ending}`),
  };
}

async function readLacking(pool: Queryable, stem: string): Promise<Grant[]> {
  const needed = GRANTS.flatMap(({ kind, ending, privileges }) =>
    privileges.map((privilege) => ({ kind, ending, privilege, name: quoteName(`${stem}_${ending}`) })),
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
        ELSE has_function_privilege(to_regprocedure(given_name || '(json, bytea)'), given_privilege) END`,
  );
  return GRANTS.flatMap((grant) => {
    const privileges = rows.filter(({ ending }) => ending === grant.ending).map(({ privilege }) => privilege);
    return privileges.length > 0 ? { ...grant, privileges } : [];
  });
}

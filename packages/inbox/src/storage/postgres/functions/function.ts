// What the inbox's functions on Postgres share. Postgres keeps a function's plans on each connection by itself, so nothing is
// prepared and a pooler is no hindrance. And each statement of a function sees what was committed before that statement began, so
// one call can lock a row and then read what its last writer has left.
import { LATEST_REVISION } from "../../migrations/migration.js";
import { type Given, raw, render, type Sql, sql } from "../../sql.js";
import { type Tables, tablesOf } from "../../tables.js";
import { POSTGRES_NOW } from "../spelling.js";

export interface PostgresFunction {
  /** The ending of its name. */
  readonly name: string;
  readonly parameterTypes: string;
  /** The statement that creates it, with names as in a migration's step. */
  readonly sql: string;
}

/** The tables as a migration's step names them. */
export const NAMED: Tables = tablesOf((ending) => `{${ending}}`);

/**
 * A plan is made once and kept, perhaps while a table is still empty. So the plans that suit only a small table are ruled out, and
 * for the same reason rows are joined through LATERAL and `ctid`. JIT would be set off by the made-up cost of what is ruled out.
 */
const SETTINGS =
  "SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off";

/** `NOW` in the body becomes a variable. The function runs with its caller's rights, and its source names its revision. */
export function defineFunction(
  name: string,
  parameters: Readonly<Record<string, string>>,
  { returns, variables, body }: { returns: string; variables: string; body: Sql },
): PostgresFunction {
  const { text } = render(body, ({ kind }) => {
    if (kind !== "now") throw new Error("A function's text cannot bind a value.");
    return "now_ms";
  });
  const listed = Object.entries(parameters).map((parameter) => parameter.join(" "));
  return {
    name,
    parameterTypes: Object.values(parameters).join(", "),
    sql: `CREATE OR REPLACE FUNCTION {${name}}(${listed.join(", ")}) RETURNS ${returns} LANGUAGE plpgsql
${SETTINGS} AS $${name}$
#variable_conflict use_column
DECLARE /* revision ${LATEST_REVISION} */
  now_ms bigint := ${POSTGRES_NOW};${variables}
BEGIN${text}
END $${name}$`,
  };
}

/** A table named `given`, from a parameter that holds a JSON list of objects. */
export function givenIn(parameter: string, columns: Given["columns"]): Sql {
  const definitions = Object.entries(columns).map((column) => column.join(" "));
  const names = Object.keys(columns).map((name) => `given_${name}`);
  return sql`ROWS FROM (jsonb_to_recordset(${raw(parameter)}) AS (${raw(definitions.join(", "))}))
      AS given (${raw(names.join(", "))})`;
}

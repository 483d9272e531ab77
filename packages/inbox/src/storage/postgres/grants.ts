// The rights that a role needs to run an inbox on Postgres.

import { withNames } from "../migrations/migration.js";
import { TABLES } from "../tables.js";
import { FUNCTIONS } from "./functions/index.js";

export interface Grant {
  readonly kind: "TABLE" | "SEQUENCE" | "FUNCTION";
  readonly ending: string;
  readonly privileges: readonly string[];
  /** What follows a function's name. */
  readonly parameters?: string;
}

export const READ_ONLY_TABLES: readonly string[] = ["format"];

/** All that a role needs at run time, besides USAGE on the schema. */
export const GRANTS: readonly Grant[] = [
  ...TABLES.map((ending) => ({
    kind: "TABLE" as const,
    ending,
    privileges: READ_ONLY_TABLES.includes(ending) ? ["SELECT"] : ["SELECT", "INSERT", "UPDATE", "DELETE"],
  })),
  { kind: "SEQUENCE", ending: "refs", privileges: ["USAGE"] },
  ...FUNCTIONS.map(({ name, parameterTypes }) => ({
    kind: "FUNCTION" as const,
    ending: name,
    privileges: ["EXECUTE"],
    parameters: `(${parameterTypes})`,
  })),
];

export function grantStatement(
  { kind, ending, privileges, parameters = "" }: Grant,
  stem: string,
  role: string,
): string {
  const object = withNames(`{${ending}}`, stem) + parameters;
  return `GRANT ${privileges.join(", ")} ON ${kind} ${object} TO ${quoteRole(role)};`;
}

export function quoteRole(role: string): string {
  return `"${role.replaceAll('"', '""')}"`;
}

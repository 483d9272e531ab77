// The rights that a role needs to run an inbox on Postgres.
import { withNames } from "../migrations/migration.js";
import { TABLES } from "../tables.js";

export interface Grant {
  readonly kind: "TABLE" | "SEQUENCE" | "FUNCTION";
  readonly ending: string;
  readonly privileges: readonly string[];
}

export const READ_ONLY_TABLES: readonly string[] = ["format", "revisions"];

/** All that a role needs at run time, besides USAGE on the schema. */
export const GRANTS: readonly Grant[] = [
  ...TABLES.map((ending) => ({
    kind: "TABLE" as const,
    ending,
    privileges: READ_ONLY_TABLES.includes(ending) ? ["SELECT"] : ["SELECT", "INSERT", "UPDATE", "DELETE"],
  })),
  { kind: "SEQUENCE", ending: "refs", privileges: ["USAGE"] },
  { kind: "FUNCTION", ending: "receive", privileges: ["EXECUTE"] },
];

export function grantStatement({ kind, ending, privileges }: Grant, stem: string, role: string): string {
  const object = withNames(`{${ending}}`, stem) + (kind === "FUNCTION" ? "(json, bytea)" : "");
  return `GRANT ${privileges.join(", ")} ON ${kind} ${object} TO ${quoteRole(role)};`;
}

export function quoteRole(role: string): string {
  return `"${role.replaceAll('"', '""')}"`;
}

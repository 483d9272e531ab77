import type { Operations } from "./storage.js";
import type { Database } from "./tables.js";

/** The operations as a database implements them: each takes the database first. */
export type Statements<Db = Database> = {
  readonly [Name in keyof Operations]: (
    db: Db,
    ...values: Parameters<Operations[Name]>
  ) => ReturnType<Operations[Name]>;
};

/** `run` is told the operation's name and values, and supplies the database to each call. */
export function toOperations<Db>(
  statements: Statements<Db>,
  run: (name: keyof Operations, call: (db: Db) => Promise<unknown>, values: unknown[]) => Promise<unknown>,
): Operations {
  const entries = Object.entries(statements as Record<string, (db: Db, ...values: unknown[]) => Promise<unknown>>);
  const bound = entries.map(([name, call]) => [
    name,
    (...values: unknown[]) => run(name as keyof Operations, (db) => call(db, ...values), values),
  ]);
  return Object.fromEntries(bound);
}

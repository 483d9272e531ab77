import type { Operations } from "./storage.js";
import type { Database } from "./tables.js";

/** The operations as a database implements them: each takes the database first. */
export type Statements<Db = Database> = {
  readonly [Name in keyof Operations]: (
    db: Db,
    ...values: Parameters<Operations[Name]>
  ) => ReturnType<Operations[Name]>;
};

/** `run` supplies the database to each call, and is told the operation's name. */
export function toOperations<Db>(
  statements: Statements<Db>,
  run: (call: (db: Db) => Promise<unknown>, name: keyof Operations) => Promise<unknown>,
): Operations {
  const entries = Object.entries(statements as Record<string, (db: Db, ...values: unknown[]) => Promise<unknown>>);
  const bound = entries.map(([name, call]) => [
    name,
    (...values: unknown[]) => run((db) => call(db, ...values), name as keyof Operations),
  ]);
  return Object.fromEntries(bound);
}

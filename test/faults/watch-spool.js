// Reads a spool's file from outside, as an operator would, while receivers use it.
import { DatabaseSync } from "@photostructure/sqlite";

export function watchSpool(file) {
  const db = new DatabaseSync(file);
  db.exec("PRAGMA busy_timeout = 5000");
  // The first receiver to open the file creates the table.
  const hasTable = () => db.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'hooklatch_spool'").all().length > 0;
  const values = (sql) => (hasTable() ? db.prepare(sql).all().flatMap(Object.values) : []);
  return {
    file,
    waiting: () => values("SELECT count(*) FROM hooklatch_spool")[0] ?? 0,
    /** How many deliveries it has ever taken. A resend of one that it still holds uses up a number too, and so counts. */
    taken: () => values("SELECT seq FROM sqlite_sequence WHERE name = 'hooklatch_spool'")[0] ?? 0,
    keysWithoutId: () => values("SELECT key_hash FROM hooklatch_spool WHERE id IS NULL"),
    close: () => db.close(),
  };
}

// The one SQLite database that all schedules of workers use in turn, with a journal, and with a replica to fail over to.
import { DatabaseSync } from "@photostructure/sqlite";
import { SQLITE_JOURNAL } from "../support/journal.js";

export const STEM = "hooklatch_inbox";
/** The journal comes last, since changing the states writes to it. */
const TABLES = [
  ...["events", "states", "lanes", "keys", "hours", "inboxes", "paused_tenants", "refused", "refusals"].map(
    (name) => `${STEM}_${name}`,
  ),
  "sqlite_sequence",
  "journal",
];

/** Each build of the product gets its own, since a fault may have been put into its migrations. */
const databases = new WeakMap();

/** Gives the database, migrated and empty. */
export async function emptyDatabaseFor(product) {
  if (!databases.has(product)) databases.set(product, await create(product));
  const database = databases.get(product);
  for (const table of TABLES) database.db.exec(`DELETE FROM ${table}`);
  return database;
}

/** The inbox's storage on that database. It has looked at the tables, so each operation takes effect at the moment of its call. */
export async function openStorage({ sqliteStorage, connectionDriver, deskcomm }, db) {
  const storage = sqliteStorage(connectionDriver(db), STEM)({ name: "crm", sender: deskcomm().name });
  await storage.insertEvents([]);
  return storage;
}

/** Every schedule makes its own inboxes, so this connection prepares each statement once for all of them. */
export function openInMemory() {
  const db = new DatabaseSync(":memory:");
  const statements = new Map();
  return {
    prepare: (sql) => statements.get(sql) ?? statements.set(sql, db.prepare(sql)).get(sql),
    exec: (sql) => db.exec(sql),
    get isTransaction() {
      return db.isTransaction;
    },
  };
}

async function create({ sqliteInbox, deskcomm }) {
  const db = openInMemory();
  await sqliteInbox(db, { name: "crm", provider: deskcomm() }).migrate();
  db.exec(SQLITE_JOURNAL(STEM));
  for (const table of TABLES) db.exec(`CREATE TABLE replica_${table} AS SELECT * FROM ${table}`);
  const copy = (from, to) => {
    for (const table of TABLES)
      db.exec(`DELETE FROM ${to}${table}; INSERT INTO ${to}${table} SELECT * FROM ${from}${table}`);
  };
  return {
    db,
    rows: (sql) => db.prepare(sql).all(),
    copyToReplica: () => copy("", "replica_"),
    failOver: () => copy("replica_", ""),
  };
}

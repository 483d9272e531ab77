/** A table that each revision makes, from the first. */
const NEW_TABLES = ["states", "paused_tenants", "keys"];
const LIST_TABLES = {
  postgres: "SELECT tablename AS name FROM pg_tables",
  sqlite: "SELECT name FROM sqlite_master",
};

/** The revision that the inbox's tables are at, or 0 if there are none. */
export async function revisionOf(kind, query) {
  const names = (await query(LIST_TABLES[kind])).map(({ name }) => name);
  return NEW_TABLES.findLastIndex((table) => names.includes(`hooklatch_inbox_${table}`)) + 1;
}

const TABLE = "hooklatch_inbox_revisions";
const FIND_TABLE = {
  postgres: `SELECT 1 FROM pg_tables WHERE tablename = '${TABLE}'`,
  sqlite: `SELECT 1 FROM sqlite_master WHERE name = '${TABLE}'`,
};

/** What the present `migrate()` brings the tables to. */
export const NEWEST_REVISION = 2;

/** The newest revision that the inbox's tables record. It is "unrecorded" on the released tables, which have no table for that. */
export async function revisionOf(kind, query) {
  if ((await query(FIND_TABLE[kind])).length === 0) return "unrecorded";
  const [{ newest }] = await query(`SELECT max(revision) AS newest FROM ${TABLE}`);
  return Number(newest);
}

export async function inSqliteTransaction(db, work) {
  db.exec("BEGIN");
  try {
    await work(db);
    db.exec("COMMIT");
  } catch (error) {
    db.exec("ROLLBACK");
    throw error;
  }
}

/** A transaction as an app should write it: synchronous, and with the write lock taken first. */
export function commitNow(db, work) {
  db.exec("BEGIN IMMEDIATE");
  try {
    work();
    db.exec("COMMIT");
  } catch (error) {
    db.exec("ROLLBACK");
    throw error;
  }
}

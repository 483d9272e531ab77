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

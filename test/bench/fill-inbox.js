/** Fills the tables with waiting events, as receipts would. */
export async function fillInbox(db, table, rows, subjects) {
  const numbers = `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${rows})`;
  const at = `${Date.now() - rows} + i`;
  await db.exec(`${numbers} INSERT INTO ${table}_events (ref, inbox, key_hash, received_at, id, type, subject, person, secret_index, body)
    SELECT i, 'crm', 'key-' || i, ${at}, 'id-' || i, 'lead.created', 'lead-' || (i % ${subjects}), 'person-' || (i / 10), 0, ${db.bytes('{"event":"lead.created"}')} FROM n`);
  await db.exec(`INSERT INTO ${table}_states (ref, inbox, lane, state, happened_at, received_at, changed_at)
    SELECT ref, inbox, subject, 'waiting', received_at, received_at, received_at FROM ${table}_events`);
  await db.exec(
    `${numbers.replace(String(rows), subjects)} INSERT INTO ${table}_lanes (lane, inbox, due_at) SELECT 'lead-' || (i - 1), 'crm', 0 FROM n`,
  );
}

/** Fills the tables with waiting events, as receipts would. `db` has its `kind`, and a `query` that runs one statement. `tenant` is SQL for the tenant of event `i`. */
export async function fillInbox({ kind, query }, table, rows, subjects, tenant = "NULL") {
  const isPostgres = kind === "postgres";
  const numbersTo = (last) =>
    isPostgres
      ? `WITH n(i) AS (SELECT generate_series(1, ${last}))`
      : `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${last})`;
  const body = `CAST('{"event":"lead.created"}' AS ${isPostgres ? "bytea" : "BLOB"})`;
  const at = `${Date.now() - rows} + i`;
  await query(`${numbersTo(rows)} INSERT INTO ${table}_events (ref, inbox, key_hash, received_at, id, type, subject, person, secret_index, body, tenant)
    SELECT i, 'crm', 'key-' || i, ${at}, 'id-' || i, 'lead.created', 'lead-' || (i % ${subjects}), 'person-' || (i / 10), 0, ${body}, ${tenant} FROM n`);
  await query(`INSERT INTO ${table}_states (ref, inbox, lane, state, happened_at, received_at, changed_at, tenant_start)
    SELECT ref, inbox, subject, 'waiting', received_at, received_at, received_at, tenant FROM ${table}_events`);
  await query(
    `${numbersTo(subjects)} INSERT INTO ${table}_lanes (lane, inbox, due_at) SELECT 'lead-' || (i - 1), 'crm', 0 FROM n`,
  );
  if (isPostgres) {
    await query(`SELECT setval('${table}_refs', ${rows})`);
    await query(`VACUUM ANALYZE ${table}_events, ${table}_states, ${table}_lanes`);
  }
}

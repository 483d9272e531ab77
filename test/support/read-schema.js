// Reads a database's objects back as the statements that would make them, in one layout and one order however they came about.

const createTable = (name, parts, options) => `CREATE TABLE ${name} (\n  ${parts.join(",\n  ")}\n)${options}`;

export async function sqliteSchema(query) {
  const rows = await query(`SELECT sql FROM sqlite_master WHERE sql IS NOT NULL AND name NOT GLOB 'sqlite_*'
    ORDER BY tbl_name, type DESC, name`);
  return rows.map(({ sql }) => {
    const text = sql
      .replaceAll('"', "")
      .replace(/\s+/g, " ")
      .replace(/\( /g, "(")
      .replace(/ ([),])/g, "$1");
    const [, name, parts, options] = /^CREATE TABLE (\w+) ?\((.*)\)(.*)$/.exec(text) ?? [];
    return name ? createTable(name, parts.split(/, (?![^(]*\))/), options) : text;
  });
}

const POSTGRES_TABLES = `
  SELECT relname::text AS name, array_to_string(reloptions, ', ') AS options, relreplident = 'f' AS is_identity_full,
    ARRAY(
      SELECT concat_ws(' ', attname, format_type(atttypid, atttypmod),
        (SELECT 'COLLATE ' || quote_ident(collname) FROM pg_collation WHERE oid = attcollation AND collname <> 'default'),
        CASE WHEN attnotnull THEN 'NOT NULL' END,
        (SELECT 'DEFAULT ' || pg_get_expr(adbin, adrelid) FROM pg_attrdef WHERE adrelid = attrelid AND adnum = attnum))
      FROM pg_attribute WHERE attrelid = tables.oid AND attnum > 0 AND NOT attisdropped ORDER BY attnum) AS columns,
    ARRAY(SELECT pg_get_constraintdef(oid) FROM pg_constraint WHERE conrelid = tables.oid AND contype <> 'n' ORDER BY 1) AS keys,
    ARRAY(
      SELECT pg_get_indexdef(indexrelid, 0, true) FROM pg_index
      WHERE indrelid = tables.oid AND indexrelid NOT IN (SELECT conindid FROM pg_constraint) ORDER BY 1) AS indexes,
    ARRAY(
      SELECT format('CREATE SEQUENCE %s OWNED BY %s.%s', objid::regclass, tables.relname, attname)
      FROM pg_depend JOIN pg_sequence ON seqrelid = objid JOIN pg_attribute ON attrelid = refobjid AND attnum = refobjsubid
      WHERE refobjid = tables.oid) AS sequences
  FROM pg_class AS tables WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r' ORDER BY relname`;

const POSTGRES_FUNCTIONS = `
  SELECT pg_get_functiondef(oid) AS text FROM pg_proc WHERE pronamespace = current_schema()::regnamespace ORDER BY proname`;

/** `schema` is the name of the current one, which is left out of the statements. */
export async function postgresSchema(query, schema) {
  const tables = (await query(POSTGRES_TABLES)).flatMap((table) => [
    createTable(table.name, [...table.columns, ...table.keys], table.options ? ` WITH (${table.options})` : ""),
    ...(table.is_identity_full ? [`ALTER TABLE ${table.name} REPLICA IDENTITY FULL`] : []),
    ...table.indexes.map((index) => index.replace(" USING btree", "")),
    ...table.sequences,
  ]);
  const functions = (await query(POSTGRES_FUNCTIONS)).map(({ text }) => text.trimEnd());
  return [...tables, ...functions].map((statement) => statement.replaceAll(`${schema}.`, ""));
}

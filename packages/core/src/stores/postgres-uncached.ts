// Cloudflare's Hyperdrive answers a read from a cache by default, for a minute, and a write does not clear it. It passes over a
// statement that names a volatile function, such as random(), and it keys its cache by a statement's text and values. So each read
// names that function and has a value of its own. Comments would not do, since they are left out of the key.
// https://developers.cloudflare.com/hyperdrive/concepts/query-caching/

/** The start of a statement that a cache could take for a read. A SELECT may call a function that writes, and a WITH may hide a write. */
const READ = /^(?:\s|--.*\n)*(?:(?<withClause>WITH(?:\s+RECURSIVE)?)\b|SELECT\b|\()/i;

export interface PostgresStatement {
  readonly text: string;
  readonly values: unknown[] | undefined;
}

/** Nothing refers to the `uncached` clause, so Postgres leaves it out of the plan. */
export function uncached(text: string, values: unknown[] | undefined): PostgresStatement {
  const start = READ.exec(text);
  if (!start) return { text, values };
  const allValues = [...(values ?? []), String(Math.random())];
  const clause = `uncached AS (SELECT random(), $${allValues.length}::text)`;
  if (start.groups?.withClause) {
    return { text: `${start[0]} ${clause},${text.slice(start[0].length)}`, values: allValues };
  }
  // A SELECT becomes a subquery, because one that has a WITH of its own scans the whole table for a min() or a max().
  return { text: `WITH ${clause} SELECT * FROM (${text}\n) AS fresh`, values: allValues };
}

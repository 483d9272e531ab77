// Stands in for Cloudflare's Hyperdrive in front of a real pool. Its docs have described the cache in several ways, so each is a rule here.
// https://developers.cloudflare.com/hyperdrive/concepts/query-caching/

const withoutComments = (text) => text.replace(/--.*|\/\*.*?\*\//g, "");
const isRead = (text) =>
  /^\s*(SELECT|WITH)\b/i.test(text) && !/\b(INSERT INTO|UPDATE \S+ .*SET|DELETE FROM)\b/is.test(text);
const VOLATILE = /\b(random|lastval|timeofday)\(/i;
const STABLE = /\b(now\(|txid_current\(|current_timestamp|current_date|current_time|localtime)/i;

/** Whether a statement's answer is kept. */
export const CACHE_RULES = [
  { title: "every read", isCached: isRead },
  {
    title: "reads that call no volatile function",
    isCached: (text) => isRead(text) && !VOLATILE.test(withoutComments(text)),
  },
  {
    title: "reads whose text names no volatile or stable function",
    isCached: (text) => isRead(text) && !VOLATILE.test(text) && !STABLE.test(text),
  },
];

/** A client whose cache never expires. `hits` lists the statements that it has answered by itself. */
export function cachingClient(pool, { isCached }) {
  const answers = new Map();
  const hits = [];
  async function query(text, values) {
    if (!isCached(text)) return pool.query(text, values);
    const key = JSON.stringify([withoutComments(text), values]);
    if (answers.has(key)) hits.push(text);
    else answers.set(key, await pool.query(text, values));
    return answers.get(key);
  }
  return { query, hits, size: () => answers.size };
}

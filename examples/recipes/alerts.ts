// Posts an inbox's problems to a chat channel, once when each begins and once when it ends.
import type { DatabaseSyncInstance } from "@photostructure/sqlite";
import type { Inbox } from "hooklatch/inbox";

// const check = alerts("crm", crm, new DatabaseSync("alerts.db"), url);
// setInterval(() => check().catch(console.error), 30_000).unref();
export function alerts(
  name: string,
  inbox: Pick<Inbox, "health">,
  db: DatabaseSyncInstance,
  url: string,
): () => Promise<void> {
  db.exec(
    "PRAGMA busy_timeout = 5000; CREATE TABLE IF NOT EXISTS alerts (name TEXT PRIMARY KEY, owner TEXT, until INTEGER, codes TEXT)",
  );
  const lead = db.prepare(`INSERT INTO alerts VALUES (:name, :owner, :now + 120000, '[]')
    ON CONFLICT DO UPDATE SET owner = :owner, until = excluded.until WHERE owner = :owner OR until < :now RETURNING codes`);
  const owner = crypto.randomUUID();

  return async function check() {
    const [row] = lead.all({ name, owner, now: Date.now() });
    if (!row) return;
    const posted: string[] = JSON.parse(row.codes);
    const { problems } = await inbox.health();
    const codes = new Set<string>(problems.map(({ code }) => code));
    // While the database is away, nobody can tell whether the other problems have ended.
    if (codes.has("database")) for (const code of posted) codes.add(code);
    const lines = [
      ...problems
        .filter(({ code }) => !posted.includes(code))
        .map(({ code, message }) => `${name}: ${code} began. ${message}`),
      ...posted.filter((code) => !codes.has(code)).map((code) => `${name}: ${code} ended.`),
    ];
    if (lines.length === 0) return;
    const body = JSON.stringify({ text: lines.join("\n") });
    const response = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
      signal: AbortSignal.timeout(10_000),
    });
    await response.body?.cancel();
    if (!response.ok) throw new Error(`The chat answered ${response.status}.`);
    db.prepare("UPDATE alerts SET codes = ? WHERE name = ?").run(JSON.stringify([...codes]), name);
  };
}

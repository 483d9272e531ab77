// Records each step of a handler when it has succeeded, so that a retry skips it.
import type { InboxJob } from "hooklatch/inbox";
import type { Pool } from "pg";

export const TABLE = "CREATE TABLE IF NOT EXISTS steps (key text PRIMARY KEY, at timestamptz DEFAULT now())";

export async function step(
  pool: Pool,
  job: InboxJob,
  name: string,
  effect: (key: string) => Promise<unknown>,
): Promise<void> {
  const key = `${job.key ?? `${job.provider}:${job.ref}:${job.receivedAt}`}:${name}`;
  if ((await pool.query("SELECT 1 FROM steps WHERE key = $1", [key])).rowCount) return;
  job.signal.throwIfAborted();
  await effect(key);
  await pool.query("INSERT INTO steps (key) VALUES ($1) ON CONFLICT DO NOTHING", [key]);
}

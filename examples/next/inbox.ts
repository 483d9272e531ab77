import { type JobOf, NonRetryableError, type PostgresInbox, postgresInbox } from "hooklatch/inbox";
import { type DeskcommEvent, deskcomm } from "hooklatch/providers";
import pg from "pg";

function open(): { pool: pg.Pool; crm: PostgresInbox<DeskcommEvent> } {
  const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, connectionTimeoutMillis: 5000 });
  return { pool, crm: postgresInbox(pool, { name: "crm", provider: deskcomm() }) };
}

// Next.js loads this file once for each bundle, and again on each reload in development. They all share one pool.
const shared = globalThis as { webhooks?: ReturnType<typeof open> };
shared.webhooks ??= open();
export const { pool, crm } = shared.webhooks;

async function handle(job: JobOf<typeof crm>): Promise<void> {
  if (job.type !== "lead.won") return;
  const cents = job.event.data.value_cents;
  if (!Number.isInteger(cents)) throw new NonRetryableError("The lead was won without a value.");
  await pool.query("INSERT INTO sales VALUES ($1, $2) ON CONFLICT DO NOTHING", [job.id, cents]);
}

/** It ends well within the routes' `maxDuration`. */
export function work(): Promise<{ handled: number; failed: number }> {
  return crm.workOnce(handle, { forMs: 45_000, concurrency: 5 });
}

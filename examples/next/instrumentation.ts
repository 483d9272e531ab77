/** Next.js calls this when a server starts. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME !== "nodejs") return;
  const { pool } = await import("./inbox");
  await pool.query("CREATE TABLE IF NOT EXISTS sales (delivery_id text PRIMARY KEY, value_cents bigint)");
}

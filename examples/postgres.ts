// The pool that the Postgres examples share. Needs DATABASE_URL.
import pg from "pg";

export const pool: pg.Pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });

export async function inTransaction(work: (client: pg.PoolClient) => Promise<void>): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query("BEGIN");
    await work(client);
    await client.query("COMMIT");
    client.release();
  } catch (error) {
    // Dropping the connection rolls back, also where it is too broken to take a ROLLBACK.
    client.release(true);
    throw error;
  }
}

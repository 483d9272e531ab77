import { createRequire } from "node:module";
import pg from "pg";

const ignore = () => {};

export function connectRedis(url, options) {
  // Loading this takes a fifth of a second, and the tests start hundreds of programs that need only Postgres.
  const { Redis } = createRequire(import.meta.url)("ioredis");
  return new Redis(url, options).on("error", ignore);
}

export function connectPostgres(connectionString, options) {
  const pool = new pg.Pool({ connectionString, ...options }).on("error", ignore);
  return pool.on("connect", (client) => client.on("error", ignore));
}

export async function inTransaction(pool, work, level = "READ COMMITTED") {
  const client = await pool.connect();
  try {
    await client.query(`BEGIN ISOLATION LEVEL ${level}`);
    await work(client);
    await client.query("COMMIT");
  } catch (error) {
    await client.query("ROLLBACK").catch(ignore);
    throw error;
  } finally {
    client.release();
  }
}

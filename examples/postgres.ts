// The pool that the Postgres examples share. Needs DATABASE_URL.
import pg from "pg";

export const pool: pg.Pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });

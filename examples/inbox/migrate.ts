// Creates the app's own table. Needs DATABASE_URL.
import { pool } from "../postgres.js";

await pool.query("CREATE TABLE IF NOT EXISTS lead_history (position bigserial, lead_id text, type text, late boolean)");
await pool.end();

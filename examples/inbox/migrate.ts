// Creates the inbox's tables and the app's own. Needs DATABASE_URL.
import { pool } from "../postgres.js";
import { crm } from "./inbox.js";

await crm.migrate();
await pool.query("CREATE TABLE IF NOT EXISTS lead_history (position bigserial, lead_id text, type text, late boolean)");
await pool.end();

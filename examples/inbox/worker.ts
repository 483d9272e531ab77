// Records each lead's events exactly once and in order, however many of these processes run. Needs DATABASE_URL.
import { once } from "node:events";
import { pool } from "../postgres.js";
import { crm } from "./inbox.js";

crm.work(
  async (job) => {
    if (!job.type.startsWith("lead.")) return;
    const row = [job.subject, job.type, job.late];
    await crm.transaction(job, (client) =>
      client.query("INSERT INTO lead_history (lead_id, type, late) VALUES ($1, $2, $3)", row),
    );
  },
  // LEASE_MS is how long a killed worker's events wait for another worker.
  { concurrency: 5, leaseMs: process.env.LEASE_MS ? Number(process.env.LEASE_MS) : undefined },
);
const signalled = Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
console.log("The worker is running.");

await signalled;
console.log("Stopping, once the running handlers have ended.");
await crm.close();
await pool.end();

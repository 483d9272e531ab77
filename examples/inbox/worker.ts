// Records each lead's events exactly once and in order, however many of these processes run. Needs DATABASE_URL.
import { inTransaction, pool } from "../postgres.js";
import { crm } from "./inbox.js";

const worker = crm.work(
  async (job) => {
    if (!job.type.startsWith("lead.")) return;
    await inTransaction(async (client) => {
      await client.query("INSERT INTO lead_history (lead_id, type, late) VALUES ($1, $2, $3)", [
        job.subject,
        job.type,
        job.late,
      ]);
      await crm.completeIn(client, job);
    });
  },
  // LEASE_MS is how long a killed worker's events wait for another worker.
  { concurrency: 5, leaseMs: process.env.LEASE_MS ? Number(process.env.LEASE_MS) : undefined },
);
console.log("The worker is running.");

process.once("SIGTERM", async () => {
  console.log("Stopping, once the running handlers have ended.");
  await worker.stop();
  await pool.end();
});

// A service whose customers and inboxes are in one Postgres, which a relay takes away.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { tenants } from "hooklatch";
import { postgresInbox } from "hooklatch/inbox";
import { deskcomm, zazz } from "hooklatch/providers";
import { onTestFinished } from "vitest";
import { connectPostgres } from "./clients.js";
import { endpointOf } from "./inbox.js";
import { spoolBench, urlAt } from "./spool-bench.js";
import { lastPart } from "./tenants.js";

export async function tenantService(server, customers) {
  const bench = await spoolBench(server, DatabaseSync);
  const { table, direct, query, relay, openFile, file } = bench;
  const save = (id, secret) =>
    direct.query(`INSERT INTO ${table}_customers VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET secret = $2`, [
      id,
      secret,
    ]);
  await query("CREATE TABLE @customers (id integer PRIMARY KEY, secret text)");
  for (const [id, secret] of Object.entries(customers)) await save(id, secret);

  /** All that one process holds. */
  function start() {
    const pool = connectPostgres(urlAt(relay.port));
    const { db, close } = openFile(() => pool.end());
    const load = async () => (await pool.query(`SELECT id, secret FROM ${table}_customers`)).rows;
    const tenant = tenants({ key: lastPart, load });
    const [crm, chat] = Object.entries({ crm: deskcomm(), chat: zazz() }).map(([name, provider]) => {
      const inbox = postgresInbox(pool, { name, provider, table, spool: db });
      return { inbox, ...endpointOf(inbox, { tenant }) };
    });
    let stopping;
    const stop = () => {
      stopping ??= Promise.all([crm.inbox.close(), chat.inbox.close()]).then(close);
      return stopping;
    };
    onTestFinished(stop);
    return { crm, chat, stop };
  }

  return {
    ...bench,
    start,
    save,
    onDisk: () =>
      readdirSync(dirname(file))
        .map((name) => readFileSync(join(dirname(file), name), "latin1"))
        .join(),
  };
}

// A receiver with default options, to be killed and frozen. Headers say how each run behaves; a ledger says what it did.

import { appendFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { deskcomm, zazz } from "hooklatch/providers";
import { postgresStore, redisStore, sqliteStore } from "hooklatch/stores";
import { SECRET } from "../support/senders.js";
import { commitNow } from "../support/sqlite-transaction.js";
import { serve } from "./serve.js";

const { framework, kind, url, ledger, exactlyOnce } = JSON.parse(process.argv[2]);
// Each line is one append, which the kernel keeps whole and keeps after a kill.
const note = (what, id, more) =>
  appendFileSync(ledger, `${JSON.stringify({ what, id, pid: process.pid, at: Date.now(), ...more })}\n`);

const STORES = {
  async redis() {
    const { connectRedis } = await import("../support/clients.js");
    return { store: redisStore(connectRedis(url)) };
  },
  async postgres() {
    const { connectPostgres, inTransaction } = await import("../support/clients.js");
    const pool = connectPostgres(url);
    const store = postgresStore(pool);
    const commit = (delivery, beforeCommit) =>
      inTransaction(pool, async (client) => {
        await store.completeIn(client, delivery);
        await client.query("INSERT INTO work VALUES ($1)", [delivery.id]);
        beforeCommit();
      });
    return { store, commit };
  },
  async sqlite() {
    const { DatabaseSync } = await import("@photostructure/sqlite");
    const db = new DatabaseSync(url);
    db.exec("PRAGMA busy_timeout = 20");
    const store = sqliteStore(db);
    const commit = (delivery, beforeCommit) =>
      commitNow(db, () => {
        store.completeIn(db, delivery);
        db.prepare("INSERT INTO work VALUES (?)").run(delivery.id);
        beforeCommit();
      });
    return { store, commit };
  },
};
const { store, commit } = await STORES[kind]();

async function handle(delivery, planText) {
  const { beforeMs = 0, afterMs = 0, fails } = JSON.parse(planText ?? "{}");
  const failIfPlanned = () => {
    if (fails) throw new Error("A planned failure.");
  };
  note("started", delivery.id);
  delivery.signal.onabort = () => note("aborted", delivery.id);
  try {
    await sleep(beforeMs);
    if (exactlyOnce) await commit(delivery, failIfPlanned);
    else {
      failIfPlanned();
      note("wrote", delivery.id);
    }
    await sleep(afterMs);
  } finally {
    note("ended", delivery.id);
  }
}

const onOutcome = ({ outcome, id, code }) => outcome === "handled" && note(code ? "unstored" : "stored", id);
const routes = [
  ["/deskcomm", { provider: deskcomm(), name: "crm", secret: SECRET, store, onOutcome }],
  ["/zazz", { provider: zazz(), name: "chat", secret: SECRET, store, onOutcome }],
];

await serve(framework, routes, handle);
process.on("disconnect", () => process.exit());

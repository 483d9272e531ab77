// Makes inboxes with a spool on one open file, drops them, and prints how many could not be collected. It needs --expose-gc.
import { setTimeout as sleep } from "node:timers/promises";
import { DatabaseSync } from "@photostructure/sqlite";
import { webhook } from "hooklatch/fetch";
import { postgresInbox } from "hooklatch/inbox";
import { contextOfInbox } from "hooklatch/inbox/internal";
import { deskcomm } from "hooklatch/providers";
import { connectPostgres } from "../support/clients.js";

const [url, file, count] = process.argv.slice(2);
const pool = connectPostgres(url);
const spool = new DatabaseSync(file);
await postgresInbox(pool, { name: "first", provider: deskcomm() }).migrate();

function makeAndDrop(n) {
  const inbox = postgresInbox(pool, { name: `inbox ${n}`, provider: deskcomm(), spool });
  webhook({ inbox, secret: "key" });
  return new WeakRef(contextOfInbox(inbox));
}
const dropped = Array.from({ length: Number(count) }, (_, n) => makeAndDrop(n));

let alive = dropped.length;
for (let rounds = 0; alive > 0 && rounds < 150; rounds++) {
  await sleep(200);
  globalThis.gc();
  alive = dropped.filter((inbox) => inbox.deref()).length;
}
console.log(alive);
await pool.end();
spool.close();

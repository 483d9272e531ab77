// A receiver on a SQLite file, with the driver's default settings. It prints its address.
// Arguments: the driver's module and class, the role (store, inbox, worker or spool), the file, and for a spool Postgres's port.
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { webhook } from "hooklatch/fetch";
import { postgresInbox, sqliteInbox } from "hooklatch/inbox";
import { deskcomm } from "hooklatch/providers";
import { sqliteStore } from "hooklatch/stores";
import pg from "pg";
import { SECRET } from "./senders.js";

const [driver, className, role, file, port] = process.argv.slice(2);
const Database = (await import(driver))[className];
const crm = { name: "crm", provider: deskcomm() };

const ROLES = {
  store: (db) => webhook({ ...crm, secret: SECRET, store: sqliteStore(db) }, () => new Response("handled")),
  inbox: (db) => webhook({ inbox: sqliteInbox(db, crm), secret: SECRET }),
  worker(db) {
    const inbox = sqliteInbox(db, crm);
    db.exec("CREATE TABLE IF NOT EXISTS sales (id TEXT)");
    inbox.work((job) => void db.prepare("INSERT INTO sales VALUES (?)").run(job.id));
    return webhook({ inbox, secret: SECRET });
  },
  spool(spool) {
    const pool = new pg.Pool({ host: "127.0.0.1", port: Number(port) });
    return webhook({ inbox: postgresInbox(pool, { ...crm, spool }), secret: SECRET });
  },
};

// The file is opened at the first request, so that processes which load at different speeds still start on it together.
let hook;
const server = createServer(async (request, response) => {
  const chunks = [];
  for await (const chunk of request) chunks.push(chunk);
  hook ??= ROLES[role](new Database(file));
  const { method, headers } = request;
  const answer = await hook(new Request("http://app.test/", { method, headers, body: Buffer.concat(chunks) }));
  response.writeHead(answer.status).end(await answer.text());
});
server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}/`));

// No test takes this long, so the process never outlives a run that was interrupted.
await sleep(300_000);
process.exit(1);

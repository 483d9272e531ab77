// Spools a delivery with the runtime's own SQLite, while Postgres is away, and prints what the file then holds.
import { webhook } from "hooklatch/fetch";
import { postgresInbox } from "hooklatch/inbox";
import { zazz } from "hooklatch/providers";
import { sign } from "hooklatch/testing";

const file = process.env.SPOOL_FILE;
const spool = globalThis.Bun
  ? new (await import("bun:sqlite")).Database(file)
  : new (await import("node:sqlite")).DatabaseSync(file);
const away = { query: () => Promise.reject(new Error("connection refused")) };
const hook = webhook({ inbox: postgresInbox(away, { name: "chat", provider: zazz(), spool }), secret: "key" });
const body = { eventType: "message.incoming", messageId: "m" };
for (const _ of ["first", "again"]) {
  const signed = await sign({ provider: zazz(), secret: "key", body });
  console.log(await (await hook(new Request("http://app.test/", { method: "POST", ...signed }))).text());
}
console.log(spool.prepare("SELECT CAST(body AS text) AS body FROM hooklatch_spool").get().body);

// A worker for the page's tests: node worker-process.js PLACE OPTIONS. With `hangs`, no handler ever ends.
import { DatabaseSync } from "@photostructure/sqlite";
import { postgresInbox, sqliteInbox } from "hooklatch/inbox";
import { deskcomm } from "hooklatch/providers";
import pg from "pg";

const [{ path, url, table }, { hangs, ...options }] = process.argv.slice(2).map((text) => JSON.parse(text));
const crm = { name: "crm", provider: deskcomm() };
const inbox = url
  ? postgresInbox(new pg.Pool({ connectionString: url }), { ...crm, table })
  : sqliteInbox(new DatabaseSync(path), crm);

inbox.work(() => (hangs ? new Promise(() => {}) : undefined), { onOutcome() {}, ...options });
process.on("disconnect", () => process.exit());

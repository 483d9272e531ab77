// An inbox on Postgres, shared by separate processes. Run migrate.js once, then receiver.js and any number of worker.js.
import { type PostgresInbox, postgresInbox } from "hooklatch/inbox";
import { type DeskcommEvent, deskcomm } from "hooklatch/providers";
import { pool } from "../postgres.js";

export const crm: PostgresInbox<DeskcommEvent> = postgresInbox(pool, { name: "crm", provider: deskcomm() });

// Receivers with a spool in a file on disk, before a real Postgres that a relay takes away.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { postgresInbox } from "hooklatch/inbox";
import { contextOfInbox } from "hooklatch/inbox/internal";
import { deskcomm } from "hooklatch/providers";
import { expect, onTestFinished } from "vitest";
import { connectPostgres } from "./clients.js";
import { captureLog } from "./control.js";
import { endpointOf } from "./inbox.js";
import { scratch } from "./programs.js";
import { switchingRelay } from "./switching-relay.js";

export const STARTED = expect.stringContaining("Spooling has started");
export const ENDED = expect.stringContaining("Spooling has ended");

/** The ids of the deliveries in a spool's file, oldest first. */
export function inFile(db) {
  return db
    .prepare("SELECT id FROM hooklatch_spool ORDER BY number")
    .all()
    .map(({ id }) => id);
}

export const urlAt = (port, rest = "postgres") => `postgres://postgres@127.0.0.1:${port}/${rest}`;

let stems = 0;

/** Makes an inbox's tables on `server`, under a stem of their own. */
export async function spoolBench(server, Database) {
  const relay = await switchingRelay(server.port);
  const log = captureLog();
  const folder = scratch();
  const file = join(folder, "spool.db");
  const table = `spooled_${++stems}`;
  const direct = connectPostgres(server.url);
  onTestFinished(() => direct.end().then(relay.stop));
  const worker = postgresInbox(direct, { name: "crm", provider: deskcomm(), table });
  await worker.migrate();

  function openFile(alsoClose) {
    const db = new Database(file);
    let isOpen = true;
    const close = () => {
      if (!isOpen) return;
      isOpen = false;
      db.close();
      alsoClose?.();
    };
    onTestFinished(close);
    return { db, close };
  }

  /**
   * What a receiver's process holds. `close()` stands for the end of that process. `endpointOptions` may be a function of its
   * pool, and `wrap` makes the inbox's client from that pool.
   */
  function receiver({ maxBytes, url, poolOptions, wrap = (pool) => pool, ...options } = {}, endpointOptions = {}) {
    const pool = connectPostgres(url ?? urlAt(relay.port), poolOptions);
    // This runs after the file is closed. A step that was under way would otherwise write to the next test's log.
    onTestFinished(() => contextOfInbox(inbox).spool.moveWaiting(2000));
    const { db, close } = openFile(() => pool.end());
    const spool = maxBytes ? { db, maxBytes } : db;
    const inbox = postgresInbox(wrap(pool), { name: "crm", provider: deskcomm(), table, spool, ...options });
    const endpoint = endpointOf(inbox, typeof endpointOptions === "function" ? endpointOptions(pool) : endpointOptions);
    return { inbox, db, pool, close, ...endpoint };
  }

  const query = async (sql) => (await direct.query(sql.replaceAll("@", `${table}_`))).rows;
  return {
    ...{ relay, log, file, table, direct, worker, receiver, openFile, query },
    goDown: () => relay.switchTo("refuse"),
    comeBack: () => relay.switchTo(server.port),
    /** The ids in Postgres, in the order in which they were stored. */
    stored: async () => (await query("SELECT id FROM @events ORDER BY ref")).map(({ id }) => id),
    /** How often the text is in the spool's files, its journal included. */
    copiesOf: (text) =>
      readdirSync(folder).reduce(
        (sum, name) => sum + readFileSync(join(folder, name), "latin1").split(text).length - 1,
        0,
      ),
  };
}

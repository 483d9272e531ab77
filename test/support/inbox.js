import { setTimeout as sleep } from "node:timers/promises";
import { webhook } from "hooklatch/fetch";
import { sqliteInbox } from "hooklatch/inbox";
import { contextOfInbox } from "hooklatch/inbox/internal";
import { deskcomm } from "hooklatch/providers";
import { onTestFinished } from "vitest";
import { SECRET } from "./senders.js";
import { inSqliteTransaction } from "./sqlite-transaction.js";

export { aboutLead } from "./about-lead.js";

export const QUIET = { onOutcome() {} };
export const STORED = { status: 200, text: '{"status":"stored"}' };
export const broken = () => Promise.reject(new Error("broke"));

/** An endpoint for the inbox, with no socket. `send` gives the answer's status and text. */
export function endpointOf(inbox, options) {
  const outcomes = [];
  const secret = options?.tenant ? {} : { secret: SECRET };
  const hook = webhook({ inbox, ...secret, onOutcome: (outcome) => outcomes.push(outcome), ...options });
  async function send({ url = "https://example.com/hook", method = "POST", headers, body }) {
    const response = await hook(new Request(url, { method, headers, body }));
    return { status: response.status, text: await response.text() };
  }
  return { send, outcomes, drain: hook.drain };
}

let stems = 0;

/** A migrated inbox in empty tables of its own, with an endpoint. `db` is what a suite's `open()` gives. */
export async function inboxIn(db, options, endpointOptions) {
  const spare = await db.spareTables?.();
  const table = spare ?? `Inbox_${process.pid}_${++stems}_${Date.now() % 1e6}`;
  const another = (changes) => db.inbox({ name: "crm", provider: deskcomm(), table, ...options, ...changes });
  const inbox = another();
  const { storage } = contextOfInbox(inbox);
  await (spare ? inbox.count() : inbox.migrate());
  db.spareAfterTest?.(table);
  /** Each worker stands for a process, which may have other code than the next. So it does not go through the object's own `work`. */
  const work = (handler, workOptions) => {
    const twin = another();
    Object.assign(contextOfInbox(twin), { storage });
    const worker = twin.work(handler, { ...QUIET, leaseMs: 600_000, ...workOptions });
    onTestFinished(() => worker.stop({ timeoutMs: 0 }));
    return worker;
  };
  const once = (handler, workOptions) => inbox.workOnce(handler, { ...QUIET, leaseMs: 600_000, ...workOptions });
  /** Runs SQL in which `@states` and the like name the tables. */
  const query = (text) => db.query(text.replace(/@(\w+)/g, `"${table}_$1"`));
  return {
    db,
    table,
    inbox,
    another,
    work,
    once,
    query,
    ...endpointOf(inbox, endpointOptions),
    one: async (id) => inbox.get((await inbox.find({ id })).events[0].ref),
    storage,
    /** Awaits `act` once, just before the next call of this operation of the inbox's storage. */
    before(operation, act) {
      const real = storage[operation];
      if (!real) throw new Error(`The storage has no operation ${operation}.`);
      storage[operation] = async (...values) => {
        storage[operation] = real;
        await act(...values);
        return real(...values);
      };
    },
    /** Gives the ids that one call of `workOnce` ran, in order. */
    async ran(handler) {
      const ids = [];
      await once((job) => ids.push(job.id) && handler?.(job));
      return ids;
    },
    /** Leaves the database as a replica would be that had received nothing, and so gives the same refs out again. */
    async loseEverything() {
      for (const name of ["events", "states", "lanes"]) await query(`DELETE FROM @${name} RETURNING 1`);
      const isSqlite = "prepare" in db.outside;
      await query(isSqlite ? "DELETE FROM sqlite_sequence RETURNING 1" : "SELECT setval('@refs', 1, false)::text");
      // No failover is over within the millisecond in which a try started.
      await sleep(2);
    },
    /** Moves the stored times back, as if that long had passed. The start of the last try stays, since it names that try. */
    async age(ms) {
      const back = (...columns) => columns.map((column) => `${column} = ${column} - ${ms}`).join(", ");
      await query(`UPDATE @states SET ${back("first_try_at", "next_try_at", "ended_at")} RETURNING 1`);
      await query(`UPDATE @lanes SET ${back("due_at")} RETURNING 1`);
    },
  };
}

/** What `inboxSuite` takes, for a SQLite driver. */
export function openSqlite(Database, file = ":memory:") {
  const db = new Database(file);
  return {
    outside: db,
    inbox: (options) => sqliteInbox(db, options),
    query: async (sql) => db.prepare(sql).all(),
    transaction: (work) => inSqliteTransaction(db, work),
  };
}

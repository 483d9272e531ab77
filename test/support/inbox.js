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

/** A migrated inbox in tables of its own, with an endpoint. `db` is what a suite's `open()` gives. */
export async function inboxIn(db, options, endpointOptions) {
  const table = `Inbox_${process.pid}_${++stems}_${Date.now() % 1e6}`;
  const another = (changes) => db.inbox({ name: "crm", provider: deskcomm(), table, ...options, ...changes });
  const inbox = another();
  await inbox.migrate();
  const work = (handler, workOptions) => {
    const worker = inbox.work(handler, { ...QUIET, leaseMs: 600_000, ...workOptions });
    onTestFinished(() => worker.stop({ timeoutMs: 0 }));
    return worker;
  };
  const once = (handler, workOptions) => inbox.workOnce(handler, { ...QUIET, leaseMs: 600_000, ...workOptions });
  /** Runs SQL in which `@states` and the like name the tables. */
  const query = (text) => db.query(text.replace(/@(\w+)/g, `"${table}_$1"`));
  return {
    db,
    inbox,
    another,
    work,
    once,
    query,
    ...endpointOf(inbox, endpointOptions),
    one: async (id) => inbox.get((await inbox.find({ id })).events[0].ref),
    /** Awaits `act` once, just before the inbox's next statement whose text holds `words`. */
    before(words, act) {
      const { database } = contextOfInbox(inbox);
      let isDue = true;
      for (const method of ["read", "write", "readAndChange", "changeWithEvents"]) {
        const real = database[method];
        database[method] = async (statement, ...rest) => {
          if (isDue && statement.parts.some(({ text }) => text?.includes(words))) {
            isDue = false;
            await act();
          }
          return real(statement, ...rest);
        };
      }
    },
    /** Gives the ids that one call of `workOnce` ran, in order. */
    async ran(handler) {
      const ids = [];
      await once((job) => ids.push(job.id) && handler?.(job));
      return ids;
    },
    /** Moves every stored time back, as if that long had passed. */
    async age(ms) {
      const back = (...columns) => columns.map((column) => `${column} = ${column} - ${ms}`).join(", ");
      await query(`UPDATE @states SET ${back("first_try_at", "last_try_at", "next_try_at", "ended_at")} RETURNING 1`);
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

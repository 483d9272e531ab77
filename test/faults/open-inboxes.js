// An inbox for each sender, as every process of a cluster opens them. A body's `plan` says what its event is about.
import { whatsappBody } from "../support/meta.js";
import { importFrom } from "../support/released-build.js";

/** `writes` is one write, or those of a burst. */
const insertWrite = (writes) =>
  `INSERT INTO writes (n, tries, late) VALUES ${[writes].flat().map(({ n, tries, late }) => `(${n}, ${tries}, ${Number(late)})`)}`;

const DATABASES = {
  async postgres(url, { postgresInbox }, poolOptions) {
    const { connectPostgres, inTransaction } = await import("../support/clients.js");
    const pool = connectPostgres(url, poolOptions);
    return {
      inbox: (options) => postgresInbox(pool, options),
      query: async (sql) => (await pool.query(sql)).rows,
      commit: (inbox, job, write, beforeCommit) =>
        inTransaction(pool, async (client) => {
          await inbox.completeIn(client, job);
          await client.query(insertWrite(write));
          beforeCommit();
        }),
      close: () => pool.end(),
      serial: "serial",
      sizeQuery:
        "SELECT sum(pg_total_relation_size(oid)) AS bytes FROM pg_class WHERE relkind = 'r' AND relname LIKE 'hooklatch_inbox%'",
    };
  },
  async sqlite(url, { sqliteInbox }) {
    const { DatabaseSync } = await import("@photostructure/sqlite");
    const db = new DatabaseSync(url);
    // As for Postgres here, commits outlive the end of a process without a sync, and the machine itself is never stopped.
    db.exec("PRAGMA busy_timeout = 20; PRAGMA synchronous = NORMAL");
    async function commit(inbox, job, write, beforeCommit) {
      // A handler waits for the write lock as the inbox does: without blocking its process for long.
      for (;;) {
        try {
          db.exec("BEGIN IMMEDIATE");
          break;
        } catch (error) {
          if (!/locked|busy/i.test(error.message)) throw error;
          await new Promise((resolve) => setTimeout(resolve, 20 + Math.random() * 200));
        }
      }
      try {
        inbox.completeIn(db, job);
        db.exec(insertWrite(write));
        beforeCommit();
        db.exec("COMMIT");
      } finally {
        if (db.isTransaction) db.exec("ROLLBACK");
      }
    }
    return {
      inbox: (options) => sqliteInbox(db, options),
      query: async (sql) => db.prepare(sql).all(),
      commit,
      close: () => db.close(),
      serial: "INTEGER",
      sizeQuery: "SELECT sum(pgsize) AS bytes FROM dbstat WHERE aggregate = TRUE AND name LIKE '%hooklatch_inbox%'",
    };
  },
};

/** An event of Meta's has its plan in its one message. */
export const planIn = (event) => event.plan ?? event.entry[0].changes[0].value.messages[0].plan;

/**
 * `build` is the folder of another version of hooklatch, to be used in place of the present one. With `withBatches` among the
 * inboxes' options, there is an inbox for Meta too.
 */
export async function openInboxes(kind, url, { withBatches, ...options } = {}, build, poolOptions) {
  const database = await DATABASES[kind](url, await importFrom(build, "hooklatch/inbox"), poolOptions);
  const { deskcomm, zazz, meta } = await importFrom(build, "hooklatch/providers");
  const about = ({ event }) => ({ subject: planIn(event).subject, happenedAt: planIn(event).happenedAt });
  const open = (name, provider) => database.inbox({ name, provider, about, ...options });
  return {
    ...database,
    inboxes: {
      deskcomm: open("crm", deskcomm()),
      zazz: open("chat", zazz()),
      ...(withBatches && { meta: open("whatsapp", meta()) }),
    },
    /** Creates the table that `commit` writes to. */
    createWrites: () =>
      database.query(
        `CREATE TABLE writes (seq ${database.serial} PRIMARY KEY, n integer, tries integer, late integer)`,
      ),
  };
}

const text = "olá ".repeat(100);

/** A request of Meta's, with a message for each plan. */
export function batchOf(plans) {
  const itemOf = (plan) => ({ id: `d${plan.n}`, from: "5511900000000", type: "text", text: { body: text }, plan });
  return JSON.stringify(whatsappBody(plans.map((plan) => ({ list: "messages", item: itemOf(plan) }))));
}

/**
 * The body of the event `d<n>`. Its handler takes `ms`, and with `kills` then ends its process. With `failsOnce`, its first try
 * fails. With `hasNoId`, a receiver with the setting `dropsIds` stores it without an id.
 */
export function bodyOf(sender, plan) {
  return JSON.stringify(
    sender === "zazz"
      ? { eventType: "message.incoming", messageId: `d${plan.n}`, content: { type: "text", text }, plan }
      : { event: "lead.created", delivery_id: `d${plan.n}`, data: { lead: { id: plan.subject, text } }, plan },
  );
}

// Plays one seeded run on a real Postgres, where statements truly overlap: senders, workers, two operators and a failover. The
// seed picks what is done. When it is done is left to the machine, and no rule depends on that.
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { aboutLead } from "../support/about-lead.js";
import { connectPostgres, inTransaction } from "../support/clients.js";
import {
  auditJournal,
  LEFT_AFTER_ERASURE,
  NOTE_REPLAY,
  noteWrite,
  POSTGRES_JOURNAL,
  STRANDED,
} from "../support/journal.js";
import { seeded } from "../support/seeded.js";
import { SECRET } from "../support/senders.js";
import { planOtherAction, planReplay, resumeAll } from "./operator.js";
import { must } from "./receiver-rules.js";

const STEM = "hooklatch_inbox";
const SERIALIZATION_FAILURE = "40001";
const EVENTS = 240;
const LONG = randomBytes(2000).toString("hex");
const TENANTS = [LONG, `${LONG}x`, "acme", "other"];
const SUBJECTS = Array.from({ length: 8 }, (_, index) => `lead-${index}`);
const TABLES = [
  ...["events", "states", "lanes", "keys", "refused", "inboxes", "paused_tenants"].map((name) => `${STEM}_${name}`),
  "journal",
];

/** Gives a row for each lane that backs off for longer than its first event does, as it would after a lost wake-up. */
const OVERSLEEPING = `
  SELECT FROM ${STEM}_lanes AS lanes, LATERAL (
    SELECT next_try_at FROM ${STEM}_states WHERE lane = lanes.lane AND state IN ('waiting', 'retrying')
    ORDER BY happened_at, ref LIMIT 1) AS head
  WHERE status = 'later' AND due_at > greatest(next_try_at, extract(epoch FROM clock_timestamp()) * 1000 + 1)`;
/** The lease of the worker whose connection is bad. Its handlers can outlast it. */
const SHORT_LEASE_MS = 150;

/** Runs SQL while nothing else can touch the tables. It gives way if it meets a statement that is under way. */
async function alone(pool, sql) {
  const prelude = `SET LOCAL session_replication_role = replica; SET LOCAL lock_timeout = '100ms'; LOCK TABLE ${TABLES}`;
  for (;;) {
    try {
      return await inTransaction(pool, (client) => client.query(`${prelude}; ${sql}`));
    } catch (error) {
      if (error.code !== "55P03") throw error;
    }
  }
}

const COPY_TO_REPLICA = TABLES.map((table) => `CREATE TABLE replica_${table} AS TABLE ${table}`).join(";");
const FAIL_OVER = `${TABLES.map((table) => `DELETE FROM ${table}; INSERT INTO ${table} TABLE replica_${table}`).join(";")};
  SELECT setval('${STEM}_refs', coalesce(max(ref), 1)) FROM journal; ${NOTE_REPLAY}`;

/**
 * Throws if a rule is broken. `url` is that of an empty database, and `level` the isolation that it has by default, which the
 * handlers use too. Gives the journal.
 */
export async function playOnPostgres({ postgresInbox, webhook, deskcomm, NonRetryableError }, url, seed, level) {
  const random = seeded(seed);
  const pools = Array.from({ length: 4 }, () => connectPostgres(url, { max: 6 }));
  const [own] = pools;
  const faults = [];
  const withBursts = seed % 2 === 0;
  const inboxOn = (pool, { isCutOff } = {}) => {
    async function query(text, values) {
      // The product sends a statement again after a deadlock, which would hide a wrong order of locks.
      const result = await pool.query(text, values).catch((error) => {
        if (error.code !== SERIALIZATION_FAILURE || level !== "SERIALIZABLE") faults.push(error.message);
        throw error;
      });
      if (isCutOff && random.chance(0.1)) await sleep(random(SHORT_LEASE_MS * 2));
      if (isCutOff && random.chance(0.1)) throw new Error("The answer was lost.");
      return result;
    }
    return postgresInbox({ query }, { name: "crm", provider: deskcomm(), keepRefused: true, keepBodyMs: 500 });
  };

  function startWorker(pool, options) {
    const inbox = inboxOn(pool, options);
    async function handler(given) {
      await sleep(random.pick(0, 0, 2, 30));
      if (options.mayFail && random.chance(0.25)) throw random.pick(new Error("broke"), new NonRetryableError("never"));
      await inTransaction(
        pool,
        async (client) => {
          await inbox.completeIn(client, given);
          for (const job of [given].flat()) await client.query(noteWrite(job));
          await sleep(random.pick(0, 0, 5, options.isCutOff ? SHORT_LEASE_MS * 1.5 : 0));
          // Postgres then turns the COMMIT into a ROLLBACK.
          if (options.mayFail && random.chance(0.05)) await client.query("SELECT 1 / 0").catch(() => {});
        },
        level,
      );
    }
    const { leaseMs } = options;
    const burst = withBursts ? { quietMs: random.pick(0, 30), maxEvents: 4 } : undefined;
    return inbox.work(handler, {
      burst,
      concurrencyPerTenant: random.pick(undefined, 1),
      concurrency: 4,
      pollMs: 10,
      leaseMs,
      backoffMs: () => random(random.pick(40, 40, 300)),
      onOutcome() {},
    });
  }

  /** It reads at its own isolation, so that it takes no part in the conflicts of a serializable database. */
  async function checkLanes() {
    await inTransaction(own, async (client) => {
      must((await client.query(STRANDED(STEM))).rowCount === 0, "An unfinished event was stranded.");
      must((await client.query(OVERSLEEPING)).rowCount === 0, "A lane sleeps past the time of its next try.");
    });
  }

  let isSending = true;
  async function sendAll() {
    const tenant = ({ url }) => ({ id: TENANTS[url.at(-1) % TENANTS.length], secret: SECRET });
    const hook = webhook({ inbox: inboxOn(own), tenant, onOutcome() {} });
    const sendOne = async (number) => {
      const secret = random.chance(0.1) ? "the next secret" : SECRET;
      const subject = random.pick(...SUBJECTS);
      const sent = aboutLead(`e${number}`, subject, random.whole(50), { secret });
      const { status } = await hook(new Request(`http://localhost/${subject}`, { method: "POST", ...sent }));
      must(status === (secret === SECRET ? 200 : 401), `A delivery was answered ${status}.`);
    };
    const [copyAt, failAt] = [8 * (3 + random.whole(15)), 8 * (1 + random.whole(4))];
    for (let number = 0; number < EVENTS; number += 8) {
      await Promise.all(Array.from({ length: 8 }, (_, index) => sendOne(number + index)));
      if (number === copyAt) await alone(own, COPY_TO_REPLICA);
      if (number === copyAt + failAt) await alone(own, FAIL_OVER);
      await sleep(20);
    }
    await hook.drain();
  }

  async function operate(plan, before) {
    const inbox = inboxOn(own);
    const known = { refs: EVENTS, subjects: SUBJECTS, secret: "the next secret", tenants: TENANTS };
    while (isSending) {
      await before?.();
      await plan(random, known)(inbox);
      await inbox.resume();
      await sleep(random(60));
      await checkLanes();
      await resumeAll(inbox);
    }
  }

  const workers = [];
  try {
    await inboxOn(own).migrate();
    await own.query(POSTGRES_JOURNAL(STEM));
    workers.push(...pools.slice(2).map((pool) => startWorker(pool, { leaseMs: 2000, mayFail: true })));
    workers.push(startWorker(pools[1], { leaseMs: SHORT_LEASE_MS, mayFail: true, isCutOff: true }));
    const sending = sendAll().finally(() => (isSending = false));
    const replaying = operate(planReplay, () => own.query(NOTE_REPLAY));
    const ended = await Promise.allSettled([sending, replaying, operate(planOtherAction), operate(planOtherAction)]);
    for (const { reason } of ended) if (reason) throw reason;
    await Promise.all(workers.splice(0).map((worker) => worker.stop()));

    await resumeAll(inboxOn(own));
    await checkLanes();
    workers.push(startWorker(own, { leaseMs: 600_000 }));
    const rows = async (sql) => (await own.query(sql)).rows;
    while ((await rows(`SELECT FROM ${STEM}_lanes`)).length > 0) await sleep(20);
    const journal = await rows("SELECT * FROM journal ORDER BY place");
    auditJournal(journal, { withCompleteIn: true, inCommitOrder: false, withBursts });
    must((await rows(LEFT_AFTER_ERASURE(STEM))).length === 0, "Something of an erased event is left.");
    must(faults.length === 0, `A statement failed: ${faults[0]}`);
    return journal;
  } finally {
    await Promise.all(workers.map((worker) => worker.stop({ timeoutMs: 0 })));
    await Promise.all(pools.map((pool) => pool.end()));
  }
}

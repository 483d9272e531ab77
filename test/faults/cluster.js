// A database, processes on it, and the ledger that they write.
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DatabaseSync } from "@photostructure/sqlite";
import { postgresStore, sqliteStore } from "hooklatch/stores";
import { connectPostgres } from "../support/clients.js";
import { startPostgres, startRedis } from "../support/servers.js";

const WORK = "CREATE TABLE work (id text)";

const BACKENDS = {
  redis: () => startRedis(),
  async postgres() {
    const server = await startPostgres();
    const pool = connectPostgres(server.url);
    await postgresStore(pool).migrate();
    await pool.query(WORK);
    const work = async () => (await pool.query("SELECT id FROM work")).rows;
    return { ...server, work, stop: () => pool.end().then(server.stop) };
  },
  // SQLite has no server. Its outage is another process holding the write lock.
  async sqlite(folder) {
    const url = join(folder, "ids.db");
    const db = new DatabaseSync(url);
    db.exec(`PRAGMA journal_mode = WAL; ${WORK}`);
    await sqliteStore(db).migrate();
    // The lock is awaited without blocking, since it may be held by a process that this one has yet to thaw.
    db.exec("PRAGMA busy_timeout = 50");
    async function lock() {
      try {
        db.exec("BEGIN IMMEDIATE");
      } catch (error) {
        if (!/locked|busy/i.test(error.message)) throw error;
        await sleep(20).then(lock);
      }
    }
    const unlock = () => db.exec("COMMIT");
    const work = () => db.prepare("SELECT id FROM work").all();
    return { url, work, crash: lock, start: unlock, freeze: lock, thaw: unlock, stop: () => db.close() };
  },
};

export const NEEDS = { redis: ["redis-server"], postgres: ["postgres"], sqlite: [] };
export const FRAMEWORKS = ["express", "fastify", "hono"];

export async function startCluster(kind, { exactlyOnce = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "hooklatch-faults-"));
  const ledger = join(folder, "ledger");
  writeFileSync(ledger, "");
  const backend = await BACKENDS[kind](folder);
  const processes = [];

  /** Resolves at the first message of the process, which for a receiver is its port. */
  function start(file, own) {
    const settings = JSON.stringify({ kind, url: backend.url, ledger, exactlyOnce, ...own });
    const child = fork(join(import.meta.dirname, file), [settings], { stdio: "ignore", execArgv: ["--expose-gc"] });
    const exited = once(child, "exit");
    const ended = exited.then(([code, signal]) => Promise.reject(new Error(`${file} ended with ${code ?? signal}.`)));
    const started = { child, exited, kill: () => child.kill("SIGKILL") && exited };
    processes.push(started);
    return Promise.race([once(child, "message"), ended]).then(([port]) => ({ ...started, port, readyAt: Date.now() }));
  }

  const entries = (what) =>
    readFileSync(ledger, "utf8")
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line))
      .filter((entry) => !what || entry.what === what);

  return {
    backend,
    folder,
    ledger,
    entries,
    /** The id of each write that a handler made and that lasted. */
    written: async () => (exactlyOnce ? await backend.work() : entries("wrote")).map(({ id }) => id),

    start,
    startReceiver: (framework) => start("receiver-process.js", { framework }),

    /** How many processes ended without being killed. */
    crashes: () => processes.filter(({ child }) => child.exitCode !== null).length,

    async stop() {
      await Promise.all(processes.map(({ kill }) => kill()));
      await backend.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

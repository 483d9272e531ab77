import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DatabaseSync } from "@photostructure/sqlite";
import { sqliteInbox } from "hooklatch/inbox";
import { deskcomm } from "hooklatch/providers";
import { expect, onTestFinished, test } from "vitest";
import { aboutLead } from "./about-lead.js";
import { post } from "./http.js";
import { describeWith } from "./needs.js";
import { scratch, startProgram } from "./programs.js";
import { fromDeskcomm } from "./senders.js";
import { findProgram, freePort } from "./servers.js";

const RECEIVER = join(import.meta.dirname, "sqlite-receiver.js");
const ROLES = ["store", "inbox", "spool"];
const TRACED = "write,writev,sendto,sendmsg,pwrite64,ftruncate,unlink,unlinkat,fsync,fdatasync";

/** A folder in memory, where there is one, spares a test of locks the wait for thousands of syncs. */
const QUICK_FOLDER = existsSync("/dev/shm") ? "/dev/shm" : undefined;

const newFile = (parent) => join(scratch({}, parent), "app.db");
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** The test's own connection to the file. */
function connect(file) {
  const db = new DatabaseSync(file, { timeout: 30_000 });
  onTestFinished(() => db.close());
  return db;
}

/** Sends the requests to the receivers in turn, 16 at a time, and gives the answers that were not 200. */
async function refusalsOf(receivers, requests) {
  const waiting = requests.entries();
  const refusals = [];
  async function sender() {
    for (const [index, request] of waiting) {
      const { status, text } = await post(receivers[index % receivers.length].origin, request);
      if (status !== 200) refusals.push(`${status} ${text}`);
    }
  }
  await Promise.all(times(16, sender));
  return refusals;
}

/** For each 200 in strace's output: whether anything was synced since the last one, and what a power cut could still undo. */
function answersIn(trace, folder) {
  const answers = [];
  const unsynced = new Set();
  let hasSynced = false;
  for (const line of trace.split("\n")) {
    const [, call, path = ""] = /^\d+ +(\w+)\((?:AT_FDCWD[^,]*, )?(?:\d+<|")([^>"]*)/.exec(line) ?? [];
    if (line.includes('"HTTP/1.1 200')) {
      answers.push({ hasSynced, unsynced: [...unsynced].map((name) => basename(name)) });
      hasSynced = false;
    }
    // SQLite makes the WAL's index again after a crash.
    if (!path.startsWith(folder) || path.endsWith("-shm")) continue;
    if (call.endsWith("sync")) {
      unsynced.delete(path);
      hasSynced = true;
    } else if (call.startsWith("unlink")) {
      unsynced.delete(path);
      unsynced.add(folder);
    } else unsynced.add(path);
  }
  return answers;
}

async function handledIds(inbox) {
  const ids = [];
  let cursor;
  do {
    const page = await inbox.find({ state: "handled" }, { limit: 200, cursor });
    ids.push(...page.events.map(({ id }) => id));
    cursor = page.cursor;
  } while (cursor);
  return ids;
}

/**
 * What holds for real processes on one file, with the driver's default settings. `module` and `className` name the driver,
 * and `runtime` is the command that runs a script.
 */
export function sqliteProcessSuite({ module, className = "default", runtime = [process.execPath] }) {
  const isLibsql = module === "libsql";

  /** Nothing listens on the port that a spool's Postgres is given. */
  async function start(role, file, wrapper = []) {
    const [program, ...args] = [...wrapper, ...runtime, RECEIVER, module, className, role, file];
    return startProgram(program, [...args, String(await freePort())], { env: { DO_NOT_TRACK: "1" } });
  }
  const startMany = (count, role, file) => Promise.all(times(count, () => start(role, file)));
  const logOf = (receivers) => receivers.map(({ output }) => output).join("\n");

  describeWith("strace")("under strace", () => {
    test.each(ROLES)(
      "the %s has synced everything before each 200, also once another process sets WAL",
      async (role) => {
        const file = newFile();
        const trace = join(scratch(), "trace");
        const strace = [findProgram("strace"), "-f", "--seccomp-bpf", "-y", "-e", `trace=${TRACED}`, "-o", trace];
        const { origin } = await start(role, file, strace);
        for (let sent = 0; sent < 10; sent++) {
          if (sent === 5) connect(file).exec("PRAGMA journal_mode = WAL");
          expect((await post(origin, fromDeskcomm())).status).toBe(200);
        }
        const answers = () => answersIn(readFileSync(trace, "utf8"), dirname(file));
        await expect.poll(answers).toHaveLength(10);
        expect(answers()).toEqual(times(10, () => ({ hasSynced: true, unsynced: [] })));
      },
    );
  });

  test.each(ROLES)("eight processes that start together on a new file all serve, with the %s", async (role) => {
    const receivers = await startMany(8, role, newFile());
    const requests = times(16, () => fromDeskcomm());
    expect(await refusalsOf(receivers, requests), logOf(receivers)).toEqual([]);
  });

  test("two processes whose handlers write to the inbox's connection handle no event without its write", async () => {
    const file = newFile(QUICK_FOLDER);
    const receivers = await startMany(2, "worker", file);
    const requests = times(3000, (index) => aboutLead(`event-${index}`, `lead-${index % 500}`, index));
    const refusals = await refusalsOf(receivers, requests);
    if (!isLibsql) expect(refusals, logOf(receivers)).toEqual([]);

    const db = connect(file);
    const inbox = sqliteInbox(db, { name: "crm", provider: deskcomm() });
    const hasFailedClosed = () => isLibsql && logOf(receivers).includes("replace libsql");
    const isOver = async () => hasFailedClosed() || (await inbox.count({ state: "handled" })) >= 3000 - refusals.length;
    await expect.poll(isOver, { interval: 200, timeout: 120_000 }).toBe(true);
    for (const receiver of receivers) await receiver.stop();

    const written = new Set(
      db
        .prepare("SELECT id FROM sales")
        .all()
        .map(({ id }) => id),
    );
    const handled = await handledIds(inbox);
    expect(handled.length).toBeGreaterThan(0);
    expect(handled.filter((id) => !written.has(id))).toEqual([]);
  });

  /** Gives a receiver that has its tables, and a connection that is in the middle of reading them. */
  async function duringBackup() {
    const file = newFile();
    const receiver = await start("inbox", file);
    await post(receiver.origin, fromDeskcomm());
    const backup = connect(file);
    backup.exec("BEGIN; SELECT count(*) FROM sqlite_master");
    return { file, receiver, backup };
  }

  test.skipIf(isLibsql)("a backup's reader causes no refusal, and the WAL shrinks once it has gone", async () => {
    const { file, receiver, backup } = await duringBackup();
    const walBytes = () => statSync(`${file}-wal`).size;
    const large = times(100, () => fromDeskcomm({ data: { note: "x".repeat(200_000) } }));
    expect(await refusalsOf([receiver], large), receiver.output).toEqual([]);
    expect(walBytes()).toBeGreaterThan(20e6);

    backup.exec("COMMIT");
    for (let sent = 0; sent < 3; sent++) await post(receiver.origin, fromDeskcomm());
    expect(walBytes()).toBeLessThanOrEqual(2 ** 23);
  });

  test.runIf(isLibsql)("without WAL, deliveries wait for a backup's reader and are then stored", async () => {
    const { receiver, backup } = await duringBackup();
    const refusals = refusalsOf(
      [receiver],
      times(16, () => fromDeskcomm()),
    );
    await sleep(1000);
    backup.exec("COMMIT");
    expect(await refusals, receiver.output).toEqual([]);
  });

  test("two processes share a spool, and none is refused when one goes quiet", async () => {
    const receivers = await startMany(2, "spool", newFile());
    const requests = () => times(300, () => fromDeskcomm());
    expect(await refusalsOf(receivers, requests()), logOf(receivers)).toEqual([]);
    expect(await refusalsOf(receivers.slice(1), requests()), logOf(receivers)).toEqual([]);
  });
}

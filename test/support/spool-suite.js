// The spool on one SQLite driver, in files on disk, before a real Postgres that a relay takes away.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { postgresInbox } from "hooklatch/inbox";
import { contextOfInbox } from "hooklatch/inbox/internal";
import { deskcomm, zazz } from "hooklatch/providers";
import { expect, onTestFinished, test, vi } from "vitest";
import { connectPostgres } from "./clients.js";
import { DUPLICATE, refusal } from "./http.js";
import { aboutLead, QUIET, STORED } from "./inbox.js";
import { shared } from "./needs.js";
import { fromZazz } from "./senders.js";
import { startPostgres } from "./servers.js";
import { ENDED, inFile, STARTED, spoolBench } from "./spool-bench.js";

const UNAVAILABLE = refusal(503, "store_unavailable");

/** Moves the clock on by 7 s, so that a request which is refused does not first use up all of its sender's patience. */
function lateIf(condition) {
  if (!condition) return;
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now() + 7000);
  onTestFinished(() => clock.mockRestore());
}

export function spoolSuite(Database) {
  const server = shared(startPostgres);

  const start = () => spoolBench(server, Database);

  test("a delivery that Postgres takes is not spooled", async () => {
    const { receiver, stored } = await start();
    const { inbox, send } = receiver();
    expect([await send(aboutLead("a", "lead")), await send(aboutLead("a", "lead"))]).toEqual([STORED, DUPLICATE]);
    await expect.poll(stored).toEqual(["a"]);
    await expect.poll(inbox.stats).toMatchObject({ waiting: 1, spooled: 0 });
  });

  test("in an outage deliveries are answered as stored, and are moved afterwards, whole and oldest first", async () => {
    const { receiver, goDown, comeBack, stored, worker, log } = await start();
    const { inbox, send, db } = receiver({}, { tenant: () => ({ id: "açaí\0", secret: "key" }) });
    const request = (id) => aboutLead(id, "lead", 0, { secret: "key", attempt: 2, data: { text: "olá \0 😀" } });
    goDown();
    const before = Date.now();
    for (const id of "cab") expect(await send(request(id))).toEqual(STORED);
    const after = Date.now();
    expect([await send(request("a")), inFile(db), log]).toEqual([DUPLICATE, [..."cab"], [STARTED]]);

    comeBack();
    await expect.poll(() => log).toEqual([STARTED, ENDED]);
    expect([await stored(), inFile(db), (await inbox.stats()).spooled]).toEqual([[..."cab"], [], 0]);
    const jobs = [];
    await worker.workOnce((job) => jobs.push(job), QUIET);
    expect(jobs).toMatchObject(
      [..."cab"].map((id) => ({ id, tenant: "açaí\0", subject: "lead", attempt: 2, happenedAt: Date.UTC(2026, 0, 1) })),
    );
    expect(jobs[0].rawBody.toString()).toBe(request("c").body);
    for (const { receivedAt } of jobs) expect([receivedAt >= before, receivedAt <= after]).toEqual([true, true]);
  });

  test("a commit that lands after its delivery was spooled makes the move a duplicate, also without an id", async () => {
    const { receiver, query, log, table } = await start();
    const { send, db } = receiver({}, { id: () => undefined });
    const holder = connectPostgres(server.url, { max: 1 });
    await holder.query(`BEGIN; LOCK ${table}_events`);
    expect(await send(aboutLead("a", "lead"))).toEqual(STORED);
    expect([inFile(db), log]).toEqual([[null], [expect.stringContaining("It has not answered in 1 s")]]);
    await holder.query("COMMIT").then(() => holder.end());
    await expect.poll(() => inFile(db)).toEqual([]);
    expect(await query("SELECT count(*)::int FROM @events")).toEqual([{ count: 1 }]);
  });

  test("while rows wait, a new delivery goes behind them without waiting for Postgres", async () => {
    const { receiver, relay, goDown, comeBack, stored } = await start();
    const { send, db, outcomes } = receiver();
    goDown();
    await send(aboutLead("first", "lead"));
    relay.switchTo("drop");
    const answers = await Promise.all(Array.from({ length: 50 }, (_, n) => send(aboutLead(`e${n}`, "lead"))));
    expect([answers, inFile(db).length]).toEqual([Array(50).fill(STORED), 51]);
    expect(new Set(outcomes.map(({ outcome }) => outcome))).toEqual(new Set(["handled"]));
    // Only the mover has asked for a connection.
    await expect.poll(relay.connections).toBeGreaterThan(1);
    const spooled = inFile(db);
    comeBack();
    await expect.poll(stored).toEqual(spooled);
  });

  test("a new process moves what the last one left, with no request and no worker, and only its own inbox's", async () => {
    const { receiver, goDown, comeBack, stored } = await start();
    const [crm, chat] = [receiver(), receiver({ name: "chat", provider: zazz() })];
    goDown();
    await crm.send(aboutLead("a", "lead"));
    await chat.send(fromZazz({ id: "m" }));
    for (const { close } of [crm, chat]) close();
    comeBack();
    const { db, inbox } = receiver();
    await expect.poll(() => inFile(db)).toEqual(["message_received:m"]);
    expect([await stored(), (await inbox.stats()).spooled]).toEqual([["a"], 0]);
  });

  test("processes that share a file store each delivery once", async () => {
    const { receiver, goDown, comeBack, query } = await start();
    const receivers = [1, 2, 3].map(() => receiver({}, { id: () => undefined }));
    goDown();
    for (let n = 0; n < 30; n++) expect(await receivers[n % 3].send(aboutLead(`e${n}`, "lead"))).toEqual(STORED);
    comeBack();
    await expect.poll(() => inFile(receivers[0].db)).toEqual([]);
    expect(await query("SELECT count(*)::int FROM @events")).toEqual([{ count: 30 }]);
  });

  test("a row that Postgres refuses for its data is stepped over, and is tried again at the next start", async () => {
    const { receiver, goDown, comeBack, stored, query, log } = await start();
    const first = receiver();
    await query("ALTER TABLE @events ADD CONSTRAINT picky CHECK (id <> 'bad')");
    goDown();
    for (const id of ["a", "bad", "b"]) await first.send(aboutLead(id, "lead"));
    comeBack();
    await expect.poll(() => log).toEqual([STARTED, expect.stringMatching(/refuses row 2 .*picky.*id="bad"/), ENDED]);
    expect([await stored(), (await first.inbox.stats()).spooled]).toEqual([["a", "b"], 1]);
    await first.send(aboutLead("c", "lead"));
    await expect.poll(stored).toEqual(["a", "b", "c"]);

    first.close();
    await query("ALTER TABLE @events DROP CONSTRAINT picky");
    const { inbox } = receiver();
    await expect.poll(inbox.stats).toMatchObject({ waiting: 4, spooled: 0 });
  });

  test("rows that follow one that was stepped over are moved also when the table has been made anew", async () => {
    const { receiver, goDown, comeBack, stored, query, log } = await start();
    const { send, db } = receiver();
    await query("ALTER TABLE @events ADD CONSTRAINT picky CHECK (id <> 'bad')");
    goDown();
    for (const id of ["a", "b", "bad"]) await send(aboutLead(id, "lead"));
    comeBack();
    await expect.poll(() => log.at(-1)).toEqual(ENDED);
    db.exec("DROP TABLE hooklatch_spool");
    goDown();
    for (const id of "cdef") await send(aboutLead(id, "lead"));
    comeBack();
    await expect.poll(stored).toEqual([..."abcdef"]);
  });

  test("once it has emptied, none of its files holds the text of a delivery or of a refused request", async () => {
    const { receiver, goDown, comeBack, log, copiesOf } = await start();
    const { send, drain } = receiver();
    const data = { text: `maria@example.com ${"x".repeat(3000)}` };
    goDown();
    for (let n = 0; n < 20; n++) await send(aboutLead(`e${n}`, "lead", 0, { data }));
    await send(aboutLead("refused", "lead", 0, { data, secret: "new" })).then(drain);
    expect(copiesOf("maria@example.com")).toBeGreaterThan(20);
    comeBack();
    await expect.poll(() => log.at(-1)).toEqual(ENDED);
    expect(copiesOf("maria@example.com")).toBe(0);
  });

  test("text that was deleted from the file without secure_delete is gone after a start", async () => {
    const { receiver, openFile, copiesOf } = await start();
    const earlier = openFile();
    earlier.db.exec(`PRAGMA secure_delete = OFF; CREATE TABLE hooklatch_spool_filler (text);
      INSERT INTO hooklatch_spool_filler VALUES ('${"maria@example.com ".repeat(20_000)}'); DROP TABLE hooklatch_spool_filler`);
    earlier.close();
    expect(copiesOf("maria@example.com")).toBeGreaterThan(0);
    receiver();
    await expect.poll(() => copiesOf("maria@example.com")).toBe(0);
  });

  test("a table that someone has dropped is made again, and its rows are moved", async () => {
    const { receiver, goDown, comeBack, stored, log } = await start();
    const { send, db } = receiver();
    for (const [round, ids] of ["abc", "d"].entries()) {
      goDown();
      for (const id of ids) await send(aboutLead(id, "lead"));
      comeBack();
      await expect.poll(() => log.length).toBe(2 * (round + 1));
      db.exec("DROP TABLE hooklatch_spool");
    }
    expect([await stored(), log]).toEqual([[..."abcd"], [STARTED, ENDED, STARTED, ENDED]]);
  });

  test("any other error is an outage, so no row is stepped over", async () => {
    const { receiver, query, stored, log, table } = await start();
    const { send } = receiver();
    await query("ALTER FUNCTION @receive RENAME TO elsewhere");
    for (const id of "ab") expect(await send(aboutLead(id, "lead"))).toEqual(STORED);
    await query(`ALTER FUNCTION elsewhere RENAME TO ${table}_receive`);
    await expect.poll(stored).toEqual(["a", "b"]);
    await expect.poll(() => log).toEqual([STARTED, ENDED]);
  });

  /** Each breaks a spool that holds the delivery `kept`, and gives the function that mends it. */
  const FAULTS = {
    "has reached maxBytes": { options: { maxBytes: 100_000 }, reason: /maxBytes \(100000\)/, strike: () => () => {} },
    // SQLite reports this limit as it does a full disk.
    "is on a full disk": {
      reason: /disk is full/,
      strike({ db }) {
        db.exec("PRAGMA max_page_count = 20");
        return () => {};
      },
    },
    "is locked": {
      reason: /locked/,
      strike(_receiver, { openFile }) {
        const { db } = openFile();
        db.exec("BEGIN EXCLUSIVE");
        return () => db.exec("ROLLBACK");
      },
    },
    "is damaged": {
      reason: /not a database|malformed/,
      strike({ db }, { file }) {
        // In WAL mode a connection goes on with the pages that it has cached.
        db.exec("PRAGMA journal_mode = TRUNCATE");
        const whole = readFileSync(file);
        writeFileSync(file, Buffer.alloc(whole.length, "junk"));
        return () => writeFileSync(file, whole);
      },
    },
  };

  test.each(Object.entries(FAULTS))("a spool that %s answers 503, says why and drops nothing", async (_what, fault) => {
    const made = await start();
    const { receiver, goDown, comeBack, stored, log } = made;
    const app = receiver(fault.options, {
      id: (delivery) => lateIf(delivery.id === "large") ?? delivery.id,
      onOutcome: undefined,
    });
    goDown();
    expect(await app.send(aboutLead("kept", "lead"))).toEqual(STORED);
    const mend = fault.strike(app, made);
    expect(await app.send(aboutLead("large", "lead", 0, { data: { text: "x".repeat(200_000) } }))).toEqual(UNAVAILABLE);
    expect(log.filter((line) => line.includes("The spool could not take"))).toEqual([
      expect.stringMatching(fault.reason),
    ]);
    mend();
    comeBack();
    await expect.poll(stored).toEqual(["kept"]);
  });

  test("a delivery that has found the file locked is spooled as soon as the lock is gone", async () => {
    const { receiver, goDown, openFile } = await start();
    const [{ send, db, inbox }, other] = [receiver(), openFile()];
    goDown();
    await send(aboutLead("first", "lead"));
    other.db.exec("BEGIN EXCLUSIVE");
    const append = vi.spyOn(contextOfInbox(inbox).spoolFile, "append");
    const answer = send(aboutLead("second", "lead"));
    await expect.poll(() => append.mock.settledResults[0]?.type).toBe("rejected");
    other.db.exec("ROLLBACK");
    expect([await answer, inFile(db)]).toEqual([STORED, ["first", "second"]]);
  });

  test("a file that is damaged from the start is logged once, and deliveries go straight to Postgres", async () => {
    const { receiver, file, stored, log } = await start();
    writeFileSync(file, Buffer.alloc(8192, "junk"));
    const { inbox, send } = receiver();
    for (const id of "ab") expect(await send(aboutLead(id, "lead"))).toEqual(STORED);
    expect([await stored(), (await inbox.stats()).spooled]).toEqual([["a", "b"], undefined]);
    await expect.poll(() => log).toEqual([expect.stringMatching(/file cannot be used: .*not a database/)]);
  });

  test.each([":memory:", ""])("the database %j, which is not in a file, is refused", (name) => {
    const options = { name: "crm", provider: deskcomm(), spool: new Database(name) };
    expect(() => postgresInbox({ query: async () => {} }, options)).toThrow(/"spool".* in a file/);
  });

  test("a spool of version 1 is moved whole", async () => {
    const { openFile, receiver, table, worker } = await start();
    const dump = readFileSync(join(import.meta.dirname, "../released/spool-1.sql"), "utf8");
    openFile().db.exec(dump.replaceAll("'hooklatch_inbox'", `'${table}'`));
    const { send, inbox } = receiver({}, { tenant: () => ({ id: "acme", secret: "key" }) });
    await expect.poll(inbox.stats).toMatchObject({ waiting: 1, spooled: 0 });
    expect((await worker.find()).events).toMatchObject([
      { id: "d-1", tenant: "acme", subject: "lead", receivedAt: 1_798_000_000_000, event: { event: "lead.created" } },
    ]);
    expect(await send(aboutLead("d-1", "lead", 0, { secret: "key" }))).toEqual(DUPLICATE);
  });
}

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { gitlab, hmacProvider, slack } from "hooklatch/providers";
import { memoryStore, sqliteStore } from "hooklatch/stores";
import { sign } from "hooklatch/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ACME } from "../support/acme.js";
import { fakeTimers, silent } from "../support/control.js";
import { DUPLICATE, refusal } from "../support/http.js";
import { aboutLead, endpointOf, inboxIn, openSqlite, STORED } from "../support/inbox.js";
import { inboxSuite } from "../support/inbox-suite.js";
import { scratch } from "../support/programs.js";
import { fromDeskcomm, SECRET } from "../support/senders.js";

describe("sqliteInbox on @photostructure/sqlite", () => inboxSuite(() => openSqlite(DatabaseSync)));

const builtIn = process.getBuiltinModule("node:sqlite");
describe.skipIf(!builtIn)("sqliteInbox on node:sqlite, which needs Node 22", () =>
  inboxSuite(() => openSqlite(builtIn?.DatabaseSync)),
);

test("an erasure leaves no copy in the file or in its WAL", async () => {
  const folder = scratch();
  const { send, ran, inbox } = await inboxIn(openSqlite(DatabaseSync, join(folder, "app.db")));
  await send(fromDeskcomm({ id: "a", data: { text: "a private matter" } }));
  await ran();
  const filesWithText = () =>
    readdirSync(folder).filter((name) => readFileSync(join(folder, name)).includes("a private matter"));
  expect(filesWithText()).not.toEqual([]);
  await inbox.erase({ id: "a" });
  expect(filesWithText()).toEqual([]);
});

test("a database that was opened with an empty path is refused", () => {
  expect(() => openSqlite(DatabaseSync, "").inbox({ name: "crm", provider: slack() })).toThrow("opened with no path");
  expect(() => sqliteStore(new DatabaseSync(""))).toThrow("opened with no path");
});

test("a delivery that comes during a handler's transaction is not rolled back with it", async () => {
  const { db, send, once } = await inboxIn(openSqlite(DatabaseSync));
  await send(aboutLead("a", "lead"));
  let answer;
  const rollBack = async () => {
    answer ??= send(aboutLead("b", "lead", 1));
    await new Promise((resolve) => setTimeout(resolve, 30));
    throw new Error("broke");
  };
  await once(() => db.transaction(rollBack));
  expect([await answer, await send(aboutLead("b", "lead", 1))]).toEqual([STORED, DUPLICATE]);
});

test("one delivery that the database refuses fails alone", async () => {
  const { db, send, query } = await inboxIn(openSqlite(DatabaseSync));
  const [{ name }] = await query("SELECT name FROM sqlite_master WHERE name LIKE '%_events'");
  db.outside.exec(
    `CREATE TRIGGER refuse BEFORE INSERT ON "${name}" WHEN NEW.id = 'bad' BEGIN SELECT RAISE(ABORT, 'no'); END`,
  );
  const [first, bad, last] = ["first", "bad", "last"].map((id) => send(aboutLead(id, "lead")));
  expect([await first, await last]).toEqual([STORED, STORED]);
  db.outside.exec("DROP TRIGGER refuse");
  expect(await bad).toEqual(STORED);
});

test("a silent database is answered 503 in time, and a delivery that was still queued is not stored later", async () => {
  const { inbox, storage, send } = await inboxIn(openSqlite(DatabaseSync));
  const insert = vi.spyOn(storage, "insertEvents").mockImplementation(silent);
  fakeTimers();
  // A slow tenant lookup leaves the third request half a second, in which the first two have both batches out.
  const late = endpointOf(inbox, {
    tenant: () => new Promise((resolve) => setTimeout(resolve, 7400, { id: "t", secret: SECRET })),
  });
  const answers = [late.send(aboutLead("queued", "lead"))];
  const pass = async (ms) => {
    for (let turn = 0; turn < 20; turn++)
      await new Promise(setImmediate).then(() => vi.advanceTimersByTimeAsync(ms / 20));
  };
  await pass(7000);
  for (const id of ["first", "second"]) await pass(100, answers.push(send(aboutLead(id, "lead"))));
  await pass(20_000);
  expect(await Promise.all(answers)).toEqual(Array(3).fill(refusal(503, "store_unavailable")));
  expect(insert.mock.calls.map(([[{ id }]]) => id)).toEqual(["first", "second"]);
});

test.each([
  [10_000, "The SQLite file has been locked"],
  [1000, "Look for another process or connection with a long transaction"],
])(
  "a receipt that is locked out for a sender's %i ms is told of the lock, not of a pool",
  async (timeoutMs, advice) => {
    const provider = hmacProvider({ ...ACME, timeoutMs });
    const file = join(scratch(), "app.db");
    const { send, outcomes } = await inboxIn(openSqlite(DatabaseSync, file), { provider });
    const other = new DatabaseSync(file);
    onTestFinished(() => other.close());
    other.exec("BEGIN EXCLUSIVE");
    const request = await sign({ provider, secret: SECRET, body: "{}" });
    fakeTimers();
    const answer = send(request);
    while (outcomes.length === 0) await new Promise(setImmediate).then(() => vi.advanceTimersByTimeAsync(50));
    expect(await answer).toEqual(refusal(503, "store_unavailable"));
    expect(outcomes[0].error.message).toContain(advice);
    expect(outcomes[0].error.message).not.toContain("pool");
  },
);

test("a receipt whose last try is cut short is told why the try before it failed", async () => {
  const { storage, send, outcomes } = await inboxIn(openSqlite(DatabaseSync));
  const cause = new Error("disk I/O error");
  vi.spyOn(storage, "insertEvents").mockRejectedValueOnce(cause).mockImplementation(silent);
  fakeTimers();
  const answer = send(aboutLead("a", "lead"));
  while (outcomes.length === 0) await new Promise(setImmediate).then(() => vi.advanceTimersByTimeAsync(500));
  expect(await answer).toEqual(refusal(503, "store_unavailable"));
  expect(outcomes[0].error).toMatchObject({ cause, message: expect.stringMatching(/has not stored.*disk I\/O error/) });
});

test("readmit takes no set-up request for an event", async () => {
  const { inbox, send, drain } = await inboxIn(openSqlite(DatabaseSync), { provider: slack(), keepRefused: true });
  await send(await sign({ provider: slack(), secret: "new", body: { type: "url_verification", challenge: "c" } }));
  await drain();
  expect(await inbox.readmit({ secret: "new" })).toEqual({ admitted: 0, duplicates: 0, ignored: 0, refused: 1 });
});

test("a refused request is not kept if its tenant's provider sends the secret itself", async () => {
  const tenant = () => ({ id: "t", secret: SECRET, provider: gitlab({ secretToken: true }) });
  const { send, drain, query } = await inboxIn(
    openSqlite(DatabaseSync),
    { provider: gitlab(), keepRefused: true },
    { tenant },
  );
  expect(await send({ headers: { "x-gitlab-token": "an old secret" }, body: "{}" })).toEqual(
    refusal(401, "invalid_signature"),
  );
  await drain();
  expect(await query("SELECT 1 FROM @refused")).toEqual([]);
});

test("an id that the inbox could not store is not marked in the earlier store", async () => {
  const store = memoryStore();
  const { storage, send, drain } = await inboxIn(openSqlite(DatabaseSync), {}, { store });
  vi.spyOn(storage, "insertEvents").mockImplementationOnce(silent);
  fakeTimers();
  let answer;
  send(aboutLead("a", "lead")).then((given) => (answer = given));
  while (!answer) await new Promise(setImmediate).then(() => vi.advanceTimersByTimeAsync(100));
  await drain();
  expect([answer.status, await send(aboutLead("a", "lead"))]).toEqual([503, STORED]);
});

test("a read during the app's own transaction shows only what is committed", async () => {
  const { db, send, once, inbox } = await inboxIn(openSqlite(DatabaseSync));
  await send(aboutLead("a", "lead"));
  let reads;
  await once((job) =>
    db.transaction(async (open) => {
      inbox.completeIn(open, job);
      reads = Promise.all([inbox.get(job.ref), inbox.count({ state: "handled" })]);
      await new Promise(setImmediate);
      throw new Error("broke");
    }),
  );
  expect(await reads).toEqual([expect.objectContaining({ state: expect.stringMatching(/running|retrying/) }), 0]);
});

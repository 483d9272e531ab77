// The spool's file and its mover, each by itself. A SQLite inbox stands in for Postgres, so these need no server.
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { contextOfInbox } from "hooklatch/inbox/internal";
import { MAX_BATCH_BYTES } from "hooklatch/internal/inbox";
import { expect, onTestFinished, test, vi } from "vitest";
import { EarlierStores } from "../../packages/inbox/src/receiving/earlier-stores.ts";
import { Spool } from "../../packages/inbox/src/receiving/spool.ts";
import { openSpoolFile } from "../../packages/inbox/src/storage/sqlite/spool.ts";
import { captureLog, down, fakeTimers, gate, silent } from "../support/control.js";
import { inboxIn, openSqlite } from "../support/inbox.js";
import { scratch } from "../support/programs.js";

const address = { server: "db", target: "app" };
const place = { database: "app", schema: "public", madeAt: 1 };
const destination = { address, look: async () => ({ place, clockAhead: { atLeastMs: 0, atMostMs: 0 } }) };

function openFile(options, db = new DatabaseSync(join(scratch(), "spool.db"))) {
  return {
    db,
    file: openSpoolFile(db, { stem: "inbox", name: "crm", sender: "deskcomm", maxBytes: 1e9, address, ...options }),
  };
}

const eventOf = (keyHash, bytes = 2) => ({
  keyHash,
  lane: keyHash,
  type: "x",
  receivedAt: 1,
  secretIndex: 0,
  toleranceMs: 1000,
  body: Buffer.alloc(bytes),
});
const requestOf = (url, bytes = 2) => ({ code: "invalid_signature", url, bytes, body: Buffer.alloc(bytes) });
const LIMITS = { forMs: 1e9, maxRequests: 1000, maxBytes: 1e9 };

async function eventsIn(file, passed = []) {
  return (await file.read([{ writer: file.self.label, passed }], { maxRows: 10, maxBytes: MAX_BATCH_BYTES })).events;
}
const keysIn = async (file, passed) => (await eventsIn(file, passed)).map(({ keyHash }) => keyHash);
const refusedIn = (db) =>
  db
    .prepare("SELECT request ->> 'url' AS url FROM hooklatch_spool_refused ORDER BY number")
    .all()
    .map(({ url }) => url);

test("every field of an event comes back from the file", async () => {
  const { file } = openFile();
  const texts = Object.fromEntries(
    ["tenant", "id", "type", "subject", "person", "url", "traceContext"].map((name) => [name, `a "${name}"\0`]),
  );
  const numbers = { happenedAt: 2, signedAt: 3, attempt: 4, secretIndex: 5, rank: 6 };
  const event = {
    ...eventOf("a"),
    ...texts,
    ...numbers,
    lane: "l",
    storeKey: "crm::a",
    otherPersons: ["p"],
    isAdded: true,
  };
  await file.append([event]);
  // The event's time was checked when it was spooled, and is not checked again.
  expect(await eventsIn(file)).toEqual([{ ...event, toleranceMs: Infinity, number: 1, writer: file.self.label }]);
});

test("a step carries no more bytes than one statement may, but always its first row", async () => {
  const { file } = openFile();
  await file.append([
    eventOf("huge", MAX_BATCH_BYTES + 1),
    ...[..."abc"].map((key) => eventOf(key, MAX_BATCH_BYTES / 2)),
  ]);
  expect(await keysIn(file)).toEqual(["huge"]);
  expect(await keysIn(file, await eventsIn(file))).toEqual(["a", "b"]);
});

test("inboxes of one name in different tables share a file, and neither reads or removes the other's rows", async () => {
  const { db, file } = openFile();
  const other = openFile({ stem: "other" }, db).file;
  await file.append([eventOf("a")]);
  await other.append([eventOf("a"), eventOf("b")]);
  await file.remove(await eventsIn(file));
  expect(await file.count()).toBe(0);
  expect(await keysIn(other)).toEqual(["a", "b"]);
});

test("a full file has room again once its rows have been moved", async () => {
  const { file } = openFile({ maxBytes: 1_500_000 });
  await file.append([eventOf("a", 1e6)]);
  await expect(file.append([eventOf("b", 1e6)])).rejects.toThrow("maxBytes");
  await file.remove(await eventsIn(file));
  expect(await file.append([eventOf("b", 1e6)])).toEqual([true]);
});

test.each([
  [{ maxRequests: 2 }, ["c", "d"]],
  [{ maxBytes: 350 }, ["b", "c", "d"]],
])("past the limits %o the oldest refused requests give way, whichever process wrote them", async (limits, kept) => {
  const { db, file } = openFile();
  const files = [file, openFile({}, db).file];
  for (const [index, url] of [..."abcd"].entries())
    await files[index % 2].appendRefused([requestOf(url, 100)], { ...LIMITS, ...limits });
  expect(refusedIn(db)).toEqual(kept);
});

test.each([
  ["its maxBytes", { maxBytes: 3_000_000 }, "PRAGMA max_page_count"],
  ["a full disk", {}, "PRAGMA max_page_count = 750"],
])("at %s, refused requests give way to a delivery, those of another inbox too", async (_what, options, pragma) => {
  const { db, file } = openFile(options);
  const other = openFile({ ...options, name: "chat" }, db).file;
  for (const url of "ab") await other.appendRefused([requestOf(url, 700_000)], LIMITS);
  db.exec(pragma);
  expect(await file.append([eventOf("large", 2_000_000)])).toEqual([true]);
  expect(refusedIn(db)).toEqual(["b"]);
});

test("the records of writers do not grow with the number of starts", async () => {
  const { db } = openFile();
  for (let starts = 0; starts < 5; starts++) await openFile({}, db).file.announce(place);
  expect(db.prepare("SELECT 1 FROM hooklatch_spool_writers").all()).toHaveLength(1);
});

test("the app's own busy_timeout is left as it was", async () => {
  const { db, file } = openFile();
  db.exec("PRAGMA busy_timeout = 1234");
  await file.append([eventOf("a")]);
  expect(db.prepare("PRAGMA busy_timeout").all()).toEqual([{ timeout: 1234 }]);
});

async function withTarget() {
  const { inbox, storage } = await inboxIn(openSqlite(DatabaseSync));
  const { db, file } = openFile();
  onTestFinished(() => db.close());
  const context = contextOfInbox(inbox);
  const startSpool = () => new Spool(context, file, destination, new EarlierStores(context));
  return { startSpool, storage, file, log: captureLog() };
}

test("rows that cannot be deleted are a fault of the file, are not moved again, and are deleted later", async () => {
  const { startSpool, storage, file, log } = await withTarget();
  await file.append([eventOf("a")]);
  const insertEvents = vi.spyOn(storage, "insertEvents");
  vi.spyOn(file, "remove").mockRejectedValueOnce(new Error("The disk is full."));
  startSpool();
  await expect.poll(file.count).toBe(0);
  expect(log[0]).toContain("file cannot be used: The disk is full.");
  expect(insertEvents).toHaveBeenCalledOnce();
});

test("a row that was stepped over is not tried again by that process, and no receipt waits behind it", async () => {
  const { startSpool, storage, file } = await withTarget();
  await file.append([eventOf("a")]);
  Object.assign(storage, { insertEvents: vi.fn(down), isDataError: () => true });
  const spool = startSpool();
  for (let count = 0; count < 3; count++) await spool.moveWaiting();
  expect(storage.insertEvents).toHaveBeenCalledOnce();
  expect(spool.hasWaiting()).toBe(false);
  expect(await file.count()).toBe(1);
});

test("a receipt goes behind a row that has just been spooled, also while the file cannot be read", async () => {
  const { startSpool, storage, file } = await withTarget();
  fakeTimers();
  storage.insertEvents = silent;
  const spool = startSpool();
  // The spool's own first look at the file is over by then.
  await vi.advanceTimersByTimeAsync(100);
  expect(spool.hasWaiting()).toBe(false);
  await spool.add([eventOf("a")], undefined);
  expect(spool.hasWaiting()).toBe(true);
  file.readWriters = () => JSON.parse("locked");
  vi.advanceTimersByTime(100);
  expect(spool.hasWaiting()).toBe(true);
});

test("while rows wait, receipts do not read the file again until the mover has taken a step", async () => {
  const { startSpool, storage, file } = await withTarget();
  fakeTimers();
  const storing = gate();
  // The row is stepped over, and a refused request then keeps the mover at work.
  Object.assign(storage, { insertEvents: () => storing.opened.then(down), isDataError: () => true });
  await file.append([eventOf("a")]);
  await file.appendRefused([requestOf("a")], LIMITS);
  file.readRefused = vi.fn(silent);
  const spool = startSpool();
  expect(spool.hasWaiting()).toBe(true);
  await vi.advanceTimersByTimeAsync(100);
  const looks = vi.spyOn(file, "hasEventsIn");
  expect(spool.hasWaiting()).toBe(true);
  expect(looks).not.toHaveBeenCalled();

  storing.open();
  while (file.readRefused.mock.calls.length === 0) await vi.advanceTimersByTimeAsync(1);
  expect(spool.hasWaiting()).toBe(false);
});

test("beside a step that hangs, receipts stop going to a spool that another process keeps empty", async () => {
  const { startSpool, storage, file } = await withTarget();
  fakeTimers();
  storage.insertEvents = silent;
  const spool = startSpool();
  let spooled = 0;
  do {
    await spool.add([eventOf(`e${++spooled}`)], undefined);
    await vi.advanceTimersByTimeAsync(300);
    await file.remove(await eventsIn(file));
  } while (spool.hasWaiting() && spooled < 10);
  expect(spooled).toBeLessThan(5);
});

test("the spool is almost empty once Postgres has taken all that was there, so that receipts wait for the rest", async () => {
  const { startSpool, file } = await withTarget();
  await file.append([eventOf("a")]);
  const deleting = gate();
  const { remove } = file;
  file.remove = vi.fn((rows) => deleting.opened.then(() => remove(rows)));
  const spool = startSpool();
  await expect.poll(() => file.remove).toHaveBeenCalled();
  expect(spool.isAlmostEmpty).toBe(true);
  deleting.open();
  await expect.poll(() => spool.isAlmostEmpty).toBe(false);
});

test("a spool that has emptied has no timer", async () => {
  const { startSpool, file } = await withTarget();
  await file.append([eventOf("a")]);
  fakeTimers();
  startSpool();
  while ((await file.count()) > 0) await vi.advanceTimersByTimeAsync(100);
  await vi.advanceTimersByTimeAsync(5000);
  expect(vi.getTimerCount()).toBe(0);
});

// The spool's file and its mover, each by itself. A SQLite inbox stands in for Postgres, so these need no server.
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { contextOfInbox } from "hooklatch/inbox/internal";
import { MAX_BATCH_BYTES } from "hooklatch/internal/inbox";
import { expect, onTestFinished, test, vi } from "vitest";
import { Spool } from "../../packages/inbox/src/receiving/spool.ts";
import { SpoolMover } from "../../packages/inbox/src/receiving/spool-mover.ts";
import { openSpoolFile } from "../../packages/inbox/src/storage/sqlite/spool.ts";
import { captureLog, down, fakeTimers, gate, silent } from "../support/control.js";
import { inboxIn, openSqlite } from "../support/inbox.js";
import { scratch } from "../support/programs.js";

function openFile(options, db = new DatabaseSync(join(scratch(), "spool.db"))) {
  return { db, file: openSpoolFile(db, { stem: "inbox", name: "crm", maxBytes: 1e9, ...options }) };
}

const eventOf = (keyHash, bytes = 2) => ({
  keyHash,
  lane: keyHash,
  type: "x",
  receivedAt: 1,
  secretIndex: 0,
  body: Buffer.alloc(bytes),
});
const keysIn = async (file, after = 0) => (await file.readAfter(after, 10)).events.map(({ keyHash }) => keyHash);

test("every field of an event comes back from the file", async () => {
  const { file } = openFile();
  const texts = Object.fromEntries(
    ["tenant", "id", "type", "subject", "person", "url", "traceContext"].map((name) => [name, `a "${name}"\0`]),
  );
  const event = { ...eventOf("a"), ...texts, lane: "l", happenedAt: 2, signedAt: 3, attempt: 4, secretIndex: 5 };
  await file.append([event]);
  expect((await file.readAfter(0, 1)).events).toEqual([{ ...event, number: 1 }]);
});

test("a step carries no more bytes than one statement may, but always its first row", async () => {
  const { file } = openFile();
  await file.append([
    eventOf("huge", MAX_BATCH_BYTES + 1),
    ..."abc".split("").map((key) => eventOf(key, MAX_BATCH_BYTES / 2)),
  ]);
  expect([await keysIn(file), await keysIn(file, 1)]).toEqual([["huge"], ["a", "b"]]);
});

test("inboxes of one name in different tables share a file, and neither reads or removes the other's rows", async () => {
  const { db, file } = openFile();
  const other = openFile({ stem: "other" }, db).file;
  await file.append([eventOf("a")]);
  await other.append([eventOf("a"), eventOf("b")]);
  await file.remove(["a"]);
  expect([await keysIn(file), await keysIn(other)]).toEqual([[], ["a", "b"]]);
});

test("a full file has room again once its rows have been moved", async () => {
  const { file } = openFile({ maxBytes: 1_500_000 });
  await file.append([eventOf("a", 1e6)]);
  await expect(file.append([eventOf("b", 1e6)])).rejects.toThrow("maxBytes");
  await file.remove(["a"]);
  expect(await file.append([eventOf("b", 1e6)])).toEqual([true]);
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
  return { context: contextOfInbox(inbox), storage, file, log: captureLog() };
}

test("rows that cannot be deleted are a fault of the file, and are deleted later", async () => {
  const { context, file } = await withTarget();
  await file.append([eventOf("a")]);
  const mover = new SpoolMover(context, file);
  vi.spyOn(file, "remove").mockRejectedValueOnce(new Error("The disk is full."));
  const steps = [await mover.step(), await mover.step(), await mover.step()];
  expect([steps.map(({ kind }) => kind), await file.count()]).toEqual([["moved", "fileFault", "empty"], 0]);
});

test("a row that was stepped over is not tried again by that process, and no receipt waits behind it", async () => {
  const { context, storage, file } = await withTarget();
  await file.append([eventOf("a")]);
  Object.assign(storage, { insertEvents: vi.fn(down), isDataError: () => true });
  const mover = new SpoolMover(context, file);
  for (let count = 0; count < 4; count++) await mover.step();
  expect([storage.insertEvents.mock.calls.length, mover.hasWaiting(), await file.count()]).toEqual([1, false, 1]);
});

test("a receipt goes behind a row that has just been spooled, also while the file cannot be read", async () => {
  const { context, storage, file } = await withTarget();
  fakeTimers();
  storage.insertEvents = silent;
  const spool = new Spool(context, file);
  // The spool's own first look at the file is over by then.
  await vi.advanceTimersByTimeAsync(100);
  const answers = [spool.hasWaiting()];
  await spool.add(eventOf("a"), undefined);
  answers.push(spool.hasWaiting());
  file.hasAfter = () => JSON.parse("locked");
  vi.advanceTimersByTime(100);
  expect([...answers, spool.hasWaiting()]).toEqual([false, true, true]);
});

test("the spool is almost empty once Postgres has taken all that was there, so that receipts wait for the rest", async () => {
  const { context, file } = await withTarget();
  await file.append([eventOf("a")]);
  const [deleting, remove] = [gate(), file.remove];
  file.remove = vi.fn((keys) => deleting.opened.then(() => remove(keys)));
  const spool = new Spool(context, file);
  await expect.poll(() => file.remove).toHaveBeenCalled();
  expect(spool.isAlmostEmpty).toBe(true);
  deleting.open();
  await expect.poll(() => spool.isAlmostEmpty).toBe(false);
});

// Batches under any grouping, and at their limits.
import { DatabaseSync } from "@photostructure/sqlite";
import { contextOfInbox } from "hooklatch/inbox/internal";
import { meta, sendgrid } from "hooklatch/providers";
import { expect, test, vi } from "vitest";
import {
  ANA,
  BIA,
  fromSendGrid,
  fromWhatsApp,
  lettersFromAna,
  messageIdsIn,
  SENDGRID_KEY,
} from "../support/batches.js";
import { captureLog, gate } from "../support/control.js";
import { broken, inboxIn, openSqlite, STORED } from "../support/inbox.js";
import { fc } from "../support/properties.js";

const start = (options, endpointOptions) => inboxIn(openSqlite(DatabaseSync), options, endpointOptions);
const PEOPLE = [ANA, BIA, "5511900000003"];
const MESSAGES = Array.from({ length: 9 }, (_, at) => ({ id: `m${at}`, from: PEOPLE[at % 3], at }));

const step = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      batch: fc.array(fc.constantFrom(...MESSAGES), { minLength: 1, maxLength: 6 }),
      losesAnswer: fc.boolean(),
    }),
  },
  fc.record({ work: fc.constantFrom("succeeds", "fails", "crashes") }),
);

test("in any grouping, order and repetition, with failures and crashes, each item takes effect once, in its subject's order", async () => {
  const property = fc.asyncProperty(fc.array(step, { maxLength: 12 }), async (steps) => {
    const { send, once, work, age, db, inbox, storage } = await start({ provider: meta() });
    const effects = [];
    const commit = (job) => db.transaction((open) => inbox.completeIn(open, job)).then(() => effects.push(job));
    const sent = new Set();
    for (const { batch, losesAnswer, work: fate } of steps) {
      if (batch) {
        const { insertEvents } = storage;
        if (losesAnswer)
          vi.spyOn(storage, "insertEvents").mockImplementationOnce((events) => insertEvents(events).then(broken));
        expect((await send(fromWhatsApp(batch))).status).toBe(200);
        storage.insertEvents = insertEvents;
        for (const { id } of batch) sent.add(id);
      } else if (fate !== "crashes") await once(fate === "fails" ? broken : commit, { backoffMs: () => 0 });
      else if (sent.size > effects.length) {
        // The worker's process is gone as far as the database can tell: its try never ends, and its lease runs out.
        const began = gate();
        work(() => began.open() ?? gate().opened, { concurrency: 1, backoffMs: () => 0, pollMs: 1 });
        await began.opened.then(() => age(600_001));
      }
    }
    while ((await inbox.count({ state: "handled" })) < sent.size) await once(commit, { backoffMs: () => 0 });

    expect(effects.flatMap(({ event }) => messageIdsIn(event)).sort()).toEqual([...sent].sort());
    for (const person of PEOPLE) {
      const own = effects.filter((job) => job.person === person);
      const times = own.filter(({ late }) => !late).map(({ happenedAt }) => happenedAt);
      expect(times).toEqual(times.toSorted());
      for (const other of effects.filter((job) => job.person !== person))
        expect(String(other.rawBody)).not.toContain(person);
    }
  });
  await fc.assert(property, { numRuns: 60 });
});

test("a request's items are stored in one commit, however many", async () => {
  const { send, storage, inbox } = await start({ provider: sendgrid() }, { secret: SENDGRID_KEY });
  const insert = vi.spyOn(storage, "insertEvents");
  expect(await send(fromSendGrid(Array.from({ length: 2500 }, (_, n) => ({ sg_event_id: `e${n}` }))))).toEqual(STORED);
  expect(insert).toHaveBeenCalledOnce();
  expect(await inbox.count({ state: "waiting" })).toBe(2500);
});

test("a request of more than 10,000 items is stored whole, and the log says so", async () => {
  const log = captureLog();
  const { send, inbox } = await start({ provider: sendgrid() }, { secret: SENDGRID_KEY });
  await send(fromSendGrid(Array(10_001).fill({})));
  expect(await inbox.count()).toBe(1);
  expect(log).toEqual([expect.stringContaining("more than 10000 items")]);
});

test("a request whose envelopes would pass ten times maxBodyBytes is stored whole, and the log says so", async () => {
  const log = captureLog();
  const event = JSON.parse(lettersFromAna("abcdefghijklmnopqrstuvwxyz").body);
  event.entry[0].changes[0].value.metadata.padding = "x".repeat(5 * 2 ** 20);
  const { inbox } = await start({ provider: meta() });
  expect(await inbox.add(event)).toEqual({ stored: 1, duplicates: 0, ignored: 0 });
  expect(log).toEqual([expect.stringContaining("10 times maxBodyBytes")]);
});

test("an event that was stored whole still runs, with all its items", async () => {
  const { inbox, once } = await start({ provider: meta() });
  const body = Buffer.from(lettersFromAna("ab").body);
  const whole = {
    keyHash: "k",
    lane: "k",
    id: "hash",
    type: "whatsapp_business_account",
    secretIndex: 0,
    toleranceMs: 0,
    body,
  };
  await contextOfInbox(inbox).storage.insertEvents([whole]);
  const jobs = [];
  await once((job) => jobs.push(job));
  expect(messageIdsIn(jobs[0].event)).toEqual(["a", "b"]);
  expect(jobs[0].items).toHaveLength(2);
});

import { inspect } from "node:util";
import { DatabaseSync } from "@photostructure/sqlite";
import { type } from "arktype";
import { verify, withSchemas } from "hooklatch";
import { webhook } from "hooklatch/fetch";
import { deskcomm, zazz } from "hooklatch/providers";
import { readJob, toCloudflareQueue } from "hooklatch/queues";
import { memoryStore } from "hooklatch/stores";
import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { TARGETS } from "../support/apps.js";
import { captureLog, fakeTimers, gate, silent } from "../support/control.js";
import { inMemory } from "../support/in-memory.js";
import { inboxIn, openSqlite, QUIET } from "../support/inbox.js";
import { fromDeskcomm, fromZazz, SECRET } from "../support/senders.js";

/** Each wants `data.total` as text, and would turn it into a number and drop the other keys. */
const SCHEMAS = {
  zod: z.object({ data: z.object({ total: z.string().transform(Number) }) }),
  "async zod": z.object({ data: z.object({ total: z.string().transform(async (text) => Number(text)) }) }),
  Valibot: v.object({ data: v.object({ total: v.pipe(v.string(), v.transform(Number)) }) }),
  ArkType: type({ data: { total: "string.numeric.parse", "+": "delete" } }),
};
const [GOOD, BAD] = [{ total: "12" }, { total: 987654321 }];
const toRequest = ({ headers, body }) => new Request("https://example.com/", { method: "POST", headers, body });
const verified = (schemas, request = fromDeskcomm()) =>
  verify({ provider: withSchemas(deskcomm(), schemas), secret: SECRET, headers: request.headers, body: request.body });

describe.each(Object.entries(SCHEMAS))("with %s", (_name, schema) => {
  const provider = withSchemas(deskcomm(), { "lead.created": schema });

  test("verify gives the event as it was sent, or names the path and keeps the values to the issues", async () => {
    const good = fromDeskcomm({ data: GOOD });
    expect((await verified({ "lead.created": schema }, good)).event).toEqual(JSON.parse(good.body));
    expect((await verified({ "lead.won": schema })).type).toBe("lead.created");
    const error = await verified({ "lead.created": schema }, fromDeskcomm({ data: BAD })).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: "invalid_payload", message: expect.stringContaining("at data.total.") });
    expect([error.issues.length, (inspect(error) + JSON.stringify(error)).includes(BAD.total)]).toEqual([1, false]);
  });

  test("inline, the handler does not run, the sender retries, and the id stays free", async () => {
    const [log, ran] = [captureLog(), []];
    const hook = webhook(
      { provider, secret: SECRET, ...inMemory("deskcomm") },
      ({ event }) => void ran.push(event.data.total),
    );
    const refused = await hook(toRequest(fromDeskcomm({ id: "a", data: BAD })));
    expect([refused.status, await refused.text(), ran]).toEqual([500, '{"error":"invalid_payload"}', []]);
    expect([log.join().includes("data.total"), log.join().includes(BAD.total)]).toEqual([true, false]);
    expect([(await hook(toRequest(fromDeskcomm({ id: "a", data: GOOD })))).status, ran]).toEqual([200, ["12"]]);
  });

  test.each([undefined, { quietMs: 0 }])(
    "an inbox stores it, it dies alone, and a replay checks it again (burst: %o)",
    async (burst) => {
      const log = captureLog();
      const { send, once, one, inbox, another } = await inboxIn(openSqlite(DatabaseSync), { provider });
      for (const [id, data] of [
        ["bad", BAD],
        ["good", GOOD],
      ])
        expect((await send(fromDeskcomm({ id, data }))).status).toBe(200);
      const ran = [];
      const run = (jobs) => ran.push(...[jobs].flat().map(({ id }) => id));
      await once(run, { burst, onOutcome: undefined });
      const { state, history } = await one("bad");
      expect([ran, state, history[0].error]).toEqual([["good"], "dead", expect.stringContaining("data.total")]);
      expect(JSON.stringify([history, log])).not.toContain(BAD.total);

      await inbox.replay({ state: "dead" });
      const errors = [];
      await once(run, { burst, onOutcome: ({ error }) => errors.push(error) });
      expect([ran.length, errors[0].issues.length]).toEqual([1, 1]);
      await inbox.replay({ state: "dead" });
      await another({ provider: deskcomm() }).workOnce(run);
      expect(ran).toEqual(["good", "bad"]);
    },
  );
});

test("Zazz, which does not retry a 400, gets a status that it retries", async () => {
  const provider = withSchemas(zazz(), { message_received: z.object({ chatId: z.string() }) });
  const hook = webhook({ provider, secret: SECRET, ...inMemory("deskcomm"), onOutcome() {} }, () => {});
  expect((await hook(toRequest(fromZazz()))).status).toBe(500);
});

test("a schema cannot change the event, and one that throws quotes nothing", async () => {
  const changing = z.preprocess((event) => Object.assign(event, { data: "changed" }), z.unknown());
  expect((await verified({ "lead.created": changing })).event.data).toEqual({ lead: { id: "lead-1" } });
  const throwing = z.unknown().refine(() => JSON.parse("a private value"));
  await expect(verified({ "lead.created": throwing })).rejects.toThrow(
    /^The schema for lead.created threw\. The error's/,
  );
});

test("a message names five paths at most", async () => {
  const schema = z.object(Object.fromEntries([..."abcdefg"].map((key) => [key, z.string()])));
  await expect(verified({ "lead.created": schema })).rejects.toThrow("at a, b, c, d, e, and 2 more.");
  await expect(verified({ "lead.created": z.string() })).rejects.toThrow("at the top level.");
});

test("a schema that never answers is given up before the sender leaves", async () => {
  fakeTimers();
  let hasBegun = false;
  const never = z.unknown().refine(() => {
    hasBegun = true;
    return silent();
  });
  const hook = webhook(
    { provider: withSchemas(deskcomm(), { "lead.created": never }), secret: SECRET, ...inMemory(), onOutcome() {} },
    () => {},
  );
  const answer = hook(toRequest(fromDeskcomm()));
  while (!hasBegun) await new Promise(setImmediate);
  await vi.advanceTimersByTimeAsync(9900);
  expect(await (await answer).json()).toEqual({ error: "resolver_failed" });
});

test("schemas add up, and a mistake throws at creation", async () => {
  const provider = withSchemas(withSchemas(deskcomm(), { "lead.created": z.string() }), { "lead.won": z.string() });
  const { headers, body } = fromDeskcomm();
  await expect(verify({ provider, secret: SECRET, headers, body })).rejects.toThrow("does not fit");
  expect(() => withSchemas(deskcomm(), z.string())).toThrow("a schema for each type");
  expect(() => withSchemas(deskcomm(), { "lead.won": undefined })).toThrow('"lead.won" must be a Standard Schema');
  expect(() => withSchemas(zazz(), { "message.incoming": z.never() })).toThrow('written "message_received"');
});

const checked = withSchemas(deskcomm(), { "lead.created": SCHEMAS.zod });

test.each(TARGETS)("on $title, only an event that fits reaches the handler", async ({ start }) => {
  const app = await start({ provider: checked });
  expect((await app.send(fromDeskcomm({ id: "a", data: BAD }))).status).toBe(500);
  expect((await app.send(fromDeskcomm({ id: "a", data: GOOD }))).status).toBe(200);
  expect(app.runs.map(({ event }) => event.data)).toMatchObject([GOOD]);
});

test("only an event that fits is queued, and as it was sent", async () => {
  const jobs = [];
  const enqueue = toCloudflareQueue({ send: async (job) => jobs.push(job) });
  const hook = webhook({ provider: checked, secret: SECRET, store: false, ...QUIET }, enqueue);
  for (const data of [BAD, GOOD]) await hook(toRequest(fromDeskcomm({ data })));
  expect(jobs.map((job) => readJob(checked, job).event.data)).toMatchObject([GOOD]);
});

test("a tenant's own provider keeps the endpoint's schemas", async () => {
  const tenant = () => ({ id: "acme", secret: SECRET, provider: deskcomm() });
  const hook = webhook({ provider: checked, tenant, ...inMemory(), ...QUIET }, () => {});
  expect((await hook(toRequest(fromDeskcomm({ data: BAD })))).status).toBe(500);
});

test("an id that was handled before it had a schema is a duplicate", async () => {
  const options = { secret: SECRET, name: "crm", store: memoryStore() };
  const send = (provider) =>
    webhook({ provider, ...options }, () => {})(toRequest(fromDeskcomm({ id: "a", data: BAD })));
  await send(deskcomm());
  expect(await (await send(checked)).json()).toEqual({ status: "duplicate" });
});

test("readmit stores an event that does not fit, and those behind it", async () => {
  const made = await inboxIn(
    openSqlite(DatabaseSync),
    { provider: checked, keepRefused: true },
    { secret: "an old one" },
  );
  for (const [id, data] of Object.entries({ bad: BAD, good: GOOD })) await made.send(fromDeskcomm({ id, data }));
  await made.drain();
  expect(await made.inbox.readmit({ secret: SECRET })).toEqual({ admitted: 2, duplicates: 0, ignored: 0, refused: 0 });
  expect([await made.ran(), (await made.one("bad")).state]).toEqual([["good"], "dead"]);
});

describe("while a schema is slow", () => {
  async function withSlowSchema() {
    const held = gate();
    const check = vi.fn(async () => held.opened.then(() => true));
    const slow = z.unknown().refine(check);
    const made = await inboxIn(openSqlite(DatabaseSync), {
      provider: withSchemas(deskcomm(), { "lead.created": slow }),
    });
    await made.send(fromDeskcomm({ id: "a" }));
    return { ...made, held, check };
  }

  test.each([
    ["its worker is stopped", {}, ({ worker }) => worker.stop({ timeoutMs: 0 })],
    ["maxHandlerMs passes", { maxHandlerMs: 20, backoffMs: () => 600_000 }, () => {}],
    ["its event is erased", { leaseMs: 3000 }, ({ inbox }) => inbox.erase({ id: "a" })],
  ])("and %s, the handler is not called afterwards", async (_name, options, act) => {
    const { work, inbox, held, check } = await withSlowSchema();
    const [handler, onOutcome] = [vi.fn(), vi.fn()];
    const worker = work(handler, { ...options, onOutcome });
    await expect.poll(() => check).toHaveBeenCalled();
    await act({ worker, inbox });
    await expect.poll(() => onOutcome).toHaveBeenCalled();
    held.open();
    await new Promise(setImmediate);
    expect(handler).not.toHaveBeenCalled();
  });
});

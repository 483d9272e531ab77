// What the history and the log keep of a thrown value.
import { Writable } from "node:stream";
import { DatabaseSync } from "@photostructure/sqlite";
import Fastify from "fastify";
import { webhook } from "hooklatch/fetch";
import { deskcomm } from "hooklatch/providers";
import { expect, test } from "vitest";
import { captureLog } from "../support/control.js";
import { inboxIn, openSqlite } from "../support/inbox.js";
import { fromDeskcomm, SECRET } from "../support/senders.js";
import { freePort } from "../support/servers.js";

const start = (options) => inboxIn(openSqlite(DatabaseSync), options, { onOutcome: undefined });
const LOGGED = { onOutcome: undefined, backoffMs: () => 3_600_000 };

async function failWith(handler) {
  const log = captureLog();
  const { send, once, one } = await start();
  await send(fromDeskcomm({ id: "a" }));
  await once(handler, LOGGED);
  const { state, history } = await one("a");
  expect(state).toBe("retrying");
  return { ...history[0], log: log.join("\n") };
}

const throwing = (value) => () => Promise.reject(value);
const ormError = () =>
  new Error('Failed query: insert into "apps" ("token") values ($1)\nparams: token-1\n    at token-2 (a.js:1:1)', {
    cause: Object.assign(new Error("duplicate key value violates unique constraint"), { code: "23505" }),
  });

test("a refused fetch has its cause, in the history and in the log", async () => {
  const url = `http://127.0.0.1:${await freePort()}`;
  const { error, number, cause, stack, log } = await failWith(() => fetch(url));
  expect({ error, number, cause }).toEqual({
    error: "fetch failed",
    number: 1,
    cause: expect.stringContaining("ECONNREFUSED"),
  });
  expect(stack).toMatch(/^TypeError: fetch failed\n.*Caused by Error: connect ECONNREFUSED/s);
  expect(log).toMatch(/fetch failed \(cause: .*ECONNREFUSED/);
});

test("the log names the user's own frame, although the runtime's come first", async () => {
  const { stack, log } = await failWith(function callBilling() {
    new URL("no address");
  });
  expect(stack).toMatch(/^TypeError: Invalid URL\n +at .*node:.*callBilling/s);
  expect(log).toMatch(/ at=".*callBilling .*failures\.test\.js:\d+/);
});

test("an ORM's reason is kept, and its values are not", async () => {
  const recorded = await failWith(throwing(new Error("Saving failed", { cause: ormError() })));
  expect([recorded.cause, recorded.log]).toEqual(
    Array(2).fill(expect.stringMatching(/23505.*duplicate key|duplicate key.*23505/)),
  );
  expect(JSON.stringify([recorded, await failWith(throwing(ormError()))])).not.toContain("token-");
});

test.each([
  ["Promise.any", () => Promise.any([Promise.reject(new Error("the first is down"))]), "the first is down"],
  ["a plain object", throwing({ status: 422 }), "422"],
  [
    "a list of issues",
    throwing({ message: "[\n {", issues: [{ path: ["lead", "id"], message: "Required" }] }),
    "lead.id: Required",
  ],
])("%s says what went wrong", async (_name, handler, reason) => {
  const { error, cause, log } = await failWith(handler);
  expect([`${error} ${cause}`, log]).toEqual(Array(2).fill(expect.stringContaining(reason)));
});

const hostile = () => {
  throw new Error("no");
};
test.each([
  [
    "a cycle of causes",
    () => {
      const error = new Error("a");
      return Object.assign(error, { cause: new Error("b", { cause: error }) });
    },
  ],
  [
    "an endless chain",
    function endless() {
      return Object.defineProperty(new Error("é".repeat(999)), "cause", { get: endless });
    },
  ],
  ["a proxy whose every trap throws", () => new Proxy({}, new Proxy({}, { get: () => hostile }))],
  ...["message", "stack", "cause", "code", "name"].map((name) => [
    `a getter of ${name} that throws`,
    () => Object.defineProperty(new Error("a"), name, { get: hostile }),
  ]),
  ["10 MB of message", () => new Error("é".repeat(5e6), { cause: new Error("x".repeat(1e7)) })],
  ["a symbol", () => Symbol("a")],
  ["undefined", () => undefined],
  ["a bigint", () => 1n],
  ["an object with no prototype", () => Object.create(null)],
])("%s is recorded within the limits", async (_name, make) => {
  const {
    error,
    cause = "",
    stack,
    log,
  } = await failWith(() => {
    throw make();
  });
  expect(error.length).toBeGreaterThan(0);
  expect(Math.max(error.length, cause.length)).toBeLessThanOrEqual(1001);
  expect(Buffer.byteLength(stack)).toBeLessThanOrEqual(8000);
  expect(log.length).toBeLessThan(2500);
  if (error.length >= 1000) expect(error).toMatch(/…$/);
});

test("only the first failure and the latest keep a stack, and the first is never dropped", async () => {
  const { send, once, one, inbox } = await start();
  await send(fromDeskcomm({ id: "a" }));
  for (let count = 0; count < 25; count++) {
    await once(throwing(new Error("down")), { backoffMs: () => 3_600_000 });
    await inbox.replay({ id: "a" });
  }
  const tries = (await one("a")).history.filter(({ kind }) => kind === "try");
  expect([tries.length, tries.filter(({ stack }) => stack).map(({ number }) => number)]).toEqual([21, [1, 25]]);
});

/** Fastify's logger is pino. */
function pino() {
  const records = [];
  const stream = new Writable({ write: (line, _encoding, done) => done(void records.push(JSON.parse(line))) });
  return { logger: Fastify({ logger: { stream } }).log, records };
}

test("an inbox's logger takes the lines of its endpoints and its workers, in place of the console", async () => {
  const [log, { logger, records }] = [captureLog(), pino()];
  const { send, once } = await start({ logger });
  await send(fromDeskcomm({ secret: "wrong" }));
  await send(fromDeskcomm({ id: "a" }));
  await once(throwing(new Error("down")), LOGGED);
  expect(records).toMatchObject([
    { level: 40, code: "invalid_signature" },
    { level: 50, endpoint: "crm", id: "a", msg: expect.stringContaining("down") },
  ]);
  expect(log).toEqual([]);
});

test("an inline handler's line has the cause, and goes to the endpoint's logger", async () => {
  const [log, { logger, records }] = [captureLog(), pino()];
  const options = { name: "crm", provider: deskcomm(), secret: SECRET, store: false };
  const hook = webhook({ ...options, logger }, throwing(ormError()));
  const { headers, body } = fromDeskcomm();
  await hook(new Request("https://example.com/", { method: "POST", headers, body })).catch(() => {});
  expect([records, log]).toMatchObject([[{ msg: expect.stringContaining("duplicate key") }], []]);
  expect(JSON.stringify(records)).not.toContain("token-");
  expect(() => webhook({ ...options, logger: {} }, () => {})).toThrow('"logger" must be an object with warn');
});

test("Prisma's values are left out when its message is quoted in another", async () => {
  const prisma = new Error(
    '\nInvalid `prisma.app.create()` invocation:\n\n{\n  data: { token: "token-1" }\n}\n\nArgument `name` is missing.',
  );
  const recorded = await failWith(throwing(new Error(`Could not save: ${prisma.message}`, { cause: prisma })));
  expect(recorded.error).toMatch(/^Could not save: .*Argument `name` is missing/s);
  expect(JSON.stringify(recorded)).not.toContain("token-1");
});

// The inbox on both databases, with synced commits.

import { execFileSync, fork } from "node:child_process";
import { createHmac, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Fastify from "fastify";
import { webhook } from "hooklatch/fastify";
import { postgresInbox, sqliteInbox } from "hooklatch/inbox";
import { createReceiver } from "hooklatch/internal";
import { deskcomm } from "hooklatch/providers";
import Database from "libsql";
import { connectPostgres } from "../support/clients.js";
import { SECRET } from "../support/senders.js";
import { findProgram, startPostgres } from "../support/servers.js";
import { fillInbox } from "./fill-inbox.js";
import { newRequests } from "./load.js";
import { interleave, median, micros, printTable, timeEach } from "./measure.js";

const AT_ONCE = 32;
const SMALL = process.env.BENCH_SMALL;

async function openSqlite() {
  const folder = mkdtempSync(join(tmpdir(), "hooklatch-bench-"));
  const db = new Database(join(folder, "inbox.db"));
  db.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE bare (id TEXT PRIMARY KEY, body BLOB)");
  const insert = db.prepare("INSERT INTO bare VALUES (?, ?) ON CONFLICT DO NOTHING");
  return {
    inbox: (options) => sqliteInbox(db, options),
    insert: (id, body) => insert.run(id, body),
    exec: (sql) => db.exec(sql),
    bytes: (text) => `CAST('${text}' AS BLOB)`,
    close: () => rmSync(folder, { recursive: true }),
  };
}

async function openPostgres() {
  const server = await startPostgres({ synced: true });
  const pool = connectPostgres(server.url);
  await pool.query("CREATE TABLE bare (id text PRIMARY KEY, body bytea)");
  return {
    inbox: (options) => postgresInbox(pool, options),
    insert: (id, body) => pool.query("INSERT INTO bare VALUES ($1, $2) ON CONFLICT DO NOTHING", [id, body]),
    exec: (sql) => pool.query(sql),
    settle: (table) => pool.query(`VACUUM ANALYZE ${table}_events, ${table}_states, ${table}_lanes`),
    bytes: (text) => `'${text}'::bytea`,
    close: () => pool.end().then(server.stop),
  };
}

async function newInbox(db, table) {
  const inbox = db.inbox({ name: "crm", provider: deskcomm(), table });
  await inbox.migrate();
  const receiver = createReceiver({ inbox, secret: SECRET });
  async function receive({ headers, body }) {
    const { answer } = await receiver.receive(
      { method: "POST", url: "/", header: (name) => headers[name], readBody: () => body },
      {},
    );
    if (!answer.body.includes("stored")) throw new Error(answer.body);
  }
  return { inbox, receive };
}

/** Microseconds for each request. Each caller waits a turn before its next, as a socket would make it. */
async function flood(requests, receive) {
  const [count, startedAt] = [requests.length, performance.now()];
  const caller = async () => {
    while (requests.length) await receive(requests.pop()).then(() => new Promise(setImmediate));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, caller));
  return ((performance.now() - startedAt) * 1000) / count;
}

async function receipt(db) {
  const { inbox, receive } = await newInbox(db, "receipt");
  async function byHand({ headers, body }) {
    const [, time, v1] = /^t=(\d+),v1=([\da-f]{64})$/.exec(headers["x-webhook-signature"]);
    const id = headers["x-webhook-delivery"];
    const expected = createHmac("sha256", SECRET).update(`${time}.${id}.`).update(body).digest();
    if (!timingSafeEqual(expected, Buffer.from(v1, "hex")) || Math.abs(Date.now() / 1000 - time) > 300)
      throw new Error("Refused.");
    await db.insert(id, body);
  }
  const compare = async (how, contenders) => {
    const result = await interleave(contenders, { rounds: 21, warmUp: 3 });
    return [
      how,
      Math.round(1e6 / result.byHand.cost),
      Math.round(1e6 / result.ours.cost),
      (1 / result.ours.ratio).toFixed(2),
    ];
  };
  const called = (act) => () => flood(newRequests(1000), act);

  const app = Fastify().register(webhook({ inbox, secret: SECRET }), { prefix: "/ours" });
  app.addContentTypeParser("application/json", { parseAs: "buffer" }, (_request, body, done) => done(null, body));
  app.post("/by-hand", (request) => byHand(request).then(() => ({ status: "stored" })));
  await app.listen({ port: 0, host: "127.0.0.1" });
  const client = fork(join(import.meta.dirname, "inbox-client.js"));
  const overHttp = (path) => async () =>
    (await once(client.send({ port: app.server.address().port, path }) && client, "message"))[0];
  const lines = [
    await compare("Over HTTP", { byHand: overHttp("/by-hand"), ours: overHttp("/ours") }),
    await compare("Called directly", { byHand: called(byHand), ours: called(receive) }),
  ];
  client.disconnect();
  await app.close();
  return lines;
}

/** Microseconds for each of `count` events, with the default ten handlers that do nothing. */
async function work(inbox, count, onTheWay) {
  const startedAt = performance.now();
  let [done, worker] = [0];
  await new Promise((resolve) => {
    worker = inbox.work(() => void onTheWay?.(done), { onOutcome: () => ++done === count && resolve() });
  });
  const cost = ((performance.now() - startedAt) * 1000) / count;
  await worker.stop();
  return cost;
}

async function growth(db, subjects) {
  const inboxes = {};
  for (const [name, rows] of Object.entries({ small: 10_000, large: SMALL ? 50_000 : 1_000_000 })) {
    const table = `${name}_${subjects}`;
    inboxes[name] = (await newInbox(db, table)).inbox;
    await fillInbox(db, table, rows, subjects);
    await db.settle?.(table);
  }
  const compare = async (what, act) => {
    const contenders = Object.fromEntries(Object.entries(inboxes).map(([name, inbox]) => [name, () => act(inbox)]));
    const { small, large } = await interleave(contenders, { rounds: 5, warmUp: 1 });
    return [
      `${what}, ${subjects === 1 ? "one subject" : "1,000 subjects"}`,
      micros(small.cost),
      micros(large.cost),
      large.ratio.toFixed(2),
    ];
  };
  const lookUp = (filterOf) => (inbox) => timeEach(20, (index) => inbox.find(filterOf(index), { limit: 10 }));
  const lines = [
    await compare("Working an event", (inbox) => work(inbox, subjects === 1 ? 100 : 600)),
    await compare(
      "find by subject",
      lookUp((index) => ({ subject: `lead-${index % subjects}` })),
    ),
  ];
  if (subjects === 1) return { lines };
  lines.push(
    await compare(
      "find by id",
      lookUp((index) => ({ id: `id-${5000 + index}` })),
    ),
  );
  lines.push(
    await compare(
      "find by person",
      lookUp((index) => ({ person: `person-${500 + index}` })),
    ),
  );
  const heap = [];
  await work(inboxes.large, 20_001, (done) => {
    if (done < heap.length * 5000 + 5000 || heap.length === 3) return;
    globalThis.gc();
    heap.push((process.memoryUsage().heapUsed / 1e6).toFixed(1));
  });
  return { lines, heap: heap.join(", ") };
}

async function latency(db) {
  const { inbox, receive } = await newInbox(db, "idle");
  let [began, ended] = [];
  const worker = inbox.work(() => began(performance.now()), { onOutcome: () => ended() });
  const [waits, commits] = [[], []];
  for (const request of newRequests(200)) {
    const beginning = new Promise((resolve) => (began = resolve));
    const ending = new Promise((resolve) => (ended = resolve));
    await receive(request);
    const storedAt = performance.now();
    waits.push(((await beginning) - storedAt) * 1000);
    await ending.then(() => new Promise((resolve) => setTimeout(resolve, 5)));
    commits.push(await timeEach(1, () => db.insert(request.id, request.body)));
  }
  await worker.stop();
  return [micros(median(waits)), micros(median(commits)), (median(waits) / median(commits)).toFixed(1)];
}

async function measure(name, db) {
  printTable(
    `${name}: receipts a second, 32 at once`,
    ["", "Verify and INSERT", "hooklatch", "Ratio"],
    await receipt(db),
  );
  printTable(
    `${name}: from a receipt to its handler, idle`,
    ["Median", "One bare commit", "In commits"],
    [await latency(db)],
  );
  const [many, one] = [await growth(db, 1000), await growth(db, 1)];
  printTable(
    `${name}: as the backlog grows`,
    ["", "10,000 waiting", SMALL ? "50,000" : "1,000,000", "Ratio"],
    [...many.lines, ...one.lines],
  );
  printTable(`${name}: a worker's heap in MB, after 5,000, 10,000 and 15,000 events`, ["Heap"], [[many.heap]]);
}

const DATABASES = { SQLite: openSqlite, ...(findProgram("postgres") && { Postgres: openPostgres }) };
const [, , name] = process.argv;
if (name) {
  const db = await DATABASES[name]();
  await measure(name, db).finally(db.close);
} else {
  // Each has a process of its own, as in an app, so that neither inherits the other's heap and compiled code.
  for (const name of Object.keys(DATABASES))
    execFileSync(process.execPath, ["--expose-gc", import.meta.filename, name], { stdio: "inherit" });
}

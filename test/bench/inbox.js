// The inbox on both databases, with synced commits, beside the released version.

import { execFileSync, fork } from "node:child_process";
import { createHmac, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import Fastify from "fastify";
import { connectPostgres } from "../support/clients.js";
import { SECRET } from "../support/senders.js";
import { findProgram, startPostgres } from "../support/servers.js";
import { fillInbox } from "./fill-inbox.js";
import { newRequests } from "./load.js";
import { interleave, median, micros, printTable, ratioBetween, timeEach } from "./measure.js";
import { present, released } from "./versions.js";

const AT_ONCE = 32;
const SIZES = [10_000, process.env.BENCH_SMALL ? 50_000 : 1_000_000];

async function openSqlite() {
  const folder = mkdtempSync(join(tmpdir(), "hooklatch-bench-"));
  const db = new DatabaseSync(join(folder, "inbox.db"));
  db.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE bare (id TEXT PRIMARY KEY, body BLOB)");
  const insert = db.prepare("INSERT INTO bare VALUES (?, ?) ON CONFLICT DO NOTHING");
  return {
    kind: "sqlite",
    client: db,
    insert: (id, body) => insert.run(id, body),
    query: (sql) => db.exec(sql),
    close: () => rmSync(folder, { recursive: true }),
  };
}

async function openPostgres() {
  const server = await startPostgres({ synced: true });
  const pool = connectPostgres(server.url);
  await pool.query("CREATE TABLE bare (id text PRIMARY KEY, body bytea)");
  return {
    kind: "postgres",
    client: pool,
    insert: (id, body) => pool.query("INSERT INTO bare VALUES ($1, $2) ON CONFLICT DO NOTHING", [id, body]),
    query: (sql) => pool.query(sql),
    close: () => pool.end().then(server.stop),
  };
}

async function newInbox(version, db, table, more) {
  const inbox = version.inboxOn(db, table, more);
  await inbox.migrate();
  const receiver = version.createReceiver({ inbox, secret: SECRET });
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

/** Serves the Fastify app to a client in another process. `overHttp(path)` is a contender that sends one round there. */
async function serveToClient(app) {
  await app.listen({ port: 0, host: "127.0.0.1" });
  const client = fork(join(import.meta.dirname, "inbox-client.js"));
  return {
    overHttp: (path) => async () =>
      (await once(client.send({ port: app.server.address().port, path }) && client, "message"))[0],
    async close() {
      client.disconnect();
      await app.close();
    },
  };
}

const called = (act) => () => flood(newRequests(1000), act);

async function receipt(db) {
  const [theirs, ours] = [await newInbox(released, db, "released"), await newInbox(present, db, "present")];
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
    const rates = [result.ours, result.byHand, result.released].map(({ cost }) => Math.round(1e6 / cost));
    return [how, ...rates, result.byHand.ratio.toFixed(2), result.released.ratio.toFixed(2)];
  };

  const app = Fastify()
    .register(present.webhook({ inbox: ours.inbox, secret: SECRET }), { prefix: "/ours" })
    .register(released.webhook({ inbox: theirs.inbox, secret: SECRET }), { prefix: "/released" });
  app.addContentTypeParser("application/json", { parseAs: "buffer" }, (_request, body, done) => done(null, body));
  app.post("/by-hand", (request) => byHand(request).then(() => ({ status: "stored" })));
  const { overHttp, close } = await serveToClient(app);
  const lines = [
    await compare("Over HTTP", {
      ours: overHttp("/ours"),
      byHand: overHttp("/by-hand"),
      released: overHttp("/released"),
    }),
    await compare("Called directly", {
      ours: called(ours.receive),
      byHand: called(byHand),
      released: called(theirs.receive),
    }),
  ];
  await close();
  return lines;
}

/** Receipts on a healthy Postgres, with a spool and with none. A second inbox with none shows how much of a difference is noise. */
async function spoolCost(db) {
  const folder = mkdtempSync(join(tmpdir(), "hooklatch-bench-"));
  const spool = new DatabaseSync(join(folder, "spool.db"));
  const inboxes = Object.entries({
    none: await newInbox(present, db, "no_spool"),
    spool: await newInbox(present, db, "with_spool", { spool }),
    noneAgain: await newInbox(present, db, "no_spool_again"),
  });
  const app = Fastify();
  for (const [name, { inbox }] of inboxes)
    app.register(present.webhook({ inbox, secret: SECRET }), { prefix: `/${name}` });
  const { overHttp, close } = await serveToClient(app);

  const percent = ({ ratio }) => `${((ratio - 1) * 100).toFixed(1)}%`;
  const compare = async (how, contenderOf) => {
    const contenders = Object.fromEntries(inboxes.map(([name, { receive }]) => [name, contenderOf(name, receive)]));
    // The difference is small beside the noise, so it takes many rounds.
    const result = await interleave(contenders, { rounds: 101, warmUp: 3 });
    const rates = [result.spool, result.none].map(({ cost }) => Math.round(1e6 / cost));
    return [how, ...rates, percent(result.spool), percent(result.noneAgain)];
  };
  const lines = [
    await compare("Over HTTP", (name) => overHttp(`/${name}`)),
    await compare("Called directly", (_name, receive) => called(receive)),
  ];
  await close();
  spool.close();
  rmSync(folder, { recursive: true });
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
  const filled = [];
  for (const version of [present, released]) {
    for (const rows of SIZES) {
      const table = `growth_${subjects}_${filled.length}`;
      filled.push(await newInbox(version, db, table));
      await fillInbox(db, table, rows, subjects);
    }
  }
  const compare = async (what, act) => {
    const contenders = filled.map(
      ({ inbox, receive }) =>
        () =>
          act(inbox, receive),
    );
    const [small, large, releasedSmall, releasedLarge] = Object.values(
      await interleave(contenders, { rounds: 9, warmUp: 1 }),
    );
    return [
      `${what}, ${subjects === 1 ? "one subject" : "1,000 subjects"}`,
      ...[small, large, releasedSmall, releasedLarge].map(({ cost }) => micros(cost)),
      large.ratio.toFixed(2),
      releasedSmall.ratio.toFixed(2),
      ratioBetween(releasedLarge, large).toFixed(2),
    ];
  };
  const lookUp = (filterOf) => (inbox) => timeEach(20, (index) => inbox.find(filterOf(index), { limit: 10 }));
  const lines = [
    await compare("Working an event", (inbox) => work(inbox, subjects === 1 ? 100 : 600)),
    // These put back as many events as were worked, so the small tables are of about the same size for what follows.
    await compare("Receiving an event", (_inbox, receive) =>
      flood(newRequests(subjects === 1 ? 100 : 600, subjects), receive),
    ),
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
  await work(filled[1].inbox, 20_001, (done) => {
    if (done < heap.length * 5000 + 5000 || heap.length === 3) return;
    globalThis.gc();
    heap.push((process.memoryUsage().heapUsed / 1e6).toFixed(1));
  });
  return { lines, heap: heap.join(", ") };
}

async function latency(db) {
  const { inbox, receive } = await newInbox(present, db, "idle");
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
    ["", "hooklatch", "Verify and INSERT", released.label, "Speed against INSERT", `Speed against ${released.label}`],
    await receipt(db),
  );
  if (db.kind === "postgres") {
    printTable(
      `${name}: receipts a second with a spool that is not needed, 32 at once`,
      ["", "With a spool", "With none", "The spool's cost", "Noise: none against none"],
      await spoolCost(db),
    );
  }
  printTable(
    `${name}: from a receipt to its handler, idle`,
    ["Median", "One bare commit", "In commits"],
    [await latency(db)],
  );
  const [many, one] = [await growth(db, 1000), await growth(db, 1)];
  const sizes = SIZES.map((size) => size.toLocaleString("en"));
  printTable(
    `${name}: as the backlog grows`,
    [
      "",
      ...sizes.map((size) => `${size} waiting`),
      ...sizes.map((size) => `${released.label} at ${size}`),
      "Cost, large to small",
      ...sizes.map((size) => `Speed against ${released.label} at ${size}`),
    ],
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

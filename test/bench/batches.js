// What splitting costs: a request of one item beside the released version, and large requests on each database.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { sign } from "hooklatch/testing";
import { connectPostgres } from "../support/clients.js";
import { said, whatsappBody } from "../support/meta.js";
import { importFrom, RELEASED, releasedBuild } from "../support/released-build.js";
import { findProgram, startPostgres } from "../support/servers.js";
import { interleave, median, micros, printTable } from "./measure.js";

const secret = "the benchmark's secret";
const url = "https://example.com/hook";
const AT_ONCE = 32;

async function load(build) {
  const entries = ["fetch", "inbox", "providers", "stores"];
  return Object.assign({}, ...(await Promise.all(entries.map((entry) => importFrom(build, `hooklatch/${entry}`)))));
}
const versions = { present: await load(), released: await load(await releasedBuild()) };

let made = 0;
const personOf = (n) => ({ name: "Ana", phone: String(5511900000000 + n), userId: `BR.${n}` });
const numbers = (count) => Array.from({ length: count }, () => ++made);

/** Each gives a body of so many items, none of which has been sent before. */
const BODIES = {
  meta: (count) => whatsappBody(numbers(count).map((n) => said(personOf(n), `message ${n}`))),
  hubspot: (count) =>
    numbers(count).map((n) => ({
      eventId: n,
      portalId: 1,
      subscriptionType: "contact.creation",
      objectId: n,
      occurredAt: Date.now(),
      attemptNumber: 0,
    })),
  evolutionApi: () => ({
    event: "messages.upsert",
    instance: "shop",
    data: {
      key: { remoteJid: `${personOf(++made).phone}@s.whatsapp.net`, fromMe: false, id: `ID${made}` },
      message: { conversation: "Hello" },
      messageType: "conversation",
      messageTimestamp: 1_767_225_600,
    },
  }),
};

const signed = (sender, count) =>
  sign({ provider: versions.present[sender](), secret, url, body: BODIES[sender](count) });

async function post(endpoint, { headers, body }) {
  const response = await endpoint(new Request(url, { method: "POST", headers, body }));
  const text = await response.text();
  if (!/stored|done/.test(text)) throw new Error(`${response.status} ${text}`);
}

const folder = mkdtempSync(join(tmpdir(), "hooklatch-batches-"));
const newFile = () => new DatabaseSync(join(folder, `${++made}.db`));

/** Microseconds for each of many requests of one item. */
async function flood(sender, endpoint) {
  const requests = await Promise.all(Array.from({ length: 500 }, () => signed(sender, 1)));
  const startedAt = performance.now();
  const caller = async () => {
    while (requests.length) await post(endpoint, requests.pop()).then(() => new Promise(setImmediate));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, caller));
  return ((performance.now() - startedAt) * 1000) / 500;
}

const ENDPOINTS = {
  "inline, in memory": ({ webhook, memoryStore }, provider) =>
    webhook({ provider, secret, name: "bench", store: memoryStore() }, () => new Response("done")),
  "into an inbox on SQLite": ({ webhook, sqliteInbox }, provider, about) => {
    const db = newFile();
    db.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    const inbox = sqliteInbox(db, { name: "bench", provider, about });
    return inbox.migrate().then(() => webhook({ inbox, secret }));
  },
};

/** An inbox of the released version has no rule for these senders, so it is also given the subject and the person that the rule finds. */
const ABOUT = {
  meta({ event }) {
    const { from } = event.entry[0].changes[0].value.messages[0];
    return { subject: from, person: from };
  },
  hubspot: ({ event: [{ objectId }] }) => ({ subject: objectId, person: objectId }),
  evolutionApi: ({ event: { data } }) => ({ subject: data.key.remoteJid, person: data.key.remoteJid }),
};

async function oneItem(sender, where) {
  const contenders = {};
  const add = async (name, version, about) => {
    const endpoint = await ENDPOINTS[where](version, version[sender](), about);
    contenders[name] = () => flood(sender, endpoint);
  };
  await add("present", versions.present);
  await add("released", versions.released);
  if (where.includes("inbox")) await add("withAbout", versions.released, ABOUT[sender]);
  const { present, released, withAbout } = await interleave(contenders, { rounds: 21, warmUp: 4 });
  const ratios = [released, withAbout].map((other) => (other ? (1 / other.ratio).toFixed(2) : ""));
  return [`${sender}, ${where}`, micros(present.cost), micros(released.cost), ...ratios];
}

/** The median time of three requests, and the most that the heap has grown during one. */
async function manyItems(inbox, sender, count) {
  const endpoint = versions.present.webhook({ inbox, secret, maxBodyBytes: 20_000_000 });
  const times = [];
  let growth = 0;
  for (let round = 0; round < 3; round++) {
    const request = await signed(sender, count);
    globalThis.gc();
    const before = process.memoryUsage().heapUsed;
    const sampling = setInterval(() => (growth = Math.max(growth, process.memoryUsage().heapUsed - before)), 1);
    const startedAt = performance.now();
    await post(endpoint, request);
    times.push(performance.now() - startedAt);
    clearInterval(sampling);
  }
  return `${Math.round(median(times))} ms, ${Math.round(growth / 1e6)} MB`;
}

async function largeRequests(title, inboxFor) {
  const rows = [];
  for (const sender of ["meta", "hubspot"]) {
    const inbox = inboxFor({ name: sender, provider: versions.present[sender]() });
    await inbox.migrate();
    const row = [sender];
    for (const count of [1000, 3000, 10_000]) row.push(await manyItems(inbox, sender, count));
    rows.push(row);
  }
  printTable(`${title}: storing one request, and the heap's growth`, ["Items", "1,000", "3,000", "10,000"], rows);
}

try {
  const rows = [];
  for (const sender of Object.keys(BODIES)) {
    for (const where of Object.keys(ENDPOINTS)) rows.push(await oneItem(sender, where));
  }
  printTable(
    "A request of one item, 32 at once",
    ["", "hooklatch", RELEASED, `Cost against ${RELEASED}`, "The same, with an about function"],
    rows,
  );
  await largeRequests("SQLite", (options) => versions.present.sqliteInbox(newFile(), options));
} finally {
  rmSync(folder, { recursive: true });
}
if (findProgram("postgres")) {
  const server = await startPostgres({ synced: true });
  const pool = connectPostgres(server.url);
  await largeRequests("Postgres", (options) => versions.present.postgresInbox(pool, options)).finally(() =>
    pool.end().then(server.stop),
  );
} else console.log("Skipped Postgres, which is not installed.");

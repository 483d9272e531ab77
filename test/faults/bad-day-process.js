// A receiver, a worker or a reader that says how much memory it holds, for tests that give it a small heap.
import { setTimeout as sleep } from "node:timers/promises";
import express from "express";
import { webhook } from "hooklatch/express";
import { postgresInbox } from "hooklatch/inbox";
import { deskcomm } from "hooklatch/providers";
import { postgresStore, redisStore } from "hooklatch/stores";
import { connectPostgres, connectRedis } from "../support/clients.js";
import { SECRET } from "../support/senders.js";

const [role, url, table] = process.argv.slice(2);
const QUIET = { onOutcome() {} };
const openInbox = () => postgresInbox(connectPostgres(url), { name: "crm", provider: deskcomm(), table });
const migrated = (storage) => storage.migrate().then(() => storage);

/** Buffers are outside the heap, so they are added. The second collection frees those that the first has found. */
function heldBytes() {
  globalThis.gc();
  globalThis.gc();
  return process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
}

function serve(hook) {
  const app = express().post("/", hook);
  app.get("/held", (_request, response) => response.json(heldBytes()));
  const server = app.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port} `));
}

function serveInline(store) {
  const options = { provider: deskcomm(), secret: SECRET, name: "crm", store, ...QUIET };
  serve(webhook(options, (_request, response) => response.send("handled")));
}

/** Runs `work`, which calls its argument whenever it holds an event, and prints what it has seen. */
async function measure(work) {
  const [before, ids] = [heldBytes(), []];
  let mostHeld = 0;
  await work(({ id }) => {
    ids.push(id);
    mostHeld = Math.max(mostHeld, heldBytes() - before);
  });
  process.stdout.write(JSON.stringify({ ids, mostHeld }), () => process.exit(0));
}

const ROLES = {
  "Redis store": () => serveInline(redisStore(connectRedis(url))),
  "Postgres store": async () => serveInline(await migrated(postgresStore(connectPostgres(url), { table }))),
  inbox: async () => serve(webhook({ inbox: await migrated(openInbox()), secret: SECRET, ...QUIET })),
  find: () =>
    measure(async (holds) => {
      const inbox = openInbox();
      let cursor;
      do {
        const page = await inbox.find({}, { cursor });
        for (const event of page.events) holds(event);
        cursor = page.cursor;
      } while (cursor);
    }),
  work: () =>
    measure((holds) => openInbox().workOnce((job) => sleep(300).then(() => holds(job)), { concurrency: 50, ...QUIET })),
};

await ROLES[role]();

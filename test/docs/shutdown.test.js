// Runs the programs in examples/shutdown, which docs/tasks/shutdown.md quotes, on real Postgres and behind a proxy that keeps connections alive.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { postgresStore } from "hooklatch/stores";
import { expect, onTestFinished, test } from "vitest";
import { connectPostgres } from "../support/clients.js";
import { open, post } from "../support/http.js";
import { describeWith, shared } from "../support/needs.js";
import { ROOT, scratch, startProgram } from "../support/programs.js";
import { fromDeskcomm, SECRET } from "../support/senders.js";
import { freePort, startPostgres } from "../support/servers.js";
import { keepAliveProxy, traffic, watchForLingering } from "./proxy.js";

const page = readFileSync(join(ROOT, "docs/tasks/shutdown.md"), "utf8");
/** The program without its `save`, which the test gives. It has no type annotations, so Node runs it as it is. */
const recipeFor = (framework) =>
  readFileSync(join(ROOT, `examples/shutdown/${framework.toLowerCase()}.ts`), "utf8").replace(
    /^import \{ save .*/m,
    "",
  );

/** A handler with `afterSignalMs` ends that long after the signal. */
const before = (signal) => `
  ${watchForLingering(signal)}
  const stopping = new Promise((resolve) => process.once("${signal}", resolve));
  async function save({ delivery_id, data }) {
    console.log("ran " + delivery_id);
    if (!data.afterSignalMs) return;
    await stopping;
    await new Promise((resolve) => setTimeout(resolve, data.afterSignalMs).unref());
  }`;
const AFTER = 'setImmediate(() => console.log("http://127.0.0.1:" + process.env.PORT + " "));';

const CASES = ["Express", "Fastify", "Hono"].flatMap((name) => ["SIGTERM", "SIGINT"].map((signal) => [name, signal]));

test.each(["Express", "Fastify", "Hono"])("the page quotes the line that the program for %s has", (name) => {
  const [, line] = new RegExp(`^\\|.*\\[${name}\\].* \\| \`(.*)\` \\|$`, "m").exec(page);
  expect(recipeFor(name)).toContain(line);
});

describeWith("postgres")("a signal under traffic", () => {
  const server = shared(startPostgres);

  test.each(CASES)("%s ends on %s once its handlers have, and none would run again", async (name, signal) => {
    const pool = connectPostgres(server.url);
    onTestFinished(() => pool.end());
    const store = postgresStore(pool);
    await store.migrate();
    const cwd = scratch({ "app.mjs": `${before(signal)}\n${recipeFor(name)}\n${AFTER}` }, import.meta.dirname);
    const env = {
      PORT: await freePort(),
      PGHOST: "127.0.0.1",
      PGPORT: server.port,
      PGUSER: "postgres",
      DESKCOMM_SECRET: SECRET,
    };
    const app = await startProgram("node", ["app.mjs"], { cwd, env });
    const url = `${(await keepAliveProxy(app.origin)).origin}/hooks/crm`;
    const ran = () => [...app.output.matchAll(/^ran (.+)/gm)].map(([, id]) => id);

    const stopTraffic = traffic(() => post(url, fromDeskcomm()).then(() => sleep(10)));
    const waiting = fromDeskcomm({ data: { afterSignalMs: 100 } });
    // It has a proxy of its own, so that its connection falls idle after the answer, while the others stay busy.
    const answer = post(`${(await keepAliveProxy(app.origin)).origin}/hooks/crm`, waiting);
    const abandoned = fromDeskcomm({ data: { afterSignalMs: 400 } });
    const { request } = open(url, abandoned);
    request.end(abandoned.body);
    await expect.poll(ran).toEqual(expect.arrayContaining([waiting.id, abandoned.id]));
    await expect.poll(() => ran().length).toBeGreaterThan(10);
    request.destroy();
    app.child.kill(signal);

    expect(await app.exited).toEqual([0, null]);
    await stopTraffic();
    expect(app.output).not.toContain("lingering");
    expect((await answer).status).toBe(200);
    expect(new Set(ran()).size).toBe(ran().length);
    for (const id of ran()) expect(await store.claim(`crm::${id}`, "resend", 1000)).toBe("done");
  });
});

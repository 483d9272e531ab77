// Runs the recipes of docs/shutdown.md as they are printed, on real Postgres.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { postgresStore } from "hooklatch/stores";
import { expect, onTestFinished, test } from "vitest";
import { connectPostgres } from "../support/clients.js";
import { open } from "../support/http.js";
import { describeWith, shared } from "../support/needs.js";
import { ROOT, scratch, startProgram } from "../support/programs.js";
import { fromDeskcomm, SECRET } from "../support/senders.js";
import { freePort, startPostgres } from "../support/servers.js";

const page = readFileSync(join(ROOT, "docs/shutdown.md"), "utf8");
const recipeFor = (framework) => new RegExp(`^## ${framework}$.*?^\`\`\`ts\n(.*?)^\`\`\``, "ms").exec(page)[1];

/** A handler's work that ends only well after SIGTERM. */
const BEFORE = `
  const secret = ${JSON.stringify(SECRET)};
  const stopping = new Promise((resolve) => process.once("SIGTERM", resolve));
  async function save() {
    console.log("started");
    await stopping;
    await new Promise((resolve) => setTimeout(resolve, 300).unref());
  }`;
const AFTER = 'setImmediate(() => console.log("http://127.0.0.1:" + process.env.PORT + " "));';

describeWith("postgres")("SIGTERM while a handler runs", () => {
  const server = shared(startPostgres);

  test.each(["Express", "Fastify", "Hono"])(
    "%s stores the outcome after a hang-up, and ends by itself",
    async (name) => {
      const pool = connectPostgres(server.url);
      onTestFinished(() => pool.end());
      const store = postgresStore(pool);
      await store.migrate();
      const cwd = scratch({ "app.mjs": `${BEFORE}\n${recipeFor(name)}\n${AFTER}` }, import.meta.dirname);
      const env = { PORT: await freePort(), PGHOST: "127.0.0.1", PGPORT: server.port, PGUSER: "postgres" };
      const app = await startProgram("node", ["app.mjs"], { cwd, env });

      const sent = fromDeskcomm();
      const { request } = open(`${app.origin}/hooks/crm`, sent);
      request.end(sent.body);
      await expect.poll(() => app.output).toContain("started");
      request.destroy();
      app.child.kill("SIGTERM");
      expect(await app.exited).toEqual([0, null]);
      expect(await store.claim(`crm::${sent.id}`, "resend", 1000)).toBe("done");
    },
  );
});

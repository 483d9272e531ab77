// Each example ends on a signal, under traffic and behind a proxy that keeps connections alive.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { meta } from "hooklatch/providers";
import { sample, sign } from "hooklatch/testing";
import { expect, onTestFinished, test } from "vitest";
import { listen, post } from "../support/http.js";
import { describeWith, shared } from "../support/needs.js";
import { ROOT, scratch, startProgram, userEnv } from "../support/programs.js";
import { fromDeskcomm, fromZazz, SECRET } from "../support/senders.js";
import { startPostgres, startRedis } from "../support/servers.js";
import { keepAliveProxy, traffic, watchForLingering } from "./proxy.js";

const REQUESTS = {
  crm: fromDeskcomm,
  chat: fromZazz,
  whatsapp: () => sign({ provider: meta(), secret: SECRET, body: sample(meta()) }),
};
const pathOf = (name) => join(ROOT, `examples/dist/${name}.js`);

describeWith("postgres", "redis-server")("the examples", () => {
  const postgres = shared(startPostgres);
  const redis = shared(startRedis);

  // They share the code that listens for signals, so each takes one of the two.
  test.each([
    ["express", "SIGINT", "crm"],
    ["fastify", "SIGTERM", "crm"],
    ["hono", "SIGINT", "crm"],
    ["exactly-once", "SIGTERM", "crm"],
    ["inbox/receiver", "SIGINT", "crm"],
    ["pg-boss", "SIGTERM", "crm"],
    ["bullmq", "SIGINT", "chat"],
    ["bot", "SIGTERM", "chat"],
    ["whatsapp-bot", "SIGINT", "whatsapp"],
  ])("%s ends on %s", async (name, signal, route) => {
    const service = await listen((_request, response) => response.end());
    const env = {
      ...{
        PORT: 0,
        DATABASE_URL: postgres.url,
        REDIS_URL: redis.url,
        ANSWER_URL: service.origin,
        GRAPH_URL: service.origin,
      },
      ...{ DESKCOMM_SECRET: SECRET, ZAZZ_SECRET: SECRET, META_APP_SECRET: SECRET, META_ACCESS_TOKEN: "token" },
    };
    const cwd = scratch({ "watch.mjs": watchForLingering(signal) });
    const app = await startProgram("node", ["--import", "./watch.mjs", pathOf(name)], { cwd, env });
    const proxy = await keepAliveProxy(app.origin);
    let acknowledged = 0;
    traffic(async () => {
      if ((await post(`${proxy.origin}/hooks/${route}`, await REQUESTS[route]())).status === 200) acknowledged++;
      await sleep(20);
    });
    await expect.poll(() => acknowledged).toBeGreaterThan(4);
    app.child.kill(signal);
    expect(await app.exited).toEqual([0, null]);
    expect(app.output).not.toContain("lingering");
  });

  test("inbox/worker ends on SIGINT", async () => {
    const child = spawn("node", [pathOf("inbox/worker")], { env: userEnv({ DATABASE_URL: postgres.url }) });
    onTestFinished(() => void child.kill("SIGKILL"));
    await once(child.stdout, "data");
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([0, null]);
  });
});

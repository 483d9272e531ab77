// The SQL stores have this test in their suite.
import { memoryStore, redisStore } from "hooklatch/stores";
import { onTestFinished, test } from "vitest";
import { connectRedis } from "../support/clients.js";
import { expectLongTextToWork } from "../support/long-text.js";
import { describeWith, shared } from "../support/needs.js";
import { startRedis } from "../support/servers.js";

test("memoryStore takes a long name, tenant and id", () => expectLongTextToWork(memoryStore()));

describeWith("redis-server")("redisStore", () => {
  const server = shared(startRedis);

  test("takes a long name, tenant and id", async () => {
    const client = connectRedis(server.url);
    onTestFinished(() => client.disconnect());
    await expectLongTextToWork(redisStore(client));
  });
});

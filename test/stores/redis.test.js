import { redisStore } from "hooklatch/stores";
import { checkStore } from "hooklatch/testing";
import { Cluster } from "ioredis";
import { createClient, createCluster } from "redis";
import { expect, onTestFinished, test, vi } from "vitest";
import { connectRedis } from "../support/clients.js";
import { fakeTimers, watchedStore } from "../support/control.js";
import { describeWith, shared } from "../support/needs.js";
import { bareReceiver } from "../support/receiver.js";
import { fromDeskcomm } from "../support/senders.js";
import { startRedis } from "../support/servers.js";

function closing(client) {
  onTestFinished(() => (client.destroy ? client.destroy() : client.disconnect()));
  return client;
}

describeWith("redis-server")("redisStore", () => {
  const server = shared(startRedis);

  test("passes the contract through ioredis and node-redis", async () => {
    const clients = [connectRedis(server.url), await createClient({ url: server.url }).connect()].map(closing);
    await expect(Promise.all(clients.map((client) => checkStore(redisStore(client))))).resolves.toHaveLength(2);
  });

  test("passes the contract on a cluster of two nodes, through both", async () => {
    const nodes = await Promise.all([0, 1].map(() => startRedis({ cluster: true })));
    for (const node of nodes) onTestFinished(node.stop);
    const [first, second] = nodes.map((node) => closing(connectRedis(node.url)));
    await first.cluster("ADDSLOTSRANGE", 0, 8191);
    await second.cluster("ADDSLOTSRANGE", 8192, 16383);
    await first.cluster("MEET", "127.0.0.1", nodes[1].port, (await second.config("GET", "cluster-port"))[1]);
    for (const node of [first, second]) await expect.poll(() => node.cluster("INFO")).toContain("cluster_state:ok");

    const nodeRedis = createCluster({ rootNodes: [{ url: nodes[0].url }] });
    await nodeRedis.connect();
    const clients = [new Cluster([{ host: "127.0.0.1", port: nodes[0].port }]), nodeRedis].map(closing);
    await Promise.all(clients.map((client) => checkStore(redisStore(client))));
    expect(Math.min(await first.dbsize(), await second.dbsize())).toBeGreaterThan(0);
  });

  test("an owner whose claim Redis has let lapse goes on, if nobody has come for the key", async () => {
    fakeTimers(["setTimeout", "clearTimeout", "performance"]);
    const client = closing(connectRedis(server.url));
    const store = watchedStore({}, redisStore(client));
    const { run } = await bareReceiver({ store, leaseMs: 600_000 }).send(fromDeskcomm()).over;
    await client.del(`hooklatch:${run.delivery.key}`);
    vi.advanceTimersByTime(200_001);
    while (!store.of("claim")[1]?.over) await new Promise(setImmediate);
    expect(await store.claim(run.delivery.key, "a copy", 1000)).toBe("in_flight");
    expect(run.delivery.signal.aborted).toBe(false);
  });

  test("writes format version 1, under its prefix, in one command for each call", async () => {
    const client = closing(connectRedis(server.url));
    await client.ping();
    const sent = vi.spyOn(client, "sendCommand");
    await redisStore(client).claim("crm::1", "token", 100_000);
    await redisStore(client).complete("crm::2", 100_000);
    await redisStore(client, { prefix: "app:" }).complete("crm::3", Infinity);
    expect(sent).toHaveBeenCalledTimes(3);
    expect(await client.mget("hooklatch:crm::1", "hooklatch:crm::2", "app:crm::3")).toEqual([
      "claim:token",
      "done",
      "done",
    ]);
    expect(await client.pttl("hooklatch:crm::2")).toBeGreaterThan(0);
    expect(await client.pttl("app:crm::3")).toBe(-1);
  });
});

test("redisStore refuses what is not a client, or an option", () => {
  expect(() => redisStore("redis://")).toThrow('"client"');
  expect(() => redisStore({ eval() {} }, { keyPrefix: "a" })).toThrow('"keyPrefix"');
});

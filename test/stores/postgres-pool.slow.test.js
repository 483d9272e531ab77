import { postgresInbox } from "hooklatch/inbox";
import { deskcomm } from "hooklatch/providers";
import { postgresStore } from "hooklatch/stores";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { endpointOf } from "../support/inbox.js";
import { describeWith, shared } from "../support/needs.js";
import { fromDeskcomm } from "../support/senders.js";
import { startPostgres } from "../support/servers.js";
import { switchingRelay } from "../support/switching-relay.js";

describeWith("postgres")("a pg pool", () => {
  const server = shared(startPostgres);

  test.for([
    { title: "as it is", wrap: (pool) => pool },
    { title: "in a wrapper", wrap: (pool) => ({ query: (text, values) => pool.query(text, values) }) },
  ])("with binary: true, $title, gets no delivery acknowledged by an inbox", async ({ wrap }) => {
    const pool = new pg.Pool({ connectionString: server.url, binary: true });
    onTestFinished(() => pool.end());
    const { send, outcomes } = endpointOf(postgresInbox(wrap(pool), { name: "crm", provider: deskcomm() }));
    expect((await send(fromDeskcomm())).status).toBe(503);
    expect(outcomes[0].error.message).toContain('"binary: true"');
  });

  test("with no connectionTimeoutMillis recovers when connections that are never answered have filled it", async () => {
    const relay = await switchingRelay("drop");
    onTestFinished(relay.stop);
    const pool = new pg.Pool({ connectionString: `postgres://postgres@127.0.0.1:${relay.port}/postgres`, max: 2 });
    onTestFinished(() => pool.end());
    const store = postgresStore(pool);
    const stuck = [store.release("a", "t"), pool.query("SELECT 1")].map((call) => call.catch((error) => error.message));
    await expect.poll(relay.connections).toBe(2);
    relay.leadTo(server.port);
    expect(await store.claim("k", "t", 1)).toBe("claimed");
    for (const message of await Promise.all(stuck)) expect(message).toContain("has not answered a new connection");
  });
});

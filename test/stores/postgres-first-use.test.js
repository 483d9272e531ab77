// The Postgres store on a database where nobody has called migrate().
import { postgresStore } from "hooklatch/stores";
import { checkStore } from "hooklatch/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { TARGETS } from "../support/apps.js";
import { connectPostgres, inTransaction } from "../support/clients.js";
import { gate, silent } from "../support/control.js";
import { emptyPostgres } from "../support/empty-databases.js";
import { DUPLICATE, HANDLED } from "../support/http.js";
import { describeWith, shared } from "../support/needs.js";
import { fromDeskcomm } from "../support/senders.js";
import { startPostgres } from "../support/servers.js";
import { switchingRelay } from "../support/switching-relay.js";

const isMigration = (statement) => (statement.text ?? statement).startsWith("DO ");

describeWith("postgres")("postgresStore at its first use", () => {
  const server = shared(startPostgres);

  function connect(db, options, port = server.port) {
    const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
    const pool = connectPostgres(url, { options: `-c search_path=${db.name}`, ...options });
    onTestFinished(() => void pool.end());
    return pool;
  }
  const tablesIn = (db, schema = db.name) => db.query(`SELECT tablename FROM pg_tables WHERE schemaname = '${schema}'`);

  test("creates its tables, with one migration for all the calls that come together", async () => {
    const { client } = await emptyPostgres(server);
    const query = vi.spyOn(client, "query");
    const store = postgresStore(client);
    await Promise.all([store.claim("a", "t", 1), store.renew("b", "t", 1), store.release("c", "t"), store.prune()]);
    await checkStore(store);
    expect(query.mock.calls.filter(([statement]) => isMigration(statement))).toHaveLength(1);
  });

  test("sends nothing more where the tables exist", async () => {
    const { client } = await emptyPostgres(server);
    await postgresStore(client).migrate();
    const query = vi.spyOn(client, "query");
    const app = await TARGETS[0].start({ store: postgresStore(client), leaseMs: 600_000 });
    expect(await app.send(fromDeskcomm())).toMatchObject(HANDLED);
    expect(query).toHaveBeenCalledTimes(2);
  });

  test("from twelve pools at once, one claims a key", async () => {
    const db = await emptyPostgres(server);
    const stores = Array.from({ length: 12 }, () => postgresStore(connect(db)));
    const states = await Promise.all(stores.map((store, place) => store.claim("k", `token ${place}`, 600_000)));
    expect(states.toSorted()).toEqual(["claimed", ...Array(11).fill("in_flight")]);
  });

  test("on a client that is not a pg pool, no call waits on another's migration", async () => {
    const { client } = await emptyPostgres(server);
    const stuck = gate();
    let migrations = 0;
    const store = postgresStore({
      query(text, values) {
        if (!isMigration(text) || ++migrations > 1) return client.query(text, values);
        stuck.open();
        return silent();
      },
    });
    void store.claim("a", "t", 1);
    await stuck.opened;
    expect(await store.claim("b", "t", 1)).toBe("claimed");
  });

  test("when Postgres is down, refuses the delivery, and handles it once Postgres is back", async () => {
    const relay = await switchingRelay("refuse");
    onTestFinished(relay.stop);
    const store = postgresStore(connect(await emptyPostgres(server), {}, relay.port));
    const app = await TARGETS[0].start({ store, waitMs: 0 });
    const sent = fromDeskcomm();
    expect((await app.send(sent)).status).toBe(503);
    relay.leadTo(server.port);
    expect(await app.send(sent)).toMatchObject(HANDLED);
    expect(await app.send(sent)).toMatchObject(DUPLICATE);
  });

  test("names the statements and the GRANT to a role that may not create, and works after that GRANT", async () => {
    const db = await emptyPostgres(server);
    await db.query(`CREATE ROLE limited LOGIN; GRANT USAGE ON SCHEMA ${db.name} TO limited`);
    const app = await TARGETS[0].start({ store: postgresStore(db.as("limited").client), waitMs: 0 });
    expect((await app.send(fromDeskcomm())).status).toBe(503);
    const { message } = app.outcomes[0].error;
    expect(message).toContain("the stores' statements in docs/tasks/migrations.md");
    await db.query(/GRANT [^;]*;/.exec(message)[0]);
    expect(await app.send(fromDeskcomm())).toMatchObject(HANDLED);
  });

  test("names the GRANT to a role that may not use tables that exist", async () => {
    const db = await emptyPostgres(server);
    await postgresStore(db.client).migrate();
    await db.query(`CREATE ROLE stranger LOGIN; GRANT USAGE ON SCHEMA ${db.name} TO stranger`);
    const store = postgresStore(db.as("stranger").client);
    await expect(store.claim("k", "t", 1)).rejects.toThrow("GRANT SELECT, INSERT, UPDATE, DELETE");
  });

  test("closes the tables that it creates to Supabase's roles", async () => {
    const db = await emptyPostgres(server);
    await db.query(`CREATE ROLE anon LOGIN; GRANT USAGE ON SCHEMA ${db.name} TO anon;
      ALTER DEFAULT PRIVILEGES IN SCHEMA ${db.name} GRANT ALL ON TABLES TO anon`);
    await postgresStore(db.client).claim("k", "t", 1);
    await expect(db.as("anon").query("SELECT * FROM hooklatch_deliveries")).rejects.toThrow("permission denied");
  });

  test("makes no second set of tables when a handler leaves another search_path on a connection", async () => {
    const db = await emptyPostgres(server);
    const pool = connect(db, { max: 1 });
    const store = postgresStore(pool);
    await store.complete("k", Infinity);
    await pool.query("CREATE SCHEMA left_behind; SET search_path = left_behind");
    await expect(store.claim("k", "t", 1)).rejects.toThrow("A table is missing");
    expect(await tablesIn(db, "left_behind")).toEqual([]);
  });

  test.for(["READ COMMITTED", "SERIALIZABLE"])("completeIn creates them from a %s transaction", async (level) => {
    const { client } = await emptyPostgres(server);
    const store = postgresStore(client);
    await inTransaction(client, (open) => store.completeIn(open, { key: "k" }), level);
    expect(await store.claim("k", "t", 1)).toBe("done");
  });

  test.for([1, 3])("completeIn creates them while its callers hold all %i of the pool's connections", async (max) => {
    const pool = connect(await emptyPostgres(server), { max });
    const store = postgresStore(pool);
    const keys = Array.from({ length: max }, (_, place) => `key ${place}`);
    await Promise.all(keys.map((key) => inTransaction(pool, (open) => store.completeIn(open, { key }))));
    expect(await Promise.all(keys.map((key) => store.claim(key, "t", 1)))).toEqual(keys.map(() => "done"));
  });

  test("they are created all the same if the transaction on the only connection rolls back", async () => {
    const pool = connect(await emptyPostgres(server), { max: 1 });
    const store = postgresStore(pool);
    const markAndFail = (open) => store.completeIn(open, { key: "k" }).then(() => Promise.reject(new Error("broke")));
    await expect(inTransaction(pool, markAndFail)).rejects.toThrow("broke");
    expect(await store.claim("k", "t", 1)).toBe("claimed");
  });

  test("a transaction with another search_path, on the only connection, gets no tables of its own", async () => {
    const db = await emptyPostgres(server);
    const pool = connect(db, { max: 1 });
    await pool.query("CREATE SCHEMA tenant");
    const store = postgresStore(pool);
    const mark = async (open) => {
      await open.query(`SET LOCAL search_path = tenant, ${db.name}`);
      await store.completeIn(open, { key: "k" });
    };
    await expect(inTransaction(pool, mark)).rejects.toThrow("a retry will work");
    await inTransaction(pool, mark);
    expect(await tablesIn(db, "tenant")).toEqual([]);
    expect(await store.claim("k", "t", 1)).toBe("done");
  });
});

// The Postgres store on databases whose isolation, roles or search path are not the defaults.
import { postgresStore } from "hooklatch/stores";
import { checkStore } from "hooklatch/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { connectPostgres, inTransaction } from "../support/clients.js";
import { describeWith, shared } from "../support/needs.js";
import { startPostgres } from "../support/servers.js";

describeWith("postgres")("postgresStore", () => {
  const server = shared(startPostgres);
  let databases = 0;

  /** A new database, with a role of its own that has no rights yet. `connect(role)` gives a pool. */
  async function database(isolation = "read committed") {
    const name = `db_${++databases}`;
    function connect(role = "postgres", database = name) {
      const pool = connectPostgres(`postgres://${role}@127.0.0.1:${server.port}/${database}`);
      onTestFinished(() => void pool.end());
      return pool;
    }
    const cluster = connect("postgres", "postgres");
    await cluster.query(`CREATE DATABASE ${name}`);
    await cluster.query(`ALTER DATABASE ${name} SET default_transaction_isolation = '${isolation}';
      CREATE ROLE app_${name} LOGIN;
      DO $$ BEGIN CREATE ROLE anon LOGIN; CREATE ROLE authenticated; EXCEPTION WHEN duplicate_object THEN END $$`);
    const admin = connect();
    await admin.query("REVOKE CREATE ON SCHEMA public FROM PUBLIC");
    return { admin, connect, role: `app_${name}` };
  }

  const AS_ON_SUPABASE = "ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON TABLES TO anon, authenticated";
  const TABLES = "hooklatch_deliveries, hooklatch_deliveries_commits";

  async function exposedTables(pool) {
    const { rows } = await pool.query(
      "SELECT DISTINCT table_name::text FROM information_schema.table_privileges WHERE grantee IN ('anon', 'authenticated')",
    );
    return rows.map((row) => row.table_name);
  }

  describe.each(["repeatable read", "serializable"])("where the default isolation is %s", (isolation) => {
    test("migrate() runs from many connections at once, on new tables and on exposed ones", async () => {
      const { admin, connect } = await database(isolation);
      const stores = Array.from({ length: 8 }, () => postgresStore(connect()));
      for (const before of [AS_ON_SUPABASE, `GRANT ALL ON ${TABLES} TO anon`]) {
        await admin.query(before);
        let migrations;
        // Each takes its snapshot and then waits for this lock, so all but one work from an old snapshot.
        await inTransaction(admin, async (client) => {
          await client.query("SELECT pg_advisory_xact_lock(hashtext('hooklatch migrate'))");
          migrations = Promise.all(stores.map((store) => store.migrate()));
          await expect.poll(() => waiting(admin)).toBe(stores.length);
        });
        await migrations;
        expect(await exposedTables(admin)).toEqual([]);
      }
      await checkStore(stores[0]);
    });

    test.for([
      ["claim", ["k", "t", 600_000], "claimed"],
      ["renew", ["k", "t", 600_000], true],
      ["complete", ["k", 600_000], undefined],
      ["release", ["k", "t"], undefined],
    ])("%s is sent again after a conflict", async ([method, args, result]) => {
      const { admin, connect } = await database(isolation);
      const store = postgresStore(connect());
      await store.migrate();
      await store.claim("k", "t", 600_000);
      let call;
      await inTransaction(admin, async (rival) => {
        await rival.query("UPDATE hooklatch_deliveries SET expires_at = expires_at");
        call = store[method](...args);
        await expect.poll(() => waiting(admin)).toBe(1);
      });
      expect(await call).toBe(result);
    });
  });

  test("migrate() takes its tables, new or old, away from anon and authenticated, and no other table", async () => {
    const { admin, connect, role } = await database();
    await admin.query(`GRANT CREATE ON SCHEMA public TO ${role}`);
    const pool = connect(role);
    await pool.query(`${AS_ON_SUPABASE}; CREATE TABLE own (id text)`);
    const store = postgresStore(pool, { table: "public.Ids" });
    await store.migrate();
    expect(await exposedTables(admin)).toEqual(["own"]);
    await pool.query('GRANT ALL ON "Ids", "Ids_commits" TO anon, authenticated');
    await store.migrate();
    expect(await exposedTables(admin)).toEqual(["own"]);
    await expect(connect("anon").query('SELECT * FROM "Ids"')).rejects.toThrow("permission denied");
  });

  test("a role that may not create passes on working tables, also where an index is missing", async () => {
    const { admin, connect, role } = await database();
    await postgresStore(admin).migrate();
    await admin.query(`GRANT SELECT, INSERT, UPDATE, DELETE ON ${TABLES} TO ${role}, anon`);
    const store = postgresStore(connect(role));
    await store.migrate();
    await admin.query("DROP INDEX hooklatch_deliveries_expiry");
    await store.migrate();
    await expect(checkStore(store)).resolves.toBeUndefined();
  });

  /** Runs the GRANT that each error of migrate() names, until it passes, and gives those statements. */
  async function followGrants(store, admin) {
    const grants = [];
    while (grants.length < 5) {
      const error = await store.migrate().catch((error) => error);
      if (!error) break;
      expect(error.message).toMatch(/GRANT .*;/);
      grants.push(/GRANT .*;/.exec(error.message)[0]);
      await admin.query(grants.at(-1));
    }
    return grants;
  }

  test.for(["SELECT", "INSERT", "UPDATE", "DELETE"])("migrate() names the grant of a missing %s", async (right) => {
    const { admin, connect, role } = await database();
    await postgresStore(admin).migrate();
    await admin.query(`GRANT ALL ON ${TABLES} TO ${role}`);
    const store = postgresStore(connect(role));
    for (const table of TABLES.split(", ")) {
      await admin.query(`REVOKE ${right} ON ${table} FROM ${role}`);
      expect(await followGrants(store, admin)).toHaveLength(1);
    }
    await checkStore(store);
  });

  test.for([
    ["tables in a schema that it may not use", true, ["USAGE ON SCHEMA", "DELETE ON"]],
    ["no tables, in a schema that it may not use", false, ["USAGE ON SCHEMA", "CREATE ON SCHEMA"]],
  ])("migrate() names each grant for a role with %s", async ([, exists, expected]) => {
    const { admin, connect, role } = await database();
    await admin.query('CREATE SCHEMA "Hooks"');
    if (exists) await postgresStore(admin, { table: "Hooks.ids" }).migrate();
    const store = postgresStore(connect(role), { table: "Hooks.ids" });
    expect(await followGrants(store, admin)).toEqual(expected.map((words) => expect.stringContaining(words)));
    await checkStore(store);
  });

  test("migrate() makes no second table ahead of one that is further along the search path", async () => {
    const { admin } = await database();
    const store = postgresStore(admin);
    await store.migrate();
    await store.complete("k", Infinity);
    // The default search path begins with the schema that has the role's name.
    await admin.query("DROP INDEX hooklatch_deliveries_expiry; CREATE SCHEMA postgres");
    await store.migrate();
    expect(await store.claim("k", "t", 1)).toBe("done");
  });

  test("completeIn under another search_path names it, and works once the table has its schema", async () => {
    const { admin } = await database();
    await admin.query("CREATE SCHEMA tenant");
    await postgresStore(admin).migrate();
    const markOn = (store) =>
      inTransaction(admin, async (client) => {
        await client.query("SET LOCAL search_path = tenant");
        await store.completeIn(client, { key: "k" });
      });
    await expect(markOn(postgresStore(admin))).rejects.toThrow(/search_path.*table: "schema\.name"/);
    await markOn(postgresStore(admin, { table: "public.hooklatch_deliveries" }));
    expect(await postgresStore(admin).claim("k", "t", 1)).toBe("done");
  });
});

/** How many sessions are waiting for a lock. */
async function waiting(pool) {
  return (await pool.query("SELECT 1 FROM pg_locks WHERE NOT granted")).rowCount;
}

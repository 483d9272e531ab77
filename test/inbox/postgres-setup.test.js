// What teams do to a database: restore it, truncate it, restrict its roles and change its defaults.
import { postgresInbox } from "hooklatch/inbox";
import { deskcomm, hubspot } from "hooklatch/providers";
import { postgresStore } from "hooklatch/stores";
import { expect, onTestFinished, test } from "vitest";
import { storedByRevision2 } from "../released/inbox-fixtures.js";
import { connectPostgres, inTransaction } from "../support/clients.js";
import { captureLog } from "../support/control.js";
import { withReleasedTables } from "../support/empty-databases.js";
import { aboutLead, endpointOf, QUIET, STORED } from "../support/inbox.js";
import { describeWith, shared } from "../support/needs.js";
import { runPostgresTool } from "../support/postgres-tools.js";
import { startPostgres } from "../support/servers.js";

describeWith("postgres")("setting an inbox up on Postgres", () => {
  const server = shared(startPostgres);
  let made = 0;

  /** A database of its own, with a role `app` that has no rights yet. */
  async function newDatabase() {
    const [name, app] = [`db${++made}`, `app${made}`];
    const admin = connectPostgres(server.url);
    await admin.query(`CREATE DATABASE ${name}`);
    await admin.query(`CREATE ROLE ${app} LOGIN`).finally(() => admin.end());
    const urlOf = (role) => `postgres://${role}@127.0.0.1:${server.port}/${name}`;
    function as(role, poolOptions) {
      const pool = connectPostgres(urlOf(role), poolOptions);
      onTestFinished(() => pool.end());
      const open = (options) => postgresInbox(pool, { name: "crm", provider: deskcomm(), ...options });
      const query = async (sql) => (await pool.query(sql.replaceAll("@", "hooklatch_inbox_"))).rows;
      return { pool, open, query };
    }
    return { name, app, url: urlOf("postgres"), as, ...as("postgres") };
  }

  async function withEvents() {
    const db = await newDatabase();
    await db.open().migrate();
    await db.query("SELECT setval('@refs', 1000)");
    for (const id of ["a", "b"]) await endpointOf(db.open()).send(aboutLead(id, id));
    return db;
  }

  async function expectWorking(inbox) {
    expect(await endpointOf(inbox).send(aboutLead("next", "next"))).toEqual(STORED);
    const ran = [];
    await inbox.workOnce((job) => ran.push(job), QUIET);
    expect(ran.toSorted((one, other) => one.ref - other.ref).at(-1).id).toBe("next");
  }

  test.each([
    [
      "all tables are truncated",
      `DO $$ BEGIN EXECUTE (SELECT 'TRUNCATE ' || string_agg(tablename, ', ') || ' RESTART IDENTITY' FROM pg_tables
        WHERE schemaname = 'public'); END $$`,
    ],
    ["the sequence is dropped", "DROP SEQUENCE @refs"],
    ["the sequence is left behind", "ALTER SEQUENCE @refs RESTART"],
    ["the functions are dropped", "DROP FUNCTION @receive, @take, @finish"],
    ["the format's table is dropped", "DROP TABLE @format"],
  ])("migrate() mends it when %s", async (_what, damage) => {
    const { open, query } = await withEvents();
    await query(damage);
    await open().migrate();
    await expectWorking(open());
    expect(await query("SELECT version::int FROM @format")).toEqual([{ version: 1 }]);
  });

  test.each([
    ["of the schema alone", ["--schema-only"], 1],
    ["of the tables alone", ["--table", "hooklatch_inbox_*"], 3],
  ])("migrate() mends a dump %s", async (_what, flags, events) => {
    const [source, copy] = [await withEvents(), await newDatabase()];
    const dump = await runPostgresTool("pg_dump", [...flags, source.url]);
    await runPostgresTool("psql", ["--set", "ON_ERROR_STOP=1", copy.url], dump);
    await copy.open().migrate();
    await expectWorking(copy.open());
    expect(await copy.open().count()).toBe(events);
  });

  test.each([
    ["whole", []],
    ["of the tables alone", ["--table", "hooklatch_inbox_*"]],
  ])("a dump of revision 2, %s, is migrated at its first use", async (_what, flags) => {
    const [source, copy] = [await newDatabase(), await newDatabase()];
    await source.pool.query(storedByRevision2("postgres"));
    const dump = await runPostgresTool("pg_dump", [...flags, source.url]);
    await runPostgresTool("psql", ["--set", "ON_ERROR_STOP=1", copy.url], dump);
    await expectWorking(copy.open());
    expect(await copy.open().count()).toBe(18);
  });

  test("storing many events at once does not compare each with every other", async () => {
    const pool = connectPostgres(server.url, { max: 1 });
    onTestFinished(() => pool.end());
    const plans = [];
    pool.on("connect", (client) => client.on("notice", ({ message }) => plans.push(message)));
    const inbox = postgresInbox(pool, { name: "crm", provider: hubspot(), table: "many" });
    await inbox.migrate();
    await pool.query(`LOAD 'auto_explain'; SET auto_explain.log_min_duration = 0; SET auto_explain.log_analyze = on;
      SET auto_explain.log_nested_statements = on; SET auto_explain.log_level = notice`);
    await inbox.add(Array.from({ length: 200 }, (_, eventId) => ({ eventId })));
    const plan = plans.find((text) => text.includes("CTE numbered"));
    expect(plan).toBeDefined();
    expect(plan).not.toMatch(/Rows Removed by Join Filter: \d{3}/);
  });

  test("tables that are published for logical replication are migrated", async () => {
    const { open, pool } = await newDatabase();
    await pool.query(storedByRevision2("postgres"));
    await pool.query("CREATE PUBLICATION everything FOR ALL TABLES");
    await expectWorking(open());
  });

  test("a view of the app's that the migration would break is named, and the tables stay at revision 2", async () => {
    const { open, query, pool } = await newDatabase();
    await pool.query(storedByRevision2("postgres"));
    await query("CREATE VIEW backlog AS SELECT * FROM @lanes");
    await expect(open().migrate()).rejects.toThrow(/at revision 2.*view backlog/s);
    await query("DROP VIEW backlog");
    await expectWorking(open());
  });

  test("a role that may not migrate is told the step at its first use, and works once the owner has taken it", async () => {
    const { app, as, open, query, pool } = await newDatabase();
    await pool.query(storedByRevision2("postgres"));
    await query(`GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO ${app};
      GRANT USAGE ON SEQUENCE @refs TO ${app}; ALTER DEFAULT PRIVILEGES REVOKE EXECUTE ON FUNCTIONS FROM PUBLIC`);
    const inbox = as(app).open();
    await expect(inbox.stats()).rejects.toThrow(/at revision 2.*as postgres, which owns.*sql postgres --from 2/s);
    await open().migrate();
    await expectWorking(inbox);
  });

  test("migrate() names each grant that a role lacks, and passes once they are given", async () => {
    const { app, as, query } = await withEvents();
    await query(`GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO ${app}`);
    await query(`REVOKE DELETE ON @lanes FROM ${app}`);
    await query("REVOKE EXECUTE ON FUNCTION @receive FROM PUBLIC");
    const error = await as(app)
      .open()
      .migrate()
      .then(undefined, (thrown) => thrown);
    const grants = error?.message.match(/GRANT [^;]+;/g);
    expect(grants).toEqual([
      expect.stringMatching(/DELETE ON .*_lanes/),
      expect.stringMatching(/USAGE.* ON SEQUENCE .*_refs/),
      expect.stringMatching(/EXECUTE ON FUNCTION .*_receive/),
    ]);
    await query(grants.join(""));
    await as(app).open().migrate();
    await expectWorking(as(app).open());
  });

  test("migrate() names the grants of a role that has none", async () => {
    const { app, as, query } = await withEvents();
    const error = await as(app)
      .open()
      .migrate()
      .then(undefined, (thrown) => thrown);
    await query(error.message.match(/GRANT [^;]+;/g).join(""));
    await as(app).open().migrate();
    await expectWorking(as(app).open());
  });

  test.each([
    ["sequence is left behind", "ALTER SEQUENCE @refs RESTART", /sequence .*_refs.* behind/],
    ["function is missing", "DROP FUNCTION @receive", /function .*_receive.* missing/],
    ["tables have row-level security", "ALTER TABLE @states ENABLE ROW LEVEL SECURITY", /row-level security/i],
    [
      "only policy is for reading",
      "ALTER TABLE @states ENABLE ROW LEVEL SECURITY; CREATE POLICY reading ON @states FOR SELECT USING (true)",
      /row-level security.*_states.*FOR ALL/i,
    ],
    [
      "only policy is for another role",
      "ALTER TABLE @states ENABLE ROW LEVEL SECURITY; CREATE POLICY theirs ON @states TO postgres USING (true)",
      /row-level security/i,
    ],
    ["sequence is missing", "DROP SEQUENCE @refs", /sequence .*_refs.* missing.*as postgres, which owns the tables/],
  ])("a role that cannot mend it is told when the %s", async (_what, damage, message) => {
    const { app, as, query } = await withEvents();
    await query(`GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO ${app};
      GRANT USAGE ON SEQUENCE @refs TO ${app}; ${damage}`);
    await expect(as(app).open().migrate()).rejects.toThrow(message);
  });

  test.each([
    [
      "a policy for all commands",
      "ALTER TABLE @states ENABLE ROW LEVEL SECURITY; CREATE POLICY p ON @states USING (true)",
    ],
    ["only UPDATE on the sequence", "REVOKE USAGE ON SEQUENCE @refs FROM APP; GRANT UPDATE ON SEQUENCE @refs TO APP"],
  ])("migrate() passes for a role with %s", async (_what, change) => {
    const { app, as, query } = await withEvents();
    await query(`GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO ${app};
      GRANT USAGE ON SEQUENCE @refs TO ${app}; ${change.replaceAll("APP", app)}`);
    await as(app).open().migrate();
    await expectWorking(as(app).open());
  });

  test("a role that may not use the schema is given the grant", async () => {
    const { app, as, query, open } = await newDatabase();
    await query("CREATE SCHEMA hooks");
    await open({ table: "hooks.inbox" }).migrate();
    await expect(as(app).open({ table: "hooks.inbox" }).migrate()).rejects.toThrow(
      `GRANT USAGE ON SCHEMA "hooks" TO "${app}";`,
    );
  });

  /** Revision 1, with tables that belong to the role `app`, which may not create. The function belongs to `postgres`. */
  async function withTablesOfApp() {
    const db = await newDatabase();
    await withReleasedTables({ client: db.pool, apply: db.query });
    for (const { tablename } of await db.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public'"))
      await db.query(`ALTER TABLE ${tablename} OWNER TO ${db.app}`);
    await db.query("REVOKE CREATE ON SCHEMA public FROM PUBLIC");
    return db;
  }

  test("where the function has another owner than the tables, their owner is told why, and a superuser migrates", async () => {
    const { app, as, open, query } = await withTablesOfApp();
    await query(`GRANT CREATE ON SCHEMA public TO ${app}`);
    await expect(as(app).open().migrate()).rejects.toThrow(/at revision 1.*must be owner of function.*superuser/);
    await open().migrate();
    await expectWorking(as(app).open());
  });

  test("a sequence that the tables' owner may not create is restored after the grant that the error names", async () => {
    const { app, as, open, query } = await withTablesOfApp();
    await query("DROP SEQUENCE @refs");
    const error = await open()
      .migrate()
      .then(undefined, (thrown) => thrown);
    await query(/GRANT CREATE [^;]+;/.exec(error.message)[0]);
    await open().migrate();
    await expectWorking(as(app).open());
  });

  test("migrations that run at once on truncated tables write the version once", async () => {
    const { as, query } = await withEvents();
    await query("TRUNCATE @format");
    await Promise.all(Array.from({ length: 6 }, () => as("postgres").open().migrate()));
    expect(await query("SELECT version::int FROM @format")).toEqual([{ version: 1 }]);
  });

  test("a role that may not create is told so when there are no tables", async () => {
    const { app, as } = await newDatabase();
    await expect(as(app).open().migrate()).rejects.toThrow(/permission denied.*hooklatch sql postgres/s);
  });

  test("anon and authenticated can neither read bodies nor store an event, whatever the default privileges give", async () => {
    const { open, query, as, pool } = await newDatabase();
    await query(`CREATE ROLE anon LOGIN; CREATE ROLE authenticated LOGIN;
      ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON TABLES TO anon, authenticated;
      ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON SEQUENCES TO anon, authenticated;
      ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON FUNCTIONS TO anon, authenticated`);
    await postgresStore(pool).migrate();
    const event = { inbox: "crm", key_hash: "k", lane: "k", type: "x", secret_index: 0, start: 1, length: 2 };
    // The second time stands for tables that an earlier release left open.
    for (const opening of ["SELECT", "GRANT ALL ON ALL TABLES IN SCHEMA public TO anon, authenticated"]) {
      await query(opening);
      await open().migrate();
      for (const role of ["anon", "authenticated"]) {
        await expect(as(role).query("SELECT body FROM @events")).rejects.toThrow("permission denied");
        await expect(as(role).query(`SELECT @receive('${JSON.stringify([event])}', '{}')`)).rejects.toThrow(
          "permission denied",
        );
        const readable = `SELECT relname FROM pg_class WHERE relname LIKE 'hooklatch%' AND relacl::text LIKE '%${role}=%'`;
        expect(await query(readable)).toEqual([]);
      }
    }
    await expectWorking(open());
  });

  test("a role that cannot take anon's rights away says so, and the tables' owner takes them", async () => {
    const log = captureLog();
    const { app, as, open, query } = await withEvents();
    await query("CREATE ROLE anon LOGIN").catch((error) => expect(error.message).toContain("already exists"));
    await query(`GRANT ALL ON ALL TABLES IN SCHEMA public TO anon, ${app}; GRANT USAGE ON SEQUENCE @refs TO ${app}`);
    await as(app).open().migrate();
    expect(log.join()).toMatch(/held by anon.*Run migrate\(\) as postgres/);
    await open().migrate();
    await expect(as("anon").query("SELECT body FROM @events")).rejects.toThrow("permission denied");
  });

  test("anon loses its rights even where a revision cannot be applied", async () => {
    const { app, as, query } = await withTablesOfApp();
    await query("CREATE ROLE anon LOGIN").catch((error) => expect(error.message).toContain("already exists"));
    await query("GRANT ALL ON ALL TABLES IN SCHEMA public TO anon");
    await expect(as(app).open().migrate()).rejects.toThrow("at revision 1");
    await expect(as("anon").query("SELECT body FROM @events")).rejects.toThrow("permission denied");
  });

  test.each(["repeatable read", "serializable"])(
    "where the default isolation is %s, migrations pass together, and no conflict delays an event",
    async (level) => {
      const { name, query, as } = await newDatabase();
      await query(`ALTER DATABASE ${name} SET default_transaction_isolation = '${level}'`);
      const inboxes = Array.from({ length: 6 }, () => as("postgres").open());
      await Promise.all(inboxes.map((inbox) => inbox.migrate()));

      const [log, ran] = [captureLog(), []];
      // With these, an event that is left to its lease or to a poll does not run within the test's time.
      const options = { leaseMs: 600_000, pollMs: 600_000 };
      const workers = inboxes.slice(0, 3).map((inbox) => inbox.work(({ id }) => ran.push(id), options));
      await Promise.all(
        inboxes.map(async (inbox, sender) => {
          const { send } = endpointOf(inbox);
          for (let n = 0; n < 30; n++) expect(await send(aboutLead(`${sender}-${n}`, `lead-${n % 4}`))).toEqual(STORED);
        }),
      );
      await expect.poll(() => inboxes[0].count({ state: "handled" })).toBe(180);
      await Promise.all(workers.map((worker) => worker.stop()));
      expect([ran.length, log]).toEqual([180, []]);
    },
  );

  test("completeIn works after the handler has set another search_path", async () => {
    const { open, query, pool } = await withEvents();
    await query("CREATE SCHEMA customer");
    const inbox = open();
    const handler = (job) =>
      inTransaction(pool, async (client) => {
        await client.query("SET LOCAL search_path = customer");
        await inbox.completeIn(client, job);
      });
    expect(await inbox.workOnce(handler, QUIET)).toEqual({ handled: 2, failed: 0 });
  });

  test("a handler that swallows an SQL error after completeIn, so that COMMIT rolls back, has failed", async () => {
    const { open, pool } = await withEvents();
    const inbox = open();
    const handler = (job) =>
      inTransaction(pool, async (client) => {
        await inbox.completeIn(client, job);
        await client.query("SELECT 1 / 0").catch(() => {});
      });
    expect(await inbox.workOnce(handler, QUIET)).toEqual({ handled: 0, failed: 2 });
  });
});

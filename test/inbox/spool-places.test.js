// Which database a spool's rows go to, when inboxes of one name share its file and when a database changes its address.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { postgresInbox } from "hooklatch/inbox";
import { deskcomm, zazz } from "hooklatch/providers";
import { expect, onTestFinished, test } from "vitest";
import { connectPostgres } from "../support/clients.js";
import { aboutLead, STORED } from "../support/inbox.js";
import { describeWith, shared } from "../support/needs.js";
import { fromZazz } from "../support/senders.js";
import { freePort, startPostgres } from "../support/servers.js";
import { inFile, spoolBench, urlAt } from "../support/spool-bench.js";
import { switchingRelay } from "../support/switching-relay.js";

const inSchema = (name) => `postgres?options=-c%20search_path%3D${name}`;
/** A client other than `pg` shows nothing of its address. */
const opaque = (pool) => ({ query: (text, values) => pool.query(text, values) });
const placesIn = (db) => db.prepare("SELECT DISTINCT place FROM hooklatch_spool_writers WHERE place IS NOT NULL").all();

/** Waits until the file has that many places on record, as it has soon after its processes have reached their databases. */
const untilKnown = (db, count) => expect.poll(() => placesIn(db)).toHaveLength(count);

function writeFirstFormat({ openFile, table }) {
  const dump = readFileSync(join(import.meta.dirname, "../released/spool-1.sql"), "utf8");
  openFile().db.exec(dump.replaceAll("'hooklatch_inbox'", `'${table}'`));
}

describeWith("postgres")("a spool's rows", () => {
  const server = shared(startPostgres);
  const otherServer = shared(startPostgres);

  /** Each makes a second place for the bench's tables, and gives its server's port and the rest of its URL. */
  const ELSEWHERE = {
    schema: ({ query, table }) => query(`CREATE SCHEMA ${table}`).then(() => [server.port, inSchema(table)]),
    database: ({ query, table }) => query(`CREATE DATABASE ${table}`).then(() => [server.port, table]),
    server: async () => [otherServer.port, "postgres"],
  };

  /** A bench with a second place. Places on one server are behind one relay, so their addresses have the same host and port. */
  async function withTwoPlaces(kind) {
    const bench = await spoolBench(server, DatabaseSync);
    const [port, rest] = await ELSEWHERE[kind](bench);
    const relay = port === server.port ? bench.relay : await switchingRelay(port);
    const direct = connectPostgres(urlAt(port, rest));
    onTestFinished(() => direct.end().then(relay.stop));
    const second = postgresInbox(direct, { name: "crm", provider: deskcomm(), table: bench.table });
    await second.migrate();
    return {
      ...bench,
      otherUrl: urlAt(relay.port, rest),
      storedThere: async () => (await second.find()).events.map(({ id }) => id).reverse(),
      bothGoDown: () => [bench.relay, relay].map((each) => each.switchTo("refuse")),
      otherComesBack: () => relay.switchTo(port),
    };
  }

  test.each([
    ["schema", "pg", undefined],
    ["database", "pg", undefined],
    ["server", "pg", undefined],
    ["schema", "another client", opaque],
  ])("do not go to another %s through %s, also if both started in an outage", async (kind, _client, wrap) => {
    const made = await withTwoPlaces(kind);
    made.bothGoDown();
    const here = made.receiver({ wrap });
    const there = made.receiver({ wrap, url: made.otherUrl });
    for (const id of ["both", "here"]) expect(await here.send(aboutLead(id, "lead"))).toEqual(STORED);
    for (const id of ["both", "there"]) expect(await there.send(aboutLead(id, "lead"))).toEqual(STORED);
    made.comeBack();
    await expect.poll(made.stored).toEqual(["both", "here"]);
    made.otherComesBack();
    await expect.poll(() => inFile(here.db)).toEqual([]);
    expect(await made.stored()).toEqual(["both", "here"]);
    expect(await made.storedThere()).toEqual(["both", "there"]);
  });

  test("of another sender stay out of the inbox, and that sender's later deliveries are refused", async () => {
    const bench = await spoolBench(server, DatabaseSync);
    const rightful = bench.receiver();
    await rightful.send(aboutLead("first", "lead"));
    bench.goDown();
    const stranger = bench.receiver({ provider: zazz() });
    expect(await stranger.send(fromZazz({ id: "z" }))).toEqual(STORED);
    await rightful.send(aboutLead("second", "lead"));
    bench.comeBack();
    await expect.poll(() => bench.log.join()).toContain("Give it a name of its own");
    expect((await stranger.send(fromZazz())).status).toBe(503);
    await expect.poll(() => inFile(rightful.db)).toEqual(["message_received:z"]);
    expect(await bench.stored()).toEqual(["first", "second"]);
  });

  test.each(Object.keys(ELSEWHERE))("of an ended process stay for an inbox on their own %s", async (kind) => {
    const made = await withTwoPlaces(kind);
    const ended = made.receiver({ url: made.otherUrl });
    await untilKnown(ended.db, 1);
    made.bothGoDown();
    await ended.send(aboutLead("there", "lead"));
    ended.close();
    made.comeBack();
    made.otherComesBack();

    const here = made.receiver();
    await expect.poll(() => made.log).toContainEqual(expect.stringContaining("meant for other tables of this name"));
    expect(await here.inbox.erase({ person: "nobody" })).toBe(0);
    expect(await made.stored()).toEqual([]);
    made.receiver({ url: made.otherUrl });
    await expect.poll(made.storedThere).toEqual(["there"]);
  });

  test("of a process that never reached its schema do not go to another", async () => {
    const made = await withTwoPlaces("schema");
    made.bothGoDown();
    const ended = made.receiver({ url: made.otherUrl });
    await ended.send(aboutLead("there", "lead"));
    ended.close();
    made.comeBack();
    made.receiver();
    await expect.poll(() => made.log).toContainEqual(expect.stringContaining("did not record its database"));
    made.receiver({ url: made.otherUrl });
    await expect.poll(made.storedThere).toEqual(["there"]);
    expect(await made.stored()).toEqual([]);
  });

  test("of the first format stay in a file that serves two places, until the statement in the log has been run", async () => {
    const made = await withTwoPlaces("schema");
    writeFirstFormat(made);
    const here = made.receiver();
    made.receiver({ url: made.otherUrl });
    const advice = () => made.log.find((line) => line.includes('"schema":"public"'));
    await expect.poll(advice).toContain("did not record its database");
    await expect(here.inbox.erase({ person: "p" })).rejects.toThrow("not known which database");
    expect(inFile(here.db)).toEqual(["d-1"]);

    here.db.exec(advice().split("run this on the file: ")[1]);
    await here.inbox.erase({ person: "p" });
    expect(await made.stored()).toEqual(["d-1"]);
    expect(await made.storedThere()).toEqual([]);
  });

  test("follow a failover to a replica with another address, after a restart", async () => {
    const { receiver, goDown, table } = await spoolBench(server, DatabaseSync);
    const ended = receiver();
    await untilKnown(ended.db, 1);
    const replica = await startPostgres({ copyOf: server });
    onTestFinished(replica.stop);
    goDown();
    await ended.send(aboutLead("a", "lead"));
    ended.close();
    const { pool } = receiver({ url: replica.url });
    await pool.query("SELECT pg_promote()");
    await expect.poll(async () => (await pool.query(`SELECT id FROM ${table}_events`)).rows).toEqual([{ id: "a" }]);
  });

  test("of a process whose address was wrong are moved by the next, ahead of its own", async () => {
    const { receiver, stored } = await spoolBench(server, DatabaseSync);
    const ended = receiver({ url: urlAt(await freePort()) });
    await ended.send(aboutLead("a", "lead"));
    ended.close();
    await receiver().send(aboutLead("b", "lead"));
    await expect.poll(stored).toEqual(["a", "b"]);
  });

  test("go to tables that have been made anew at the same address", async () => {
    const { receiver, goDown, comeBack, query, table } = await spoolBench(server, DatabaseSync);
    const schema = `anew_${table}`;
    await query(`CREATE SCHEMA ${schema}`);
    const ended = receiver({ table: `${schema}.inbox` });
    await ended.send(aboutLead("lost", "lead"));
    await untilKnown(ended.db, 1);
    goDown();
    await ended.send(aboutLead("a", "lead"));
    ended.close();
    await query(`DROP SCHEMA ${schema} CASCADE; CREATE SCHEMA ${schema}`);
    comeBack();
    const { db } = receiver({ table: `${schema}.inbox` });
    await expect.poll(() => inFile(db)).toEqual([]);
    expect(await query(`SELECT id FROM ${schema}.inbox_events`)).toEqual([{ id: "a" }]);
  });
});

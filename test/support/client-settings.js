// Settings with which a Postgres client gives values in another form, and what must hold under each.
import { postgresInbox } from "hooklatch/inbox";
import { deskcomm } from "hooklatch/providers";
import { postgresStore } from "hooklatch/stores";
import { checkStore } from "hooklatch/testing";
import { expect, onTestFinished } from "vitest";
import { expectEveryFlow } from "./empty-databases.js";
import { endpointOf, QUIET, STORED } from "./inbox.js";
import { fromDeskcomm } from "./senders.js";
import { expiredRowsSql } from "./sql-suite.js";

const asText = (text) => text;

/** `isHarmful` marks those through which the inbox would misread its rows. */
export const PARSERS = [
  { title: "bytea as text", name: "bytea", type: 17, parse: asText, isHarmful: true },
  { title: "int8 as a bigint", name: "int8", type: 20, parse: BigInt },
  { title: "int8 in 32 bits", name: "int8", type: 20, parse: (text) => text | 0, isHarmful: true },
  { title: "int4 as text", name: "int4", type: 23, parse: asText },
  { title: "bool as text", name: "bool", type: 16, parse: asText, isHarmful: true },
  { title: "json as text", name: "json", type: 114, parse: asText },
];

/** Sets the parser for the whole process, until the test ends. `pg` is the module. */
export function setGlobalParser(pg, { type, parse }) {
  const original = pg.types.getTypeParser(type);
  pg.types.setTypeParser(type, parse);
  onTestFinished(() => pg.types.setTypeParser(type, original));
}

/** The options of a pool that has the parser. */
export function withParser(pg, { type, parse }) {
  return {
    types: { getTypeParser: (asked, format) => (asked === type ? parse : pg.types.getTypeParser(asked, format)) },
  };
}

const inboxOn = (client, options) =>
  postgresInbox(client, { name: "crm", provider: deskcomm(), retentionMs: 30 * 86_400_000, ...options });

/** `db` is from `emptyPostgres`, and `client` leads to its schema. */
export async function expectStoreToWork(db, client) {
  const store = postgresStore(client);
  await checkStore(store);
  await store.prune();
  for (const table of ["hooklatch_deliveries", "hooklatch_deliveries_commits"])
    await db.query(expiredRowsSql(table, 200));
  expect(await store.prune()).toBeGreaterThanOrEqual(400);
}

export async function expectInboxToWork(db, client) {
  const inbox = inboxOn(client);
  await inbox.migrate();
  await expectEveryFlow({ ...db, inbox: (options) => inboxOn(client, options) });
  const sent = fromDeskcomm({ data: { text: "ação \\134 🙂" } });
  const before = Date.now();
  expect(await endpointOf(inbox).send(sent)).toEqual(STORED);
  const jobs = [];
  await inbox.workOnce((job) => jobs.push(job), QUIET);
  expect(jobs[0].rawBody.toString()).toBe(sent.body.toString());
  const [{ receivedAt }] = (await inbox.find()).events;
  expect(Math.abs(receivedAt - before)).toBeLessThan(600_000);
}

/** Every operation, a receipt too, looks at the tables first. A count is used, since a receipt goes on trying for seconds. */
export async function expectInboxToName(db, client, setting) {
  await db.inbox().migrate();
  await expect(inboxOn(client).count()).rejects.toThrow(setting);
}

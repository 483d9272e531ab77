import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { verify } from "hooklatch";
import { postgresInbox } from "hooklatch/inbox";
import { contextOfInbox, InboxView } from "hooklatch/inbox/internal";
import { testJob } from "hooklatch/inbox/testing";
import { schemeOf } from "hooklatch/internal/inbox";
import { chatwoot, discord, evolutionApi, mux, slack, zoom } from "hooklatch/providers";
import { describe, expect, onTestFinished, test } from "vitest";
import { storableBody } from "../../packages/inbox/src/shared/storable-body.ts";
import { connectPostgres } from "../support/clients.js";
import { captureLog } from "../support/control.js";
import { DUPLICATE } from "../support/http.js";
import { endpointOf, inboxIn, openSqlite, STORED } from "../support/inbox.js";
import { ALL_SENDERS, NOW } from "../support/other-senders.js";
import { scratch } from "../support/programs.js";
import { fc } from "../support/properties.js";
import { freePort } from "../support/servers.js";

const provider = evolutionApi();
const secret = "a-token-for-the-tests";
const KEY = "KEY-123";
const WITHOUT_KEY = '{"event":"qrcode.updated","data":{"qrcode":{"code":"PAIR-1"},"n":1.0,"to":"João"}}';
const SENT = { headers: { authorization: secret }, body: `${WITHOUT_KEY.slice(0, -1)},"apikey":"${KEY}"}` };

const filesIn = (folder) =>
  readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), "latin1"))
    .join("");

describe("Evolution API's apikey", () => {
  test("never reaches an inbox's files, and the QR code does", async () => {
    const folder = scratch();
    const { send } = await inboxIn(openSqlite(DatabaseSync, join(folder, "app.db")), { provider }, { secret });
    expect(await send(SENT)).toEqual(STORED);
    expect(filesIn(folder)).toContain("PAIR-1");
    expect(filesIn(folder)).not.toContain(KEY);
  });

  test("never reaches a spool", async () => {
    captureLog();
    const folder = scratch();
    const spool = new DatabaseSync(join(folder, "spool.db"));
    const pool = connectPostgres(`postgres://postgres@127.0.0.1:${await freePort()}/postgres`);
    onTestFinished(() => pool.end().then(() => spool.close()));
    const inbox = postgresInbox(pool, { name: "whatsapp", provider, spool });
    expect(await endpointOf(inbox, { secret }).send(SENT)).toEqual(STORED);
    expect(filesIn(folder)).toContain("PAIR-1");
    expect(filesIn(folder)).not.toContain(KEY);
  });

  test("is not in a job, whose id is still that of the bytes that were sent", async () => {
    const { inbox, send, once } = await inboxIn(openSqlite(DatabaseSync), { provider }, { secret });
    await send(SENT);
    const jobs = [];
    await once((job) => jobs.push(job));
    expect(jobs[0].rawBody.toString()).toBe(WITHOUT_KEY);
    expect(jobs[0].id).toBe((await verify({ provider, secret, ...SENT })).id);
    expect(await send(SENT)).toEqual(DUPLICATE);
    expect(Buffer.from(testJob(inbox, SENT.body).rawBody).toString()).toBe(WITHOUT_KEY);
  });

  test.each([
    ["find", async ({ inbox }) => (await inbox.find()).events[0]],
    ["get", ({ inbox }) => inbox.get("1")],
    ["a job", ({ once }) => new Promise((resolve) => once(resolve))],
  ])("is not given out by %s where version 0.3.0 has stored it", async (_name, read) => {
    const db = openSqlite(DatabaseSync);
    const world = await inboxIn(db, { provider }, { secret });
    await world.send(SENT);
    db.outside.prepare(`UPDATE "${world.table}_events" SET body = ?`).run(Buffer.from(SENT.body));
    expect((await read(world)).rawBody.toString()).toBe(WITHOUT_KEY);
  });
});

describe("removing a field from a body", () => {
  const stored = (text) => storableBody(Buffer.from(text), schemeOf(provider)).toString();

  test.each([
    ['{"apikey":"k"}', "{}"],
    ['{"apikey":null,"a":1.0}', '{"a":1.0}'],
    ['{"a":1,"apikey":"k\\\\","apikey":"\\"}"}', '{"a":1}'],
    ['\uFEFF{ "é" : 1e2 , "api\\u006bey" : {"x":[1,2]} }\n', '\uFEFF{ "é" : 1e2  }\n'],
    ['{"a":[1,{"apikey":1}],"b":"apikey","c":"\\"apikey\\":1"}', '{"a":[1,{}],"b":"apikey","c":"\\"apikey\\":1"}'],
  ])("%s becomes %s", (sent, kept) => expect(stored(sent)).toBe(kept));

  test("any object loses that field at every depth, and nothing else", () => {
    const { object } = fc.letrec((tie) => ({
      object: fc.dictionary(
        fc.constantFrom("apikey", "a", "ç", '"apikey"'),
        fc.oneof({ maxDepth: 3 }, fc.jsonValue({ maxDepth: 1 }), tie("object"), fc.tuple(tie("object"))),
      ),
    }));
    fc.assert(
      fc.property(object, fc.nat(2), (value, indent) => {
        const without = JSON.stringify(value, (name, field) => (name === "apikey" ? undefined : field));
        expect(stored(JSON.stringify(value))).toBe(without);
        expect(JSON.parse(stored(JSON.stringify(value, null, indent)))).toEqual(JSON.parse(without));
      }),
    );
  });

  test("the bytes that were given stay as they were", () => {
    const body = Buffer.from(SENT.body);
    storableBody(body, schemeOf(provider));
    expect(body.toString()).toBe(SENT.body);
  });
});

test.each([
  ["zoom", zoom(), `{"event":"recording.completed","download_token":"${KEY}"}`],
  ["discord", discord(), `{"type":2,"id":"1","token":"${KEY}"}`],
  ["mux", mux(), `{"type":"video.live_stream.created","id":"1","data":{"stream_key":"${KEY}"}}`],
  ["chatwoot", chatwoot(), `{"event":"conversation_created","contact_inbox":{"pubsub_token":"${KEY}"}}`],
  ["slack", slack(), `{"token":"${KEY}","event_id":"1","event":{"type":"a","bot_access_token":"${KEY}"}}`],
  ["slack", slack(), `token=${KEY}&command=%2Fgo`],
  ["slack", slack(), String(new URLSearchParams({ payload: `{"type":"shortcut","token":"${KEY}"}` }))],
])("a token of %s's reaches the handler, and not the page: %#", async (name, provider, body) => {
  const { newKeys, request } = ALL_SENDERS.find((sender) => sender.name === name);
  const keys = newKeys();
  const { inbox, send } = await inboxIn(
    openSqlite(DatabaseSync),
    { provider },
    { secret: keys.secret, now: () => NOW },
  );
  await send(request(keys, { body }));
  const [{ ref, event }] = (await inbox.find()).events;
  expect(JSON.stringify(event)).toContain(KEY);
  const shown = Buffer.from((await new InboxView(contextOfInbox(inbox)).body(ref)).bytes).toString();
  expect(shown).toContain("hidden");
  expect(shown).not.toContain(KEY);
});

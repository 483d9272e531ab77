import { join } from "node:path";
import { json } from "node:stream/consumers";
import { DatabaseSync } from "@photostructure/sqlite";
import { sqliteInbox } from "hooklatch/inbox";
import { meta, zazz } from "hooklatch/providers";
import { sign } from "hooklatch/testing";
import { expect, test } from "vitest";
import { DUPLICATE, listen, post } from "../support/http.js";
import { ANA, BIA, receipt, said, whatsappBody } from "../support/meta.js";
import { run, scratch, startProgram } from "../support/programs.js";
import { fromDeskcomm, fromZazz, SECRET } from "../support/senders.js";

test.each(["express", "fastify", "hono"])("the %s example receives both senders", async (name) => {
  const env = { PORT: "0", DATA_DIR: scratch(), DESKCOMM_SECRET: SECRET, ZAZZ_SECRET: "chat" };
  const { origin } = await startProgram("node", [`examples/dist/${name}.js`], { env });
  for (const [path, sent] of Object.entries({ crm: fromDeskcomm(), chat: fromZazz({ secret: "chat" }) })) {
    const first = await post(`${origin}/hooks/${path}`, sent);
    expect(first.status).toBe(200);
    expect(first).not.toMatchObject(DUPLICATE);
    expect(await post(`${origin}/hooks/${path}`, sent)).toMatchObject(DUPLICATE);
  }
});

test("the bot ignores its own replies, answers a burst once, and obeys a 429", async () => {
  const calls = [];
  const service = await listen(async (request, response) => {
    calls.push({ at: Date.now(), key: request.headers["idempotency-key"], ...(await json(request)) });
    response.writeHead(calls.length === 1 ? 429 : 200, { "retry-after": "2" }).end();
  });
  const DATABASE_FILE = join(scratch(), "bot.db");
  const env = { PORT: "0", ZAZZ_SECRET: SECRET, ANSWER_URL: service.origin, DATABASE_FILE };
  const { origin } = await startProgram("node", ["examples/dist/bot.js"], { env: { ...env, QUIET_MS: "100" } });
  async function say(text, eventType = "message.incoming") {
    const body = JSON.stringify({ eventType, messageId: text, chatId: "chat", content: { text } });
    return JSON.parse((await post(`${origin}/hooks/chat`, fromZazz({ body }))).text).status;
  }
  // With the pause, the burst does not depend on how quickly its messages are sent.
  const inbox = sqliteInbox(new DatabaseSync(DATABASE_FILE), { name: "chat", provider: zazz() });
  await inbox.pause();
  const answers = [await say("a"), await say("a reply", "message.outgoing"), await say("b"), await say("c")];
  await inbox.resume();
  expect(answers).toEqual(["stored", "ignored", "stored", "stored"]);
  await expect.poll(() => calls.length).toBe(2);
  expect(calls).toMatchObject(Array(2).fill({ chatId: "chat", texts: ["a", "b", "c"], key: calls[0].key }));
  expect(calls[1].at - calls[0].at).toBeGreaterThanOrEqual(2000);
});

test("the WhatsApp bot answers each person's burst once, and no receipt", async () => {
  const calls = [];
  const graph = await listen(async (request, response) => {
    calls.push({ url: request.url, authorization: request.headers.authorization, ...(await json(request)) });
    response.end("{}");
  });
  const DATABASE_FILE = join(scratch(), "whatsapp.db");
  const tokens = { META_APP_SECRET: SECRET, META_VERIFY_TOKEN: "word", META_ACCESS_TOKEN: "token" };
  const env = { ...tokens, PORT: "0", GRAPH_URL: graph.origin, DATABASE_FILE, QUIET_MS: "100" };
  const { origin } = await startProgram("node", ["examples/dist/whatsapp-bot.js"], { env });
  const url = `${origin}/hooks/whatsapp`;
  const check = await fetch(`${url}?hub.mode=subscribe&hub.verify_token=word&hub.challenge=42`);
  expect(await check.text()).toBe("42");

  const send = async (...items) =>
    post(url, await sign({ provider: meta(), secret: SECRET, body: whatsappBody(items) }));
  const hidden = { ...BIA, phone: undefined };
  // With the pause, the bursts do not depend on how quickly their messages are sent.
  const inbox = sqliteInbox(new DatabaseSync(DATABASE_FILE), { name: "whatsapp", provider: meta() });
  await inbox.pause();
  await send(said(ANA, "a"), said(hidden, "x"));
  await send(said(hidden, "x"), receipt(ANA, "read"), said(ANA, "b"));
  await inbox.resume();
  const states = async () => (await inbox.find({})).events.map(({ state }) => state);
  await expect.poll(states).toEqual(Array(4).fill("handled"));

  const answer = { url: "/7/messages", authorization: "Bearer token", messaging_product: "whatsapp", type: "text" };
  expect(calls.toSorted((a, b) => a.text.body.localeCompare(b.text.body))).toEqual([
    { ...answer, to: ANA.phone, recipient: ANA.userId, text: { body: "Ana said: a / b" } },
    { ...answer, recipient: BIA.userId, text: { body: "Bia said: x" } },
  ]);
});

test("the demo passes", async () => {
  const { code, stdout } = await run("node", ["examples/dist/demo/main.js"]);
  expect(stdout).toContain("All 68 results are right.");
  for (const mishap of ["Broken handler", "Out of order", "Changed secret", "Short messages"])
    expect(stdout).toContain(mishap);
  expect(code).toBe(0);
});

test("the demo fails when a result is wrong", async () => {
  const sabotage = 'import { database } from "./examples/dist/handlers.js"; database.insert = async () => {};';
  const script = `${sabotage} await import("./examples/dist/demo/main.js");`;
  const { code, stdout } = await run("node", ["--input-type=module", "-e", script]);
  expect(stdout).toContain("WRONG: 200 not handled, not 200 handled");
  expect(stdout).toContain("WRONG: 0 saved, 0 failed, not 1 saved, 0 failed");
  expect(code).toBe(1);
});

import { inspect } from "node:util";
import Fastify from "fastify";
import { webhook } from "hooklatch/fastify";
import { deskcomm } from "hooklatch/providers";
import { expect, test, vi } from "vitest";
import { captureLog, fakeTimers } from "../support/control.js";
import { inMemory } from "../support/in-memory.js";
import { anyText, fc } from "../support/properties.js";
import { bareReceiver } from "../support/receiver.js";
import { fromDeskcomm, fromOldDeskcomm, SECRET } from "../support/senders.js";

test("a flood of one refusal is cut to ten lines a minute, and hides no other", async () => {
  fakeTimers();
  const log = captureLog();
  const { send } = bareReceiver({ onOutcome: undefined });
  for (let count = 0; count < 100; count++) await send(fromDeskcomm({ secret: "x" })).over;
  await send(fromOldDeskcomm()).over;
  expect(log).toHaveLength(11);
  expect(log[9]).toContain("muted");
  vi.advanceTimersByTime(60_000);
  await send(fromDeskcomm({ secret: "x" })).over;
  expect(log.slice(11)).toEqual([
    "hooklatch deskcomm: 90 more lines about invalid_signature went unlogged in one minute.",
    expect.stringMatching(/^hooklatch deskcomm: refused 401 invalid_signature: .*the body\.$/),
  ]);
});

test("handled and duplicate requests are not logged, and a failed one is", async () => {
  const log = captureLog();
  const { send } = bareReceiver({ onOutcome: undefined });
  const sent = fromDeskcomm({ id: "d-1" });
  await (await send(sent).over).run.finish(503);
  await (await send(sent).over).run.finish(200);
  await send(sent).over;
  expect(log).toEqual([expect.stringMatching(/^hooklatch deskcomm: failed 503.* id="d-1"/)]);
});

test("Fastify's logger gets the fields as fields", async () => {
  const lines = [];
  const app = Fastify({ logger: { level: "warn", stream: { write: (line) => lines.push(JSON.parse(line)) } } });
  app.register(
    webhook({ provider: deskcomm(), secret: SECRET, ...inMemory("deskcomm") }, (_request, reply) =>
      reply.code(503).send(),
    ),
  );
  for (const { headers, body } of [fromDeskcomm({ id: "d-1" }), fromDeskcomm({ secret: "x" })]) {
    await app.inject({ method: "POST", url: "/", headers, body });
  }
  const msg = expect.not.stringContaining("{");
  expect(lines).toMatchObject([
    { level: 50, endpoint: "deskcomm", outcome: "failed", status: 503, id: "d-1", type: "lead.created", msg },
    { level: 40, endpoint: "deskcomm", outcome: "refused", status: 401, code: "invalid_signature", msg },
  ]);
});

test("an outcome prints without its request", async () => {
  const { send, outcomes } = bareReceiver();
  const context = { marker: "the whole request" };
  await send(fromDeskcomm({ secret: "x" }), { context }).over;
  expect(outcomes[0].context).toBe(context);
  expect(inspect(outcomes[0]) + JSON.stringify(outcomes[0])).not.toContain("marker");
});

test("property: no text puts a control character in the log, or makes a line long", async () => {
  const log = captureLog();
  await fc.assert(
    fc.asyncProperty(anyText, async (random) => {
      const text = `\u001b[2J\n\u009b\u202e${random}`.repeat(50);
      const tenant = () => ({ id: text, secret: SECRET });
      const { run } = await bareReceiver({ onOutcome: undefined, tenant, id: () => text }).send(fromDeskcomm()).over;
      run.fail(new Error(text));
      await run.finish(500);
      expect(log.pop()).toMatch(/^[^\p{Cc}\p{Cf}\u2028\u2029]{1,6000}$/u);
    }),
  );
});

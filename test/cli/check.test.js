import { createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { builtCommand } from "../support/command.js";
import { listen } from "../support/http.js";
import { startProgram } from "../support/programs.js";
import { SECRET } from "../support/senders.js";

const hooklatch = builtCommand();

test.each(["express", "fastify", "hono"])("the %s example passes for both senders", async (name) => {
  const env = { PORT: "0", DESKCOMM_SECRET: SECRET, ZAZZ_SECRET: SECRET };
  const { origin } = await startProgram("node", [`examples/dist/${name}.js`], { env });
  const crm = await hooklatch(["check", "deskcomm", `${origin}/hooks/crm`]);
  expect(crm.stdout).toMatch(/^This sends real events.*All 8 checks passed.*cannot see whether the copy ran/s);
  const chat = await hooklatch.json(["check", "zazz", `${origin}/hooks/chat`, "--type", "webhook.test"]);
  expect([crm.code, chat.exit]).toEqual([0, 0]);
  expect(chat.checks.map((one) => one.name)).toEqual([
    "genuine",
    "copy",
    "altered",
    "unsigned",
    "stale",
    "future",
    "refreshed-timestamp",
  ]);
});

/** A hand-written Deskcomm receiver with one flaw. */
function receiverWith(flaw) {
  const seen = new Set();
  const hmac = (text) => createHmac("sha256", SECRET).update(text).digest("hex");
  function judge(headers, body) {
    const id = headers["x-webhook-delivery"];
    const [, t, v1] = /t=(\d+),v1=(\w+)/.exec(headers["x-webhook-signature"] ?? "") ?? [];
    if (flaw === "refuses everything") return 401;
    if (!v1) {
      if (flaw === "drops the connection") return undefined;
      const legacy = headers["x-deskcomm-signature"];
      return (flaw === "falls back to legacy" && legacy === hmac(body)) || (flaw === "skips unsigned" && !legacy)
        ? 200
        : 401;
    }
    if (flaw !== "ignores the signature" && v1 !== hmac(`${t}.${id}.${body}`)) return 401;
    const age = Date.now() / 1000 - (flaw === "trusts the timestamp header" ? headers["x-webhook-timestamp"] : t);
    if (flaw !== "checks no time" && (flaw === "checks only the past" ? age : Math.abs(age)) > 300) return 401;
    return seen.size === seen.add(id).size && flaw === "answers 409 to a copy" ? 409 : 200;
  }
  return async (request, response) => {
    const status = judge(request.headers, Buffer.concat(await request.toArray()).toString());
    if (status) response.writeHead(status).end();
    else response.destroy();
  };
}

test.each([
  ["has no flaw", [], ""],
  ["refuses everything", ["genuine"], "Real events are refused"],
  ["answers 409 to a copy", ["copy"], "takes a handled event for a failed one"],
  ["ignores the signature", ["altered"], "anyone can forge"],
  ["skips unsigned", ["unsigned"], "leaving the signature out"],
  ["checks no time", ["stale", "future", "refreshed-timestamp"], "can be replayed 24 h later"],
  ["checks only the past", ["future"], "too far in the future"],
  ["trusts the timestamp header", ["refreshed-timestamp"], "with a new timestamp"],
  ["falls back to legacy", ["legacy-only"], "for ever"],
  ["drops the connection", ["unsigned", "legacy-only"], "closed the connection"],
])("a receiver that %s", async (flaw, failing, reason) => {
  const { origin } = await listen(receiverWith(flaw));
  const { exit, checks } = await hooklatch.json(["check", "deskcomm", origin]);
  expect([exit, checks.filter(({ ok }) => !ok).map(({ name }) => name)]).toEqual([failing.length ? 1 : 0, failing]);
  expect(checks).toHaveLength(flaw === "refuses everything" ? 1 : 8);
  expect((await hooklatch(["check", "deskcomm", origin])).stdout).toContain(reason);
});

test("a receiver that takes any token fails for a sender that signs nothing", async () => {
  const { origin } = await listen((request, response) =>
    response.writeHead(request.headers["asaas-access-token"] ? 200 : 401).end(),
  );
  const { checks } = await hooklatch.json(["check", "asaas", origin], { secret: "token" });
  expect(checks.map(({ name, ok }) => [name, ok])).toEqual([
    ["genuine", true],
    ["copy", true],
    ["wrong-secret", false],
    ["unsigned", true],
  ]);
});

test("a genuine request that gets no answer is reported as that, and not as a way to attack the receiver", async () => {
  const { origin } = await listen((request) => request.socket.destroy());
  const { exit, checks } = await hooklatch.json(["check", "deskcomm", origin]);
  expect([exit, checks.length]).toEqual([1, 1]);
  expect(checks[0].problem).toMatch(/closed the connection without answering\.$/);
});

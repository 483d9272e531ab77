import { readdirSync } from "node:fs";
import { connect } from "node:net";
import { expect, test } from "vitest";
import { forward } from "../../packages/cli/src/forward.ts";
import { TARGETS } from "../support/apps.js";
import { builtCommand } from "../support/command.js";
import { gate, silent } from "../support/control.js";
import { listen, post } from "../support/http.js";
import { senderCalled } from "../support/other-senders.js";
import { scratch } from "../support/programs.js";
import { fromDeskcomm } from "../support/senders.js";
import { freePort } from "../support/servers.js";

const hooklatch = builtCommand();
const { start } = TARGETS[1];

test("the request goes on unchanged, to the one route, and the whole answer comes back", async () => {
  let seen;
  const { origin } = await listen(async (request, response) => {
    const { method, url, rawHeaders } = request;
    seen = { method, url, rawHeaders, body: Buffer.concat(await request.toArray()).toString("latin1") };
    response.writeHead(418, ["Retry-After", "7", "X-Two", "a", "X-Two", "b", "Content-Length", "3"]).end("tea");
  });
  const listener = await hooklatch.listen(["deskcomm", "--forward", `${origin}/hooks?own=1`]);
  const socket = connect(new URL(listener.origin).port, "127.0.0.1");
  const head = "Host: tunnel.example\r\nX-Two: 1\r\nx-two: 2\r\nTransfer-Encoding: chunked\r\nConnection: close";
  socket.write(`PUT /../admin?b=%2f&a='1' HTTP/1.1\r\n${head}\r\n\r\n3\r\n\xff\r\n\r\n0\r\n\r\n`, "latin1");
  const answer = Buffer.concat(await socket.toArray()).toString();
  expect(answer).toMatch(/^HTTP\/1.1 418 .*Retry-After: 7\r\nX-Two: a\r\nX-Two: b\r\n.*\r\n\r\ntea$/s);
  expect(seen).toEqual({
    method: "PUT",
    url: "/hooks?own=1&b=%2f&a='1'",
    rawHeaders: ["Host", "tunnel.example", "X-Two", "1", "x-two", "2", "Content-Length", "3", "Connection", "close"],
    body: "\xff\r\n",
  });
  await expect.poll(() => listener.output).toContain("418 forwarded  method_not_allowed");
});

test("the receiver decides: its failure is retried, and a forgery is its to refuse", async () => {
  let calls = 0;
  const app = await start({}, () => (calls++ === 0 ? Promise.reject(new Error("broke")) : undefined));
  const cwd = scratch();
  const listener = await hooklatch.listen(["deskcomm", "--forward", app.url, "--json", "--save", "."], { cwd });
  const sent = fromDeskcomm({ id: "d-1" });
  const statuses = [];
  for (const one of [sent, sent, { ...sent, body: `${sent.body}\n` }])
    statuses.push((await post(listener.origin, one)).status);
  expect([statuses, calls]).toEqual([[500, 200, 401], 2]);
  await expect
    .poll(() => listener.output.trim().split("\n").slice(1).map(JSON.parse))
    .toMatchObject([
      { outcome: "forwarded", status: 500, id: "d-1", event: { event: "lead.created" } },
      { outcome: "forwarded", status: 200, id: "d-1", event: { event: "lead.created" } },
      { outcome: "forwarded", status: 401, code: "invalid_signature", causes: [{ cause: "body_line_ends" }] },
    ]);
  expect(readdirSync(cwd)).toHaveLength(3);
});

test("a slow answer holds up neither the next request nor Ctrl-C", async () => {
  const arrived = gate();
  const { origin } = await listen((request, response) => (request.url === "/?slow" ? arrived.open() : response.end()));
  const listener = await hooklatch.listen(["deskcomm", "--forward", origin]);
  const slow = post(`${listener.origin}/?slow`, fromDeskcomm()).catch(() => "closed");
  await arrived.opened;
  expect((await post(listener.origin, fromDeskcomm())).status).toBe(200);
  listener.child.kill("SIGINT");
  expect([await listener.exited, await slow]).toEqual([[0, null], "closed"]);
});

test("a receiver that is down gives 502, and one that is silent gives 504", async () => {
  const listener = await hooklatch.listen(["deskcomm", "--forward", `http://127.0.0.1:${await freePort()}`]);
  expect((await post(listener.origin, fromDeskcomm())).status).toBe(502);
  await expect.poll(() => listener.output).toMatch(/502 forwarded.*\n.*Is the receiver running/);

  const target = new URL((await listen(silent)).origin);
  const { origin } = await listen((request, response) => forward(target, request, Buffer.alloc(0), response, 20));
  expect((await post(origin, fromDeskcomm())).status).toBe(504);
});

test.each(["abacatePay", "kiwify", "evolutionApi"])(
  "%s is accepted through it, and no secret is printed",
  async (name) => {
    const secret = "hunter2";
    const app = await start({ provider: senderCalled(name).provider, secret });
    const listener = await hooklatch.listen([name, "--forward", `${app.url}?key=${secret}`], { secret });
    expect((await hooklatch(["send", name, listener.origin], { secret })).code).toBe(0);
    expect((await hooklatch(["send", name, listener.origin], { secret: `${secret}x` })).code).toBe(1);
    await expect.poll(() => listener.output).toMatch(/200 forwarded.*401 forwarded.*\n$/s);
    expect(listener.output).not.toMatch(/hunter2|sample-api-key/);
  },
);

test("forwarding to its own port is refused", async () => {
  expect(await hooklatch(["listen", "zazz", "--forward", "http://localhost:3000/hooks"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--port"),
  });
});

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { zazz } from "hooklatch/providers";
import { describe, expect, test, vi } from "vitest";
import { check } from "../../packages/cli/src/check.ts";
import { send } from "../../packages/cli/src/send.ts";
import { TARGETS } from "../support/apps.js";
import { builtCommand } from "../support/command.js";
import { arrivals, gate } from "../support/control.js";
import { listen } from "../support/http.js";
import { ALL_SENDERS, senderCalled } from "../support/other-senders.js";
import { mustRun, ROOT, scratch } from "../support/programs.js";
import { SECRET } from "../support/senders.js";
import { freePort } from "../support/servers.js";

const hooklatch = builtCommand();
const { start } = TARGETS[1];

/** Runs a command in this process, for the tests that would otherwise start one for each sender or event. */
async function inProcess(command, args, secret = SECRET) {
  vi.stubEnv("HOOKLATCH_SECRET", secret);
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  try {
    return { exit: await command.run([...args, "--json"]), ...JSON.parse(log.mock.lastCall[0]) };
  } finally {
    log.mockRestore();
    vi.unstubAllEnvs();
  }
}

describe("send", () => {
  const deskcommTypes = readFileSync(join(ROOT, "packages/core/src/providers/deskcomm/events.ts"), "utf8");
  const listed = [
    ...[...deskcommTypes.matchAll(/"((?:lead|contact|message)\.\w+)"/g)].map(([, type]) => type),
    ...[.../AppointmentChange =(.*)/.exec(deskcommTypes)[1].matchAll(/\w+/g)].map(
      ([change]) => `appointment.${change}`,
    ),
  ];

  test("has a sample of every listed Deskcomm and Zazz event", async () => {
    expect(listed).toHaveLength(21);
    const chat = ["message_received", "message_sent", "webhook.test"];
    for (const [name, types, app] of [
      ["deskcomm", listed, await start()],
      ["zazz", chat, await start({ provider: zazz() })],
    ]) {
      for (const type of types) expect((await inProcess(send, [name, app.url, "--type", type])).exit).toBe(0);
      expect(app.runs.map(({ type }) => type)).toEqual(types);
    }
  });

  test.each(ALL_SENDERS)(
    "$title: its sample is handled, and passes check",
    async ({ name, provider, options, newKeys }) => {
      const keys = newKeys();
      const flags = Object.entries(options ?? {}).flatMap(([key, value]) => ["--option", `${key}=${value}`]);
      const app = await TARGETS.at(-1).start({ provider, secret: keys.secret });
      const sent = await inProcess(send, [name, app.url, ...flags], keys.signer);
      expect(sent).toMatchObject({ exit: 0, ok: true, attempts: [{ status: name === "ifood" ? 202 : 200 }] });
      expect(app.runs[0].type).toBe(/sendgrid|hubspot/.test(name) ? "batch" : sent.type);
      expect(await inProcess(check, [name, app.url, ...flags], keys.signer)).toMatchObject({
        exit: 0,
        ok: true,
      });
    },
  );

  test("sends a file's or standard input's bytes as they are, and --id repeats a delivery", async () => {
    const app = await start();
    const body = '\uFEFF{ "event": "é",\r\n "delivery_id": "mine" }\r\n';
    const cwd = scratch({ "event.json": body, secret: `\uFEFF${SECRET}\r\n` });
    const first = await hooklatch(["send", "deskcomm", app.url, "--file", "event.json", "--secret-file", "secret"], {
      cwd,
      secret: "unused",
    });
    expect(first).toMatchObject({ code: 0, stdout: expect.stringMatching(/^200 .* handled\n$/) });
    expect([Buffer.from(app.runs[0].rawBody).toString(), app.runs[0].id]).toEqual([body, "mine"]);
    expect((await hooklatch(["send", "deskcomm", app.url, "--file", "-"], { input: body })).stdout).toContain(
      "duplicate",
    );
    expect((await hooklatch(["send", "deskcomm", app.url, "--id", "mine"])).stdout).toContain("duplicate");
    await hooklatch(["send", "deskcomm", app.url, "--file", "-", "--id", "anew"], { input: body });
    expect(Buffer.from(app.runs[1].rawBody).toString()).toBe(body.replace('"mine"', '"anew"'));
  });

  test("--id with a body that has no place for it gives a warning", async () => {
    const app = await start({ provider: senderCalled("meta").provider });
    const { stderr } = await hooklatch(["send", "meta", app.url, "--file", "-", "--id", "anew"], { input: "{}" });
    expect(stderr).toContain("Warning: -: --id changes nothing");
  });

  test("a redirect is not followed, and a 204 fails a sender that wants 200", async () => {
    const { origin } = await listen((request, response) =>
      response.writeHead(Number(request.url.slice(1)), { location: "/200" }).end(),
    );
    expect(await hooklatch(["send", "deskcomm", `${origin}/307`])).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^307/),
    });
    expect(await hooklatch(["send", "asaas", `${origin}/204`], { secret: "a" })).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("only 200"),
    });
  });

  test("--copies sends them at once", async () => {
    const [{ id, count }, handler] = [arrivals(), gate()];
    const app = await start({ id, waitMs: 100_000 }, () => handler.opened);
    const sent = hooklatch.json(["send", "deskcomm", app.url, "--copies", "5"]);
    await expect.poll(count).toBe(5);
    handler.open();
    expect((await sent).attempts.map(({ status }) => status)).toEqual(Array(5).fill(200));
    expect(app.runs).toHaveLength(1);
  });

  test.each([
    ["quotes and substitutions", `{"event":"it's $(touch owned) \`touch owned\` \\\\n 100% ! é"}`],
    ["control characters", '{"event":"x", "a":"\u009b %s"}\r\n\n'],
  ])("--curl prints a command that a shell runs safely, with %s", async (_name, input) => {
    const [app, cwd] = [await start(), scratch()];
    const { stdout } = await hooklatch(
      ["send", "deskcomm", `${app.url}?a=[1]&b=$(touch%20owned)'`, "--file", "-", "--curl"],
      { input },
    );
    expect([app.runs, /[^\n\P{Cc}]/u.test(stdout)]).toEqual([[], false]);
    expect(await mustRun("sh", ["-c", stdout], { cwd })).toBe("handled");
    expect([Buffer.from(app.runs[0].rawBody).toString(), readdirSync(cwd)]).toEqual([input, []]);
  });

  test.each(["asaas", "abacatePay"])("--curl does not print the secret that %s sends", async (name) => {
    const app = await start({ provider: senderCalled(name).provider, secret: "hunter2" });
    const { stdout } = await hooklatch(["send", name, app.url, "--curl"], { secret: "hunter2" });
    expect(stdout).not.toContain("hunter2");
    expect(await mustRun("sh", ["-c", stdout], { env: { HOOKLATCH_SECRET: "hunter2" } })).toBe("handled");
  });

  test("--curl shows no credential from a body or a saved header, and its command is still accepted", async () => {
    const app = await start({ provider: senderCalled("evolutionApi").provider, secret: "hunter2" });
    const input =
      'Authorization: old-token\nCookie: a=crumb\n\n{"event":"a","api\\u006bey":"the\\/key","data":{"apikey":1}}';
    const args = ["send", "evolutionApi", app.url, "--from", "-", "--curl"];
    const { stdout, stderr } = await hooklatch(args, { secret: "hunter2", input });
    expect(stdout + stderr).not.toMatch(/hunter2|old-token|crumb|the.{1,2}key/);
    expect(stderr).toContain("not shown: apikey, cookie.");
    expect(await mustRun("sh", ["-c", stdout], { env: { HOOKLATCH_SECRET: "hunter2" } })).toBe("handled");
    expect(app.runs[0].event).toEqual({ event: "a", data: { apikey: 1 } });
  });

  test("an answer that quotes the URL does not show the secret in it", async () => {
    const { origin } = await listen((request, response) => response.writeHead(404).end(request.url));
    const { attempts } = await inProcess(send, ["abacatePay", origin], "hunter/2+");
    expect(attempts[0].body).toBe("/?webhookSecret=(hidden)");
  });

  test("a refusal comes with its likely cause", async () => {
    const { url } = await start();
    const { origin } = await listen((request, response) => response.writeHead(Number(request.url.slice(1))).end());
    const cwd = scratch({ "event.json": "[]" });
    for (const [args, secret, hint] of [
      [["deskcomm", url], "another", "the same secret"],
      [["stripe", url], "another", "its provider is stripe"],
      [["deskcomm", url, "--file", join(cwd, "event.json")], SECRET, "not an event of deskcomm"],
      [["deskcomm", `${origin}/400`], SECRET, "expects deskcomm"],
      [["deskcomm", `${origin}/401`], SECRET, "the same secret"],
      [["deskcomm", `${origin}/308`], SECRET, "no redirect"],
    ])
      expect((await inProcess(send, args, secret)).hint).toContain(hint);
    expect(await inProcess(send, ["deskcomm", url])).not.toHaveProperty("hint");
    expect((await hooklatch(["send", "deskcomm", `${origin}/404`])).stdout).toMatch(/^404.*\nLikely cause: .*path/);
    const [{ problem }] = (await inProcess(check, ["deskcomm", `${origin}/404`])).checks;
    expect([problem.includes("the URL's path"), problem.includes("secret")]).toEqual([true, false]);
    expect((await hooklatch(["send", "WhatsApp", url])).stderr).toContain("Did you mean meta or");
  });

  test("a refused connection is one line", async () => {
    const port = await freePort();
    const line = `127.0.0.1:${port} refused the connection. Is the receiver running?\n`;
    expect(await hooklatch(["send", "zazz", `http://127.0.0.1:${port}`])).toEqual({
      code: 1,
      stdout: line,
      stderr: "",
    });
    expect(await hooklatch(["check", "zazz", `http://127.0.0.1:${port}`])).toEqual({
      code: 1,
      stdout: "",
      stderr: `hooklatch: ${line}`,
    });
  });
});

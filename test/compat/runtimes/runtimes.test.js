import { join } from "node:path";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { DUPLICATE, HANDLED, open, post, refusal } from "../../support/http.js";
import { shared } from "../../support/needs.js";
import { ALL_SENDERS, NOW } from "../../support/other-senders.js";
import { launch, run, scratch } from "../../support/programs.js";
import { fromDeskcomm, withHeaders } from "../../support/senders.js";
import cases from "../../vectors/cases.json";
import { startWorker } from "./miniflare.js";

const cwd = import.meta.dirname;
const env = { DENO_NO_UPDATE_CHECK: "1", NO_COLOR: "1", DO_NOT_TRACK: "1" };
const bin = (name) => join(cwd, "..", "node_modules", ".bin", name);
const COMMANDS = {
  Deno: [bin("deno"), ["run", "--allow-net=127.0.0.1", "--allow-read", "--allow-env", "--no-lock", "--cached-only"]],
  Bun: [bin("bun"), ["--no-install"]],
};
const serve = (name) => launch(COMMANDS[name][0], [...COMMANDS[name][1], `${name.toLowerCase()}.js`], { cwd, env });

async function onWorkerd() {
  const options = { bundle: true, format: "esm", conditions: ["workerd"], external: ["cloudflare:*"], write: false };
  const { outputFiles } = await build({ entryPoints: [join(cwd, "workerd.js")], ...options });
  return startWorker(outputFiles[0].text, { d1Databases: ["DB"] });
}

describe.each(["workerd", "Deno", "Bun"])("%s", (name) => {
  const runtime = shared(() => (name === "workerd" ? onWorkerd() : serve(name)));
  const send = (path, sent = {}) => post(runtime.origin + path, sent);
  const ask = async (path) => JSON.parse((await send(path)).text);
  const make = (plan) => withHeaders(fromDeskcomm({ secret: "key" }), plan);

  test("its SQL store creates its tables at first use, and passes the contract", async () => {
    expect(await ask("/check-store")).toBe("passed");
  });

  test("migrate() can be repeated", async () => {
    for (const _ of [1, 2]) expect(await ask("/migrate")).toBe("migrated");
  });

  const verdictOf = async (request) => (await send("/verify", { body: JSON.stringify(request) })).text;

  test.each(ALL_SENDERS)("$title is verified", async ({ name: provider, options, newKeys, request }) => {
    const keys = newKeys();
    const common = { provider, options, secret: keys.secret, now: NOW };
    expect(await verdictOf({ ...common, ...request(keys) })).toBe("accepted");
    expect(await verdictOf({ ...common, ...request(newKeys()) })).toBe("invalid_signature");
  });

  describe.each(["hono", "fetch"])("%s", (adapter) => {
    test.each(cases)("$provider: $name", async ({ provider, secret, nowMs, expect: expected, ...sent }) => {
      const query = new URLSearchParams({ with: JSON.stringify({ provider, secret, nowMs }) });
      expect(JSON.parse((await send(`/${adapter}/case?${query}`, sent)).text)).toMatchObject(expected);
    });

    test("3 MB is accepted, and a chunked body past the limit is refused", async () => {
      expect(
        await send(`/${adapter}/memory`, fromDeskcomm({ secret: "key", data: { a: "é".repeat(1_500_000) } })),
      ).toMatchObject(HANDLED);
      const { request, answer } = open(`${runtime.origin}/${adapter}/memory`, make({ connection: "keep-alive" }));
      request.write(Buffer.alloc(10 * 2 ** 20));
      request.end("x");
      expect(await answer).toMatchObject(refusal(413, "body_too_large"));
    });

    test("a handler that outlasts its lease is renewed, and runs once", async () => {
      const sent = make({ "x-hold": "1" });
      const first = send(`/${adapter}/short-lease`, sent);
      await expect.poll(async () => (await ask(`/state/${sent.id}`)).renewals, { interval: 100 }).toBeGreaterThan(3);
      const copy = send(`/${adapter}/short-lease`, sent);
      await expect.poll(() => ask(`/state/${sent.id}`)).toMatchObject({ waiting: 1 });
      await ask(`/open/${sent.id}`);
      expect([await first, await copy]).toMatchObject([HANDLED, DUPLICATE]);
    });

    test.runIf(name !== "workerd")("completeIn marks once", async () => {
      expect(await send(`/${adapter}/sql`, make({ "x-commit": "twice" }))).toMatchObject(DUPLICATE);
    });

    describe.each(["memory", "sql"])("%s store", (store) => {
      const path = `/${adapter}/${store}`;
      const reaches = (sent, state) =>
        expect.poll(() => ask(`/state/${sent.id}`), { interval: 20 }).toMatchObject(state);

      test("of 20 copies at once, one runs", async () => {
        const sent = make({ "x-hold": "1" });
        const answers = Array.from({ length: 20 }, () => send(path, sent));
        await reaches(sent, { arrived: 20, runs: 1 });
        await ask(`/open/${sent.id}`);
        expect((await Promise.all(answers)).map(({ status }) => status)).toEqual(Array(20).fill(200));
        expect(await send(path, fromDeskcomm({ id: sent.id, secret: "key", data: { resent: true } }))).toMatchObject(
          DUPLICATE,
        );
        await reaches(sent, { runs: 1 });
      });

      test.each(["throw", "500"])("a waiting copy takes over after a %s", async (end) => {
        const sent = make({ "x-hold": "1", "x-first": end });
        const first = send(path, sent);
        await reaches(sent, { runs: 1 });
        const copy = send(path, sent);
        await reaches(sent, { waiting: 1 });
        await ask(`/open/${sent.id}`);
        expect([await first, await copy]).toMatchObject([{ status: 500 }, HANDLED]);
      });

      test.each(["200", "throw"])("after a hang-up, the handler's %s decides", async (end) => {
        const sent = make({ "x-hold": "1", "x-first": end });
        const { request } = open(runtime.origin + path, sent);
        request.end(sent.body);
        await reaches(sent, { runs: 1 });
        request.destroy();
        const retry = send(path, sent);
        await reaches(sent, { waiting: 1 });
        await ask(`/open/${sent.id}`);
        expect(await retry).toMatchObject(end === "200" ? DUPLICATE : HANDLED);
      });
    });
  });

  test.runIf(name === "workerd")("it has no Node globals", async () => {
    expect(await ask("/globals")).toEqual(["undefined", "undefined"]);
  });

  test.runIf(name !== "workerd")("an inbox works on its own SQLite", async () => {
    const { stdout, stderr } = await run(COMMANDS[name][0], [...COMMANDS[name][1], "inbox.js"], { cwd, env });
    expect(stdout.trim().split("\n"), stderr).toEqual([
      ...['{"status":"stored"}', '{"error":"invalid_signature"}', '{"status":"duplicate"}'],
      ...['message_received:m1 "olá \\u0000"', 'message_received:m2 "olá \\u0000"', "2"],
    ]);
  });

  test.runIf(name !== "workerd")("a spool works on its own SQLite, and does not keep it alive", async () => {
    const folder = scratch();
    const args = [...COMMANDS[name][1], ...(name === "Deno" ? [`--allow-write=${folder}`] : []), "spool.js"];
    const options = { cwd, env: { ...env, SPOOL_FILE: join(folder, "spool.db") } };
    const { stdout, stderr } = await run(COMMANDS[name][0], args, options);
    expect(stdout.trim().split("\n"), stderr).toEqual([
      ...['{"status":"stored"}', '{"status":"duplicate"}'],
      '{"eventType":"message.incoming","messageId":"m"}',
    ]);
    expect(stderr).not.toContain("cannot be used");
  });

  test.runIf(name !== "workerd")("no timer keeps it alive", async () => {
    expect(await run(COMMANDS[name][0], [...COMMANDS[name][1], "never-answers.js"], { cwd, env })).toMatchObject({
      code: 0,
      stdout: "running\n",
    });
  });
});

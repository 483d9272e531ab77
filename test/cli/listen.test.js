import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { TARGETS } from "../support/apps.js";
import { builtCommand } from "../support/command.js";
import { silent } from "../support/control.js";
import { listen, open, post } from "../support/http.js";
import { senderCalled } from "../support/other-senders.js";
import { scratch } from "../support/programs.js";
import { fromDeskcomm, fromOldDeskcomm, fromZazz, withHeaders } from "../support/senders.js";

const hooklatch = builtCommand();
const { start } = TARGETS[1];

describe("listen", () => {
  test("prints each request with its event or its cause, and escapes what it prints", async () => {
    const app = await hooklatch.listen(["deskcomm"]);
    const sent = fromDeskcomm({ id: "d-1", body: JSON.stringify({ event: "a\u001b[2J\nb", data: "\u009b\u202e é" }) });
    const deep = fromDeskcomm({ id: "deep", body: `{"event":"x","a":${"[".repeat(100_000)}${"]".repeat(100_000)}}` });
    const requests = [sent, sent, fromOldDeskcomm(), { ...sent, body: `${sent.body}\n` }, { method: "GET" }, deep];
    const statuses = [];
    for (const request of requests) statuses.push((await post(`${app.origin}/any`, request)).status);
    expect(statuses).toEqual([200, 200, 401, 401, 405, 200]);
    await expect.poll(() => app.output).toContain("too deep");
    expect(app.output).toMatch(
      /\d\d:\d\d:\d\d {2}200 handled {2}a\\u001b\[2J\\u000ab {2}id d-1 {2}age \d.*\n {2}\{\n.*\n {4}"data": "\\u009b\\u202e é"/,
    );
    expect(app.output).toMatch(
      /200 duplicate.*\n.*401 refused {2}missing_signature\n {2}Cause: Only Deskcomm's legacy.*\n.*invalid_signature\n {2}Cause: The body gained a newline/,
    );
    expect(app.output).not.toMatch(/[^\n\P{Cc}]/u);
    app.child.kill("SIGINT");
    expect(await app.exited).toEqual([0, null]);
  });

  test("--json prints a line for each request, a too large one too", async () => {
    const app = await hooklatch.listen(["zazz", "--json"]);
    await post(app.origin, fromZazz({ id: "m" }));
    await post(app.origin, fromZazz({ now: Date.now() - 600_000 }));
    await post(
      app.origin,
      withHeaders(fromZazz({ body: "x".repeat(11 * 2 ** 20) }), {
        "transfer-encoding": "chunked",
        connection: "keep-alive",
      }),
    );
    await expect
      .poll(() => app.output.trim().split("\n").map(JSON.parse))
      .toMatchObject([
        { listening: app.origin },
        {
          outcome: "handled",
          type: "message_received",
          id: "message_received:m",
          ageMs: expect.any(Number),
          event: { messageId: "m" },
        },
        { outcome: "refused", code: "stale_timestamp", causes: [{ cause: "clock_skew" }] },
        { outcome: "refused", code: "body_too_large" },
      ]);
  });

  test("--save keeps exact requests, overwrites none, and send --from replays them", async () => {
    const cwd = scratch({ "kept/0001.http": "earlier" });
    const listener = await hooklatch.listen(["deskcomm", "--save", "kept"], { cwd });
    const sent = withHeaders(fromDeskcomm({ id: "d-1", now: 0, body: '{\r\n"event": "é", "n": 1.0}\n' }), {
      "X-Mine": "yes",
    });
    const { request, answer } = open(listener.origin, sent);
    request.write(sent.body);
    request.end();
    await answer;
    await expect.poll(() => listener.output).toContain("0002.http");
    const file = join(cwd, "kept", "0002.http");
    expect([readFileSync(join(cwd, "kept", "0001.http"), "utf8"), statSync(file).mode & 0o777]).toEqual([
      "earlier",
      0o600,
    ]);
    expect(readFileSync(file, "utf8")).toContain("X-Mine: yes\r\n");

    const app = await start({ secret: (req) => req.get("x-mine") });
    expect((await hooklatch(["send", "deskcomm", app.url, "--from", file], { secret: "yes" })).code).toBe(0);
    expect([app.runs[0].id, Buffer.from(app.runs[0].rawBody).toString()]).toEqual(["d-1", sent.body]);
  });

  test.each(["linear", "deskcommLegacy", "github", "standardWebhooks"])(
    "send --from renews an old %s request",
    async (name) => {
      const { provider, newKeys, request, expected } = senderCalled(name);
      const [keys, cwd] = [newKeys(), scratch()];
      const listener = await hooklatch.listen([name, "--save", "."], { cwd, secret: keys.secret });
      await post(listener.origin, request(keys));
      const app = await start({ provider, secret: keys.secret });
      expect((await hooklatch(["send", name, app.url, "--from", "0001.http"], { cwd, secret: keys.secret })).code).toBe(
        0,
      );
      expect(app.runs).toMatchObject([name === "deskcommLegacy" ? { type: expected.type } : expected]);
    },
  );

  test("a port in use is one line", async () => {
    const { origin } = await listen(silent);
    expect(await hooklatch(["listen", "zazz", "--port", new URL(origin).port])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("in use"),
    });
  });
});

// The verbs of `hooklatch inbox` that read and change events.
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { builtCommand } from "../support/command.js";
import { describeWith, shared } from "../support/needs.js";
import { ROOT } from "../support/programs.js";
import { freePort, startPostgres } from "../support/servers.js";
import { addLeads, appWith, failAll, idsIn, jsonLines, lead, lineOf, moduleOf } from "./inbox-app.js";

const hooklatch = builtCommand();

async function appWithDead(settings, files) {
  const app = await appWith(settings, files);
  await addLeads(app.crm, ["a", "b"], { tenant: "acme" });
  await addLeads(app.crm, ["c"], { tenant: "zeta" });
  await failAll(app.crm);
  return app;
}

test.each([
  [["app.js", "lsit"], "Did you mean list?"],
  [["list", "app.js"], "The module comes first"],
  [["app.js", "discard", "--yes"], "To mean every event, give --since 0."],
  [["app.js", "replay", "--tenant", "", "--yes"], "--tenant is empty"],
  [["app.js", "replay", "--tenant", "--yes"], "--tenant takes a value"],
  [["app.js", "discard", "--state", "dead", "--limit", "1"], "discard does not take --limit"],
  [["app.js", "discard", "--tenant", "a", "--tenant", "b"], "--tenant is given twice"],
  [["app.js", "list", "--text", "a".repeat(1001)], "--text can have at most 1000 characters"],
  [["app.js", "list", "--state", "ded"], "Did you mean dead?"],
  [["app.js", "show", "evt_1"], "For the sender's own id, give --id."],
  [["app.js", "list", "--since", "1h", "--until", "2h"], "must be before --until"],
  [["app.js", "list", "--since", "03/04/2026"], "its day or its month first"],
])("inbox %j is wrong use, told before the module is loaded", async (args, message) => {
  expect(await hooklatch(["inbox", ...args])).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

describe("times", async () => {
  const { readTime, showTime } = await import(join(ROOT, "dist/cli/inbox/times.js"));
  const NOW = Date.parse("2026-11-10T15:00:00Z");
  function inNewYork() {
    vi.stubEnv("TZ", "America/New_York");
    onTestFinished(() => void vi.unstubAllEnvs());
  }

  test.each([
    ["90m", "2026-11-10T13:30Z"],
    ["1h30m", "2026-11-10T13:30Z"],
    ["1.5h", "2026-11-10T13:30Z"],
    ["2 Days ago", "2026-11-08T15:00Z"],
    ["today", "2026-11-10T05:00Z"],
    ["yesterday 23:15", "2026-11-10T04:15Z"],
    ["9:30", "2026-11-10T14:30Z"],
    ["14:30 UTC", "2026-11-10T14:30Z"],
    ["2026-07-01", "2026-07-01T04:00Z"],
    ["2026-07-01T10:00:05.250+05:30", "2026-07-01T04:30:05.250Z"],
    ["1767225600", "2026-01-01T00:00Z"],
    ["1767225600000", "2026-01-01T00:00Z"],
  ])("%s is %s", (typed, meant) => {
    inNewYork();
    expect(readTime("since", typed, NOW)).toBe(Date.parse(meant));
  });

  test.each([
    ["5", "has no unit"],
    ["1M", "minutes or months"],
    ["3.4.2026", "its day or its month first"],
    ["2026-02-30 10:00", "not in the calendar"],
    ["2026-03-01", 'Write "2026-03-01 00:00" or "2026-03-02 00:00"'],
    ["2026-11-01 01:30", '"2026-11-01 01:30:00-04:00" or "2026-11-01 01:30:00-05:00"'],
    ["2026-03-08 02:30", "was skipped"],
    ["23:00", 'Write "yesterday 23:00"'],
    ["1 month", "is not a time"],
  ])("%s is refused", (typed, message) => {
    inNewYork();
    expect(() => readTime("until", typed, NOW)).toThrow(message);
  });

  test("a printed time can be typed", () => {
    inNewYork();
    expect(readTime("until", showTime(NOW), 0)).toBe(NOW);
  });
});

describe("reading", () => {
  test("health is 0 when all is well, and says when the inbox is empty or paused", async () => {
    const app = await appWith();
    await app.crm.pause();
    const stderr = expect.stringMatching(/holds no events at all.*is paused/s);
    expect(await app.command("inbox.js health")).toEqual({ code: 0, stdout: "crm: ok\n", stderr });
  });

  test("health is 1 for a problem, and for one tenant tells only theirs", async () => {
    const app = await appWithDead();
    const stdout = expect.stringMatching(/^crm: 1 problem\n {2}dead, since .*: 3 events are dead/);
    expect(await app.command("inbox.js health")).toMatchObject({ code: 1, stdout });
    const { problems } = JSON.parse((await app.command("inbox.js health --tenant zeta --json")).stdout);
    expect(problems).toMatchObject([{ code: "dead", message: expect.stringContaining("1 event is dead") }]);
  });

  test("health is 1 when the database is down", async () => {
    const app = await appWith({ url: `postgres://postgres@127.0.0.1:${await freePort()}/postgres` });
    expect(await app.command("inbox.js health")).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("database: "),
    });
  });

  test("list filters, puts the newest first, and says when there are more", async () => {
    const app = await appWithDead();
    const { stdout, stderr } = await app.command("inbox.js list --tenant acme --since 1h --limit 1");
    expect(stdout).toMatch(/^REF +RECEIVED .*\n2 .* dead +1 +acme +lead\.created +b +.*The ERP is down\.\n$/);
    expect(stderr).toContain("These are the newest 1.");
  });

  test("show gives the tries and the body with its digits, and needs exactly one event", async () => {
    const app = await appWithDead();
    await app.crm.add('{"event":"lead.created","delivery_id":"big","data":{"n":9007199254740993,"tags":[]}}');
    expect((await app.command("inbox.js show 1")).stdout).toMatch(/History\n.* failed in .*The ERP is down/);
    expect((await app.command("inbox.js show --id big")).stdout).toContain(
      '      "n": 9007199254740993,\n      "tags": []\n',
    );
    expect(await app.command("inbox.js show --state dead")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("3, 2, 1"),
    });
    expect(await app.command("inbox.js show 99")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('no event with ref "99"'),
    });
  });

  test("an event's text stays text everywhere", async () => {
    const odd = "x\u001b[31m\u0007\r\u009b\u007f\u202e\u2066\u2028y";
    const app = await appWith({ options: "about: ({ id }) => ({ subject: id, person: id, summary: id })" });
    await app.crm.add(lead(odd, { [odd]: odd }), { tenant: odd, type: odd });
    await failAll(app.crm, odd);
    await app.crm.add(lead(`${odd}2`));
    const results = [await app.command("inbox.js add --yes", { input: lineOf("a", { provider: odd }) })];
    for (const words of [
      "list",
      "list --json",
      "show 1",
      "show 1 --json",
      "export",
      `health --tenant ${odd}`,
      `replay --id ${odd}`,
    ])
      results.push(await app.command(`inbox.js ${words}`));
    for (const { stdout, stderr } of results) {
      expect(stdout + stderr).toContain("x\\u001b[31m");
      expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}\u2028]/u);
    }
    expect(JSON.parse(results[4].stdout).id).toBe(odd);
  });

  test("a credential is not shown, exported or found, even where an error or a summary has it", async () => {
    const token = "verification-token-123";
    const app = await appWith({ provider: "slack", options: "about: ({ event }) => ({ summary: event.token })" });
    await app.crm.add({ token, type: "event_callback", event_id: "Ev1", event: { type: "message" } });
    await failAll(app.crm, `POST /hooks/${token} failed`);
    await app.crm.add(String(new URLSearchParams({ token, command: "/hi", trigger_id: "t1" })), { id: "t1" });
    for (const words of ["list", "list --json", "show 1", "show 1 --json", "show 2", "export"]) {
      const { stdout } = await app.command(`inbox.js ${words}`);
      expect(stdout).toContain("(hidden)");
      expect(stdout).not.toContain(token);
    }
    expect((await app.command("inbox.js export --text verification")).stdout).toBe("");
  });
});

describe("changing", () => {
  test("with no terminal and no --yes it counts, changes nothing, and says so", async () => {
    const app = await appWithDead();
    const stderr = expect.stringMatching(/2 events to discard with tenant "acme"\.\n.*Nothing has been changed.*--yes/);
    expect(await app.command("inbox.js discard --tenant acme", { input: "y\n" })).toEqual({
      code: 2,
      stdout: "",
      stderr,
    });
    expect(await app.crm.count({ state: "dead" })).toBe(3);
  });

  test("--yes changes what matches", async () => {
    const app = await appWithDead();
    const { stdout } = await app.command("inbox.js discard --tenant acme --yes --json");
    expect(jsonLines(stdout)).toEqual([{ inbox: "crm", counted: 2, changed: 2 }]);
    expect(await idsIn(app.crm, { state: "dead" })).toEqual(["c"]);
  });

  test("a handled event is replayed only by its ref or state, with a warning", async () => {
    const app = await appWith();
    await addLeads(app.crm, ["a"]);
    await app.crm.workOnce(() => {});
    expect((await app.command("inbox.js replay --id a --yes")).stdout).toMatch(
      /nothing to replay.*need their ref or --state/,
    );
    expect((await app.command("inbox.js replay 1 --yes")).stderr).toContain("its effects are repeated");
    expect(await idsIn(app.crm, { state: "waiting" })).toEqual(["a"]);
  });
});

function terminalSuite(settings) {
  test("it asks, and changes only what it has counted", async () => {
    const app = await appWithDead(settings("asks"));
    const terminal = app.terminal("inbox.js replay --state dead");
    await terminal.shows("Replay 3 events? [y/N]");
    await addLeads(app.crm, ["later"]);
    await failAll(app.crm);
    await app.crm.discard({ id: "c" });
    terminal.type("y\n");
    expect(await terminal.code).toBe(0);
    expect(terminal.screen).toContain("Replayed 2 events. The other 1 had changed");
    expect(await idsIn(app.crm, { state: "waiting" })).toEqual(["a", "b"]);
  });

  test("long work shows progress, which stays out of a pipe", async () => {
    const ids = Array.from({ length: 600 }, (_, index) => `lead-${index}`);
    const lines = ids.map((id) => lineOf(id, { body: JSON.stringify(lead(id, { note: "x".repeat(2000) })) }));
    const app = await appWith(settings("progress"), { "many.jsonl": lines.join("\n") });
    const adding = app.terminal("inbox.js add many.jsonl");
    await adding.shows("Add 600 events? [y/N]");
    adding.type("yes\n");
    await adding.shows("Added 600 events.");

    // The reader takes nothing until the test has seen the progress.
    const exporting = app.terminal("inbox.js export | (read -r </dev/tty; cat > out.jsonl)");
    await exporting.shows("\rExporting 600 events: ");
    exporting.type("\n");
    await exporting.code;
    expect(exporting.screen).toContain("\r\u001b[KExported 600 events.");
    expect(jsonLines((await app.shell("cat out.jsonl")).stdout).map(({ id }) => id)).toEqual(ids);
    const piped = await app.shell("hooklatch inbox inbox.js export | (sleep 1; cat > /dev/null)");
    expect(piped.stderr).toBe("Exported 600 events.\n");
  });
}

describe.runIf(process.platform === "linux")("in a terminal", () => {
  describe("on SQLite", () => terminalSuite(() => ({})));

  describeWith("postgres")("on Postgres", () => {
    const server = shared(startPostgres);
    terminalSuite((table) => ({ url: server.url, options: `table: "${table}"` }));
  });

  test.each([
    ["Enter", "\n", 1],
    ["Ctrl-D", "\u0004", 1],
    ["Ctrl-C", "\u0003", 130],
  ])("%s changes nothing, although the app handles signals", async (_key, keys, code) => {
    const app = await appWithDead({}, { "app.js": `${moduleOf()} process.on("SIGINT", () => {});` });
    const terminal = app.terminal("app.js discard --since 0");
    await terminal.shows("Discard 3 events? [y/N]");
    terminal.type(keys);
    expect(await terminal.code).toBe(code);
    expect(await app.crm.count({ state: "dead" })).toBe(3);
  });
});

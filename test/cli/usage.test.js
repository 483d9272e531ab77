import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { TARGETS } from "../support/apps.js";
import { BIN, builtCommand } from "../support/command.js";
import { ROOT, run } from "../support/programs.js";
import { SECRET } from "../support/senders.js";

const hooklatch = builtCommand();
const { start } = TARGETS[1];

describe("usage", () => {
  const URL = "http://127.0.0.1:9/";
  test.each([
    [["sned"], 'There is no command "sned". Did you mean send?'],
    [["constructor"], "Choose from send"],
    [["send", "deskcom", URL], "Did you mean deskcomm?"],
    [["send", "lemon", URL], "Did you mean lemonSqueezy?"],
    [["send", "\u001b[31m", URL], "\\u001b[31m"],
    [["send", "zazz"], "Usage: hooklatch send <provider> <url>"],
    [["send", "zazz", "localhost:3000"], "not a URL"],
    [["send", "deskcomm", URL, "--type", "lead.craeted"], "Did you mean lead.created?"],
    [["send", "zazz", URL, "--retyr"], "Did you mean --retry?"],
    [["send", "zazz", URL, "--type", "--retry"], "--type takes a value"],
    [["send", "zazz", URL, "--copies", "0"], "from 1 to 1000"],
    [["send", "zazz", URL, "--curl", "--retry"], "do not go together"],
    [["send", "zazz", URL, "--secret", "hunter2"], "HOOKLATCH_SECRET"],
    [["send", "zazz", URL, "--file", "absent.json"], "Cannot read absent.json: there is no such file."],
    [["send", "zazz", URL, "--secret-file", "."], "it is a folder"],
    [["send", "zazz", URL, "--option", "a=b"], "takes no --option"],
    [["send", "twilio", URL, "--option", "uri=b"], 'no option "uri". Did you mean url?'],
    [["send", "discord", URL], "private key"],
    [["explain", "zazz", "absent.http"], "no such file"],
  ])("%j is wrong use, told in one line", async (args, message) => {
    const { code, stdout, stderr } = await hooklatch(args);
    expect([code, stdout, stderr.split("\n").length]).toEqual([2, "", 2]);
    expect(stderr).toContain(message);
  });

  test.each(["", "hunter2\n"])("the secret %j is wrong use, and is not shown", async (secret) => {
    const { code, stderr } = await hooklatch(["listen", "zazz"], { secret });
    expect([code, /secret/.test(stderr), stderr.includes("hunter2")]).toEqual([2, true, false]);
  });

  test("--help has examples, and --version is the package's", async () => {
    for (const args of [[], ["send"], ["listen"], ["explain"], ["check"], ["inbox"]]) {
      expect(await hooklatch([...args, "--help"], { secret: "" })).toMatchObject({
        code: 0,
        stdout: expect.stringMatching(/Examples\n.*hooklatch/is),
      });
    }
    expect((await hooklatch([])).code).toBe(2);
    expect((await hooklatch(["--version"])).stdout).toBe(
      `${JSON.parse(readFileSync(join(ROOT, "package.json"))).version}\n`,
    );
  });

  test.runIf(process.platform === "linux")("colour comes only on a terminal, and not with NO_COLOR", async () => {
    const line = `${BIN} send deskcomm ${(await start()).url}`;
    const coloured = async (program, args, NO_COLOR) =>
      (await run(program, args, { env: { HOOKLATCH_SECRET: SECRET, TERM: "xterm", NO_COLOR } })).stdout.includes(
        "\u001b[32m200",
      );
    const terminal = ["script", ["-qc", line, "/dev/null"]];
    expect([
      await coloured(...terminal, ""),
      await coloured(...terminal, "1"),
      await coloured("sh", ["-c", line], ""),
    ]).toEqual([true, false, false]);
  });
});

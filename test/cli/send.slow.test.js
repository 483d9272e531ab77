// The senders' own retry schedules and timeouts, in real time.
import { zazz } from "hooklatch/providers";
import { expect, test } from "vitest";
import { TARGETS } from "../support/apps.js";
import { builtCommand } from "../support/command.js";
import { silent } from "../support/control.js";
import { listen } from "../support/http.js";

const hooklatch = builtCommand();
const { start } = TARGETS[1];

test("--retry keeps Deskcomm's schedule, and signs each attempt anew", async () => {
  const times = [];
  const app = await start({}, () => (times.push(performance.now()) < 3 ? 422 : 200));
  const { code, stdout } = await hooklatch(["send", "deskcomm", app.url, "--retry"]);
  expect(stdout).toMatch(/^attempt 1 {2}422.*next in 1 s\)\nattempt 2 {2}422.*next in 5 s\)\nattempt 3 {2}200.*\n$/);
  expect([code, times[1] - times[0] > 990, times[2] - times[1] > 4990]).toEqual([0, true, true]);
  expect(app.runs.map(({ attempt, id }) => [attempt, id])).toEqual(
    [1, 2, 3].map((attempt) => [attempt, app.runs[0].id]),
  );
  expect(app.runs[2].signedAt).toBeGreaterThan(app.runs[0].signedAt);
});

test("--retry stops at a 4xx for Zazz, and an answer is late at the sender's own timeout", async () => {
  const app = await start({ provider: zazz() }, (_delivery, run) => (run === 1 ? 429 : 422));
  const zazzRun = await hooklatch(["send", "zazz", app.url, "--retry"]);
  expect(zazzRun).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/429.*next in 2 s\)\n.*422.*does not retry/),
  });
  const { origin } = await listen(silent);
  expect(await hooklatch(["send", "sentry", origin])).toMatchObject({
    code: 1,
    stdout: "The receiver did not answer within the sender's timeout of 1 s.\n",
  });
});

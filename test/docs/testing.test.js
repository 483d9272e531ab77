// What the docs tell users about their own tests.
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { webhook } from "hooklatch/fetch";
import { sqliteInbox } from "hooklatch/inbox";
import { testJob } from "hooklatch/inbox/testing";
import { deskcomm } from "hooklatch/providers";
import { sample, sign } from "hooklatch/testing";
import { expect, test } from "vitest";
import { ROOT, run, STRICT, scratch, TSC } from "../support/programs.js";
import { fakeTimersTest } from "./fake-timers.js";

const provider = deskcomm();
const newInbox = () => sqliteInbox(new DatabaseSync(":memory:"), { name: "crm", provider });

test("workOnce works under Vitest's fake timers, with the docs' setting", async () => {
  const files = { "user.spec.js": fakeTimersTest("vi"), "vitest.config.js": "export default {};" };
  const cwd = scratch(files, import.meta.dirname);
  const { code, stdout, stderr } = await run(
    join(ROOT, "test/node_modules/.bin/vitest"),
    ["run", "--globals", "--testTimeout=60000"],
    { cwd },
  );
  expect(code, stdout + stderr).toBe(0);
});

test("what sign gives for a job's bytes is a whole request", async () => {
  const inbox = newInbox();
  const signed = await sign({ provider, secret: "s", body: testJob(inbox, sample(provider)).rawBody });
  const response = await webhook({ inbox, secret: "s" })(new Request("http://127.0.0.1/", signed));
  expect(await response.json()).toEqual({ status: "stored" });
});

test("the DOM's types of fetch take what sign gives", async () => {
  const code = `
    import type { InboxJob } from "hooklatch/inbox";
    import { deskcomm } from "hooklatch/providers";
    import { sign } from "hooklatch/testing";
    declare const job: InboxJob;
    const signed = await sign({ provider: deskcomm(), secret: "s", body: job.rawBody });
    await fetch("/", signed);
    await fetch("/", { method: "POST", ...signed });`;
  const args = [...STRICT, "--skipLibCheck", "--lib", "es2023,dom", "user.mts"];
  const { stdout } = await run(TSC, args, { cwd: scratch({ "user.mts": code }, import.meta.dirname) });
  expect(stdout).toBe("");
});

test("testJob says that it takes the event, and not a path", () => {
  expect(() => testJob(newInbox(), "./lead.json")).toThrow("it is not JSON. Give the event itself");
});

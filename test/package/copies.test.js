// Two copies of the package in one process, each bundled and minified, as Next.js makes them.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { THIS_COPY } from "../../packages/core/src/util/copies.ts";
import { captureLog, gate } from "../support/control.js";
import { ROOT, run } from "../support/programs.js";
import { fromDeskcomm, SECRET } from "../support/senders.js";
import { commitNow, inSqliteTransaction } from "../support/sqlite-transaction.js";

const ENTRIES = ["", "/fetch", "/inbox", "/providers", "/stores", "/testing", "/dashboard/hono"];
const { outputFiles } = await build({
  stdin: {
    contents: ENTRIES.map((entry) => `export * from "hooklatch${entry}";`).join(""),
    resolveDir: import.meta.dirname,
  },
  ...{ bundle: true, minify: true, platform: "node", format: "cjs", write: false },
});

function loadCopy(edit = (code) => code) {
  const module = {};
  new Function("module", "require", edit(outputFiles[0].text))(module, process.getBuiltinModule);
  return module.exports;
}
const [one, other] = [loadCopy(), loadCopy()];
const requestOf = ({ headers, body }) => new Request("http://app.test/", { method: "POST", headers, body });

test("an inbox of one copy works with the other's endpoint, provider, worker, errors and page", async () => {
  const db = new DatabaseSync(":memory:");
  const [inbox, twin] = [one, other].map((copy) => copy.sqliteInbox(db, { name: "crm", provider: other.deskcomm() }));
  await inbox.migrate();
  const ERRORS = { never: new one.NonRetryableError("never"), later: new one.RetryAfterError("later", 3_600_000) };
  const [outcomes, done] = [{}, gate()];
  const worker = twin.work(
    (job) => (ERRORS[job.id] ? Promise.reject(ERRORS[job.id]) : commitNow(db, () => inbox.completeIn(db, job))),
    {
      pollMs: 600_000,
      onOutcome: ({ id, outcome }) =>
        Object.keys(Object.assign(outcomes, { [id]: outcome })).length === 3 && done.open(),
    },
  );
  onTestFinished(() => worker.stop());
  const hook = other.webhook({ inbox, secret: SECRET });
  for (const id of ["fine", "never", "later"]) expect((await hook(requestOf(fromDeskcomm({ id })))).status).toBe(200);
  await done.opened;
  expect(outcomes).toEqual({ fine: "handled", never: "dead", later: "failed" });
  expect((await inbox.stats()).nextDueAt).toBeGreaterThan(Date.now() + 3_000_000);
  expect(() => other.dashboard({ inboxes: [inbox], authorize: () => "read" })).not.toThrow();
});

test("a provider's refusal, a sample and a store's completeIn cross between copies", async () => {
  captureLog();
  const db = new DatabaseSync(":memory:");
  const store = other.sqliteStore(db);
  await store.migrate();
  const rollBack = (delivery) =>
    inSqliteTransaction(db, () => store.completeIn(db, delivery) ?? Promise.reject()).catch(() => {});
  const hook = one.webhook({ provider: other.deskcomm(), secret: SECRET, store, name: "crm" }, rollBack);
  const statusOf = async (sent) => (await hook(requestOf(sent))).status;
  expect([await statusOf(fromDeskcomm({ body: "{" })), await statusOf(fromDeskcomm())]).toEqual([400, 500]);
  const { headers } = await one.sign({
    provider: one.github(),
    secret: "key",
    body: other.sample(other.github(), "issues"),
  });
  expect(headers["x-github-event"]).toBe("issues");
});

test("instanceof knows the other copy's errors, and still tells subclasses apart", () => {
  class Own extends one.NonRetryableError {}
  const made = [new other.WebhookError("in_flight", ""), new other.NonRetryableError(), new Own(), new Error(), null];
  const matches = (type) => made.map((error) => Number(error instanceof type)).join("");
  expect([one.WebhookError, other.NonRetryableError, Own, one.RetryAfterError].map(matches)).toEqual([
    "10000",
    "01100",
    "00100",
    "00000",
  ]);
});

test("two versions work together, or the error says which two met", () => {
  const stamp = `version:"${THIS_COPY.version}",protocol:${THIS_COPY.protocol}`;
  const copyOf = (protocol) => loadCopy((code) => code.replace(stamp, `version:"9.0.0",protocol:${protocol}`));
  const inboxOf = (copy) => copy.sqliteInbox(new DatabaseSync(":memory:"), { name: "crm", provider: copy.deskcomm() });
  const [fitting, changed] = [copyOf(THIS_COPY.protocol), copyOf(THIS_COPY.protocol + 1)];
  const uses = (copy) => [
    () => one.webhook({ inbox: inboxOf(copy), secret: SECRET }),
    () => one.webhook({ provider: copy.deskcomm(), secret: SECRET, store: false }, () => {}),
    () => one.dashboard({ inboxes: [inboxOf(copy)], authorize: () => false }),
  ];
  for (const use of uses(fitting)) expect(use).not.toThrow();
  for (const use of uses(changed))
    expect(use).toThrow(`from hooklatch 9.0.0, and was given to hooklatch ${THIS_COPY.version}`);
});

test("a copy knows the package's version", () => {
  expect(THIS_COPY.version).toBe(JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version);
});

test.each(["express", "fastify", "hono", "fetch", "inbox", "cloudflare", "dashboard/hono"])(
  "on plain Node, hooklatch/%s loads no simulator",
  async (entry) => {
    const hook = "export const load = (url, context, next) => (process._rawDebug(url), next(url, context));";
    const script = `import { register } from "node:module";
    register(${JSON.stringify(`data:text/javascript,${hook}`)});
    await import("hooklatch/${entry}");`;
    const { stderr } = await run("node", ["--input-type=module", "-e", script], { cwd: import.meta.dirname });
    expect(stderr).toContain("/dist/core/");
    expect(stderr).not.toMatch(/simulator|\/testing\/|\/providers\//);
  },
);

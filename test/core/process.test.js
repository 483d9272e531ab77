// What only a process of its own can show: when its event loop empties, and what it keeps in memory.
import { expect, test } from "vitest";
import { mustRun } from "../support/programs.js";

const PRELUDE = `
  import { webhook } from "hooklatch/fetch";
  import { deskcomm } from "hooklatch/providers";
  import { memoryStore, sqliteStore } from "hooklatch/stores";
  import { sign } from "hooklatch/testing";
  const options = { provider: deskcomm(), secret: "key", name: "crm", store: memoryStore(), onOutcome() {} };
  async function request(id, data = {}) {
    const signed = await sign({ provider: deskcomm(), secret: "key", id, body: { event: "lead.created", data } });
    return new Request("http://app.test/", { method: "POST", ...signed });
  }`;
const printed = async (script) =>
  (
    await mustRun("node", ["--expose-gc", "--input-type=module", "-e", PRELUDE + script], { cwd: import.meta.dirname })
  ).trim();

test.each([
  ["refuses", 'Promise.reject(new Error("ECONNREFUSED"))'],
  ["is silent", "new Promise(() => {})"],
])("with no socket open and a store that %s, the answer is still 503", async (_how, claim) => {
  const script = `
    const hook = webhook({ ...options, waitMs: 200, store: { ...memoryStore(), claim: () => ${claim} } }, () => {});
    hook(await request("a")).then((response) => console.log(response.status));`;
  expect(await printed(script)).toBe("503");
});

test("a handler that never ends does not keep the process alive", async () => {
  const script = `
    webhook({ ...options, maxHandlerMs: 1e9 }, () => new Promise(() => console.log("running")))(await request("a"));`;
  expect(await printed(script)).toBe("running");
});

test("requests that were answered while the store was frozen are freed", async () => {
  const script = `
    const frozen = [];
    const claim = () => new Promise((resolve) => frozen.push(resolve));
    const { createReceiver } = await import("hooklatch/internal/adapters");
    const receiver = createReceiver({ ...options, waitMs: 50, store: { ...memoryStore(), claim } });
    async function send(id) {
      const { headers, body } = await sign({ provider: deskcomm(), secret: "key", id, body: { event: "x", a: "x".repeat(1e5) } });
      const context = { body: Buffer.from(body) };
      const incoming = { method: "POST", header: (name) => headers[name], readBody: () => context.body };
      return (await receiver.receive(incoming, context)).answer.status;
    }
    const wave = (name) => Promise.all(Array.from({ length: 200 }, (_, n) => send(name + n)));
    async function used() {
      for (const _ of [1, 2, 3]) await new Promise((resolve) => setTimeout(resolve, 20)).then(() => gc());
      return process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
    }
    await send("warm");
    const before = await used();
    const statuses = [...(await wave("a")), ...(await wave("b"))];
    const each = ((await used()) - before) / 400;
    console.log(JSON.stringify({ each, statuses: [...new Set(statuses)], calls: frozen.length }));`;
  const { each, ...rest } = JSON.parse(await printed(script));
  expect(rest).toEqual({ statuses: [503], calls: 401 });
  expect(each).toBeLessThan(15_000);
});

test("drain() waits for an outcome that a locked SQLite has put off", async () => {
  const script = `
    import { mkdtempSync, rmSync } from "node:fs";
    import { tmpdir } from "node:os";
    import { DatabaseSync } from "@photostructure/sqlite";
    const folder = mkdtempSync(tmpdir() + "/locked-");
    const [db, other] = [new DatabaseSync(folder + "/ids.db"), new DatabaseSync(folder + "/ids.db")];
    db.exec("PRAGMA journal_mode = WAL; PRAGMA busy_timeout = 0");
    const store = sqliteStore(db);
    await store.migrate();
    const hook = webhook({ ...options, store }, () => void other.exec("BEGIN EXCLUSIVE"));
    const { status } = await hook(await request("a"));
    setTimeout(() => other.exec("COMMIT"), 300).unref();
    await hook.drain();
    console.log(status, await sqliteStore(other).claim("crm::a", "resend", 1000));
    rmSync(folder, { recursive: true });`;
  expect(await printed(script)).toBe("200 done");
});

// What the page says of a worker that runs in another process.
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { describeWith, shared } from "../support/needs.js";
import { startPostgres } from "../support/servers.js";
import { firstLine, onPostgres, onSqlite, startSite } from "./site.js";

const MINUTE = 60_000;

function startWorker(site, options) {
  const child = fork(
    join(import.meta.dirname, "worker-process.js"),
    [site.place, options].map((one) => JSON.stringify(one)),
    { execArgv: [] },
  );
  const exited = once(child, "exit");
  const kill = () => {
    child.kill("SIGKILL");
    return exited;
  };
  onTestFinished(kill);
  return { kill };
}

function inFile() {
  const folder = mkdtempSync(join(tmpdir(), "hooklatch-page-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return onSqlite(join(folder, "inbox.db"));
}

async function screensWith(site, ref, sentence) {
  const views = ["overview", "events", `event&ref=${ref}`, `subject&ref=${ref}`, `result&refs=${ref}`, "search&q=l-1"];
  const texts = await Promise.all(views.map(async (view) => (await site.get(`?view=${view}`)).text));
  return views.filter((_, index) => texts[index].includes(sentence)).map((view) => view.replace(/&.*/, ""));
}
const EVERY_SCREEN = ["overview", "events", "event", "subject", "result", "search"];

function declare(start) {
  test("every screen of a waiting event tells of slots that all hang, and then of the worker's death", async () => {
    const site = await start();
    const running = await site.send({ lead: "l-1" });
    const ref = await site.send({ lead: "l-1" });
    await site.fill(20, () => ({}));
    const worker = startWorker(site, { hangs: true, concurrency: 2, leaseMs: 600_000 });
    await expect.poll(async () => (await site.crm.stats()).running).toBe(2);
    expect(await screensWith(site, ref, "seem to hang")).toEqual([]);

    await site.pass(3 * MINUTE);
    expect(await firstLine(site)).toEqual({
      isRed: true,
      text: expect.stringContaining("None has ended for 3 minutes"),
    });
    expect(await screensWith(site, ref, "The handlers seem to hang")).toEqual(EVERY_SCREEN);
    expect((await site.get(`?view=subject&ref=${running}`)).text).toContain("Running since: 3 minutes ago");

    await worker.kill();
    await site.sql("UPDATE @lanes SET due_at = due_at - 700000");
    expect(await screensWith(site, ref, "No worker is taking events.")).toEqual(EVERY_SCREEN);
  });

  test("a first try that hangs is told of behind it, although other slots are free", async () => {
    const site = await start();
    await site.send({ lead: "l-1" });
    const ref = await site.send({ lead: "l-1" });
    startWorker(site, { hangs: true, leaseMs: 600_000 });
    await expect.poll(async () => (await site.crm.stats()).running).toBe(1);
    await site.pass(20 * MINUTE);
    expect(await screensWith(site, ref, "An event has been waiting for 20 minutes.")).toEqual(EVERY_SCREEN);
  });

  test("a resume raises no alarm before the worker has looked again", async () => {
    const site = await start();
    const first = await site.send();
    startWorker(site, { pollMs: 60_000 });
    await expect.poll(() => site.stateOf(first)).toBe("handled");
    await site.post("?view=pause&inbox=crm");
    await site.send();
    await site.pass(60 * MINUTE - 1000);
    expect(await firstLine(site)).toEqual({ isRed: false, text: "Nothing needs you. It is paused." });
    await site.post("?view=resume&inbox=crm");
    expect(await firstLine(site)).toEqual({ isRed: false, text: "Nothing needs you." });
  });
}

describe("on SQLite", () => declare(() => startSite(inFile())));
describeWith("postgres")("on Postgres", () => {
  const server = shared(startPostgres);
  declare(() => startSite(onPostgres(server.url)));
});

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { describeWith, shared } from "../support/needs.js";
import { startPostgres } from "../support/servers.js";
import { onPostgres, onSqlite, startSite } from "./site.js";

const BODY_BYTES = 10_000_000;

async function listLargeBodies(site, largeBody) {
  for (let count = 0; count < 49; count++) await site.send({ lead: "l-1" });
  const ref = await site.send({ lead: "l-1" });
  await site.work();
  const timeOf = async (view) => {
    const startedAt = performance.now();
    const { text } = await site.get(`?view=${view}`);
    return { text, ms: performance.now() - startedAt };
  };
  const views = ["events", `subject&ref=${ref}`, "result&refs=1*50"];
  for (const view of views) await timeOf(view);
  await site.sql(`UPDATE @events SET body = ${largeBody}`);
  const oneDownload = await timeOf(`body&ref=${ref}`);

  for (const view of views) {
    const before = process.memoryUsage();
    const runs = [await timeOf(view), await timeOf(view), await timeOf(view)];
    const after = process.memoryUsage();
    expect(runs[0].text.match(/Too large to sum up here \(10 MB\)/g), view).toHaveLength(50);
    expect(after.arrayBuffers - before.arrayBuffers, view).toBeLessThan(BODY_BYTES);
    expect(after.rss - before.rss, view).toBeLessThan(4 * BODY_BYTES);
    expect(Math.min(...runs.map(({ ms }) => ms)), view).toBeLessThan(oneDownload.ms);
  }
}

const NAME = "a list of 50 bodies of 10 MB takes little memory, and less time than one of them takes to download";

describe("on SQLite", () => {
  test(NAME, async () => {
    const folder = mkdtempSync(join(tmpdir(), "hooklatch-page-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    await listLargeBodies(await startSite(onSqlite(join(folder, "inbox.db"))), `zeroblob(${BODY_BYTES})`);
  });
});

describeWith("postgres")("on Postgres", () => {
  const server = shared(startPostgres);
  test(NAME, async () =>
    listLargeBodies(await startSite(onPostgres(server.url)), `convert_to(repeat('x', ${BODY_BYTES}), 'UTF8')`),
  );
});

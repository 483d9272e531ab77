import { join } from "node:path";
import { expect, test } from "vitest";
import { describeWith, shared } from "../support/needs.js";
import { mustRun, scratch } from "../support/programs.js";
import { startPostgres } from "../support/servers.js";

describeWith("postgres")("inboxes with an empty spool", () => {
  const server = shared(startPostgres);

  test("are collected once they have been dropped, although their pool and their file stay open", async () => {
    const args = [
      "--expose-gc",
      join(import.meta.dirname, "dropped-inboxes.js"),
      server.url,
      join(scratch(), "spool.db"),
    ];
    const stdout = await mustRun(process.execPath, [...args, "1500"]);
    expect(stdout.trim()).toBe("0");
  });
});

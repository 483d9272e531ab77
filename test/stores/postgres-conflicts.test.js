import { postgresStore } from "hooklatch/stores";
import { expect, test, vi } from "vitest";
import { queryPool } from "../../packages/core/src/stores/postgres-client.ts";
import { SPOOL_AFTER_MS } from "../../packages/core/src/util/limits.ts";
import { connectPostgres } from "../support/clients.js";
import { fakeTimers } from "../support/control.js";
import { describeWith, shared } from "../support/needs.js";
import { startPostgres } from "../support/servers.js";

const conflict = Object.assign(new Error("could not serialize access"), { code: "40001" });

test("the first retries do not wait, and the last fails before a spool would take the database for silent", async () => {
  fakeTimers();
  const [query, failed] = [vi.fn().mockRejectedValue(conflict), vi.fn()];
  queryPool({ query }, "SELECT 1").catch(failed);
  await vi.advanceTimersByTimeAsync(0);
  expect(query).toHaveBeenCalledTimes(11);
  await vi.advanceTimersByTimeAsync(SPOOL_AFTER_MS * 0.75);
  expect(failed).toHaveBeenCalledWith(expect.objectContaining({ code: "40001" }));
});

describeWith("postgres")("a statement that meets a serialization failure", () => {
  const server = shared(startPostgres);

  /** While a rival is in the middle of its commit, Postgres refuses each new try for the same conflict. */
  async function storeWithRival(onTestFinished) {
    const pool = connectPostgres(server.url);
    onTestFinished(() => pool.end());
    const rival = { isCommitting: false };
    const store = postgresStore({
      query: (...call) => (rival.isCommitting ? Promise.reject(conflict) : pool.query(...call)),
    });
    await store.migrate();
    await store.claim("first", "token", 1000);
    rival.isCommitting = true;
    return { store, rival };
  }

  test("outlasts a rival whose commit takes a while", async ({ onTestFinished }) => {
    const { store, rival } = await storeWithRival(onTestFinished);
    setTimeout(() => (rival.isCommitting = false), 100);
    expect(await store.claim("second", "token", 1000)).toBe("claimed");
  });

  test("fails in the end if the conflicts never stop", async ({ onTestFinished }) => {
    const { store } = await storeWithRival(onTestFinished);
    await expect(store.claim("third", "token", 1000)).rejects.toThrow("could not serialize");
  });
});

// `tenants()` where it takes itself to be on Cloudflare Workers, which may cancel a request together with the load that it began.
import { expect, test, vi } from "vitest";
import { captureLog, fakeTimers, silent } from "../support/control.js";
import { listedEndpoint, pass } from "../support/tenants.js";

vi.hoisted(() => vi.resetModules().stubGlobal("navigator", { userAgent: "Cloudflare-Workers" }));
// This file has its modules by now, and later files must not get them.
vi.resetModules();

test("a request outlives another's load that was cancelled with all its timers", async () => {
  fakeTimers();
  captureLog();
  const { source, start, send } = listedEndpoint([]);
  source.load = silent;
  void start("acme", "secret");
  await pass(0);
  await pass(100);
  vi.clearAllTimers();
  source.load = () => [{ id: "acme", secret: "secret" }];
  expect((await send("acme", "secret")).status).toBe(200);
  expect(source.loads).toHaveLength(2);
});

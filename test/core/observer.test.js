import { AsyncLocalStorage } from "node:async_hooks";
import { defineObserver } from "hooklatch/internal/inbox";
import { describe, expect, test } from "vitest";
import { TARGETS } from "../support/apps.js";
import { captureLog } from "../support/control.js";
import { HANDLED } from "../support/http.js";
import { fromDeskcomm } from "../support/senders.js";

describe.each(TARGETS)("$title", ({ start }) => {
  test("the observer sees each request start and end, and the handler runs inside it", async () => {
    const [seen, scope] = [[], new AsyncLocalStorage()];
    const observer = defineObserver({
      startRequest: ({ endpoint }) => ({
        aroundHandler: (delivery, handler) => scope.run(delivery.id, handler),
        end: ({ outcome }) => seen.push(`${endpoint} ${outcome}`),
      }),
    });
    const app = await start({ observer }, async () => {
      await new Promise(setImmediate);
      seen.push(`inside ${scope.getStore()}`);
    });
    const sent = fromDeskcomm({ id: "a" });
    for (const request of [sent, sent, fromDeskcomm({ secret: "x" })]) await app.send(request);
    expect(seen).toEqual(["inside a", "deskcomm handled", "deskcomm duplicate", "deskcomm refused"]);
  });

  test("an observer whose hook rejects is logged, and changes nothing", async () => {
    const log = captureLog();
    const startRequest = () => Promise.reject(new Error("no exporter"));
    const app = await start({ observer: defineObserver({ startRequest }) });
    expect(await app.send(fromDeskcomm())).toMatchObject(HANDLED);
    expect(log).toEqual([expect.stringContaining("The observer threw: no exporter.")]);
  });

  test("an observer that throws is logged, and changes nothing", async () => {
    const log = captureLog();
    const startRequest = () => {
      throw new Error("no exporter");
    };
    const app = await start({ observer: defineObserver({ startRequest }) });
    expect(await app.send(fromDeskcomm())).toMatchObject(HANDLED);
    expect(log).toEqual([expect.stringContaining("The observer threw: no exporter.")]);
  });
});

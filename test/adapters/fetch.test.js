import { webhook } from "hooklatch/fetch";
import { expect, test, vi } from "vitest";
import { recording } from "../support/apps.js";
import { captureLog } from "../support/control.js";
import { fromDeskcomm } from "../support/senders.js";

const request = ({ headers, body } = fromDeskcomm()) =>
  new Request("http://localhost/", { method: "POST", headers, body });

test.each([undefined, "text", null, { id: 1, status: 500 }, { status: "failed" }, { status: 201 }])(
  "a handler that returns %o, which is no Response, has answered 200",
  async (value) => {
    const handler = vi.fn(async () => value);
    const sent = request();
    expect((await webhook(recording().options, handler)(sent)).status).toBe(200);
    expect(handler.mock.calls).toEqual([[expect.objectContaining({ type: "lead.created" }), sent]]);
  },
);

test.each([new Error("no disk"), { status: 500 }, { statusCode: 503, body: "no" }])(
  "a handler that returns %o has failed",
  async (value) => {
    const { options, outcomes } = recording();
    expect((await webhook(options, () => value)(request())).status).toBe(500);
    expect(outcomes).toMatchObject([{ outcome: "failed", error: expect.any(Error) }]);
  },
);

test("a throw is a 500 that tells the sender nothing, and is logged", async () => {
  const log = captureLog();
  const hook = webhook(recording({ onOutcome: undefined }).options, () => Promise.reject(new Error("no disk")));
  const response = await hook(request());
  expect([response.status, await response.text()]).toEqual([500, '{"status":"failed"}']);
  expect(log).toEqual([expect.stringContaining("no disk")]);
});

test("a body that was read first is named", async () => {
  const sent = request();
  await sent.text();
  expect(await (await webhook(recording().options, () => {})(sent)).json()).toEqual({ error: "body_already_consumed" });
});

test("it needs a handler", () => {
  expect(() => webhook(recording().options)).toThrow('"handler"');
});

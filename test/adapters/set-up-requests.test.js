// Handshakes, pings and the statuses that mean "try again", over HTTP.
import { createHmac } from "node:crypto";
import { hmacProvider } from "hooklatch/providers";
import { sign } from "hooklatch/testing";
import { describe, expect, test, vi } from "vitest";
import { TARGETS } from "../support/apps.js";
import { down, watchedStore } from "../support/control.js";
import { HANDLED, post, refusal } from "../support/http.js";
import { NOW, senderCalled } from "../support/other-senders.js";

const EMPTY = { status: 200, text: "" };
const UNSIGNED = refusal(401, "missing_signature");

describe.each(TARGETS)("$title", ({ start, hasApp }) => {
  async function serve(title, options, ...rest) {
    const { provider, newKeys, request } = senderCalled(title);
    const keys = newKeys();
    const app = await start({ provider, secret: keys.secret, now: () => NOW, ...options }, ...rest);
    const send = (sent) => post(app.url + new URL(sent.url ?? app.url).search, sent);
    return {
      ...app,
      ...keys,
      send,
      make: (body) => request(keys, body && { body }),
      forged: (body) => request(newKeys(), { body }),
    };
  }

  test("Zoom's validation is answered with the key that signed it, and signs nothing for a forger", async () => {
    const { secret: older } = senderCalled("zoom").newKeys();
    const app = await serve("zoom", { secret: [older, "newer"] });
    const validation = (plainToken) => JSON.stringify({ event: "endpoint.url_validation", payload: { plainToken } });
    const genuine = (token) => senderCalled("zoom").request({ key: "newer" }, { body: validation(token) });
    const encryptedToken = createHmac("sha256", "newer").update("abc").digest("hex");
    expect(JSON.parse((await app.send(genuine("abc"))).text)).toEqual({ plainToken: "abc", encryptedToken });
    expect(await app.send(app.forged(validation("abc")))).toMatchObject(refusal(401, "invalid_signature"));
    expect(await app.send({ body: validation("abc") })).toMatchObject(UNSIGNED);
    expect(await app.send(genuine(`v0:${NOW / 1000}:{}`))).toMatchObject(refusal(400, "invalid_payload"));
    expect(app.runs).toEqual([]);
  });

  test("Twitch's challenge", async () => {
    const app = await serve("twitch");
    const body = '{"challenge":"<b>7","subscription":{"type":"channel.follow"}}';
    const answer = { status: 200, text: "<b>7", headers: { "content-type": "text/plain" } };
    expect(await app.send(app.make(body))).toMatchObject(answer);
    expect([(await app.send(app.forged(body))).status, app.runs]).toEqual([401, []]);
  });

  test("WooCommerce's ping", async () => {
    const app = await serve("woocommerce");
    const headers = { "content-type": "application/x-www-form-urlencoded" };
    expect(await app.send({ headers, body: "webhook_id=12" })).toMatchObject(EMPTY);
    expect(await app.send({ headers, body: "webhook_id=12&a=1" })).toMatchObject(UNSIGNED);
    expect(app.runs).toEqual([]);
  });

  test("Woovi's test does not pass for a paid charge", async () => {
    const app = await serve("woovi");
    const body = '{"data_criacao":"2026-01-01T00:00:00.000Z","event":"OPENPIX:CHARGE_COMPLETED"}';
    expect([await app.send(app.make(body)), app.runs]).toMatchObject([EMPTY, []]);
    expect(await app.send(app.make(body.replace("{", '{"charge":{},')))).toMatchObject(HANDLED);
  });

  test("Notion's token reaches neither the handler nor a message", async () => {
    const app = await serve("notion");
    expect(await app.send(app.make('{"verification_token":"hunter2"}'))).toMatchObject(UNSIGNED);
    expect([app.runs, app.outcomes[0].error.message]).toEqual([[], expect.stringContaining("temporary route")]);
    expect(app.outcomes[0].error.message).not.toContain("hunter2");
  });

  test("AbacatePay's secret is in no line of the default log", async () => {
    const spies = ["log", "info", "warn", "error"].map((level) =>
      vi.spyOn(console, level).mockImplementation(() => {}),
    );
    const app = await serve("abacatePay", { onOutcome: undefined }, () => 500);
    const sent = app.make();
    for (const one of [sent, { ...sent, url: `${sent.url}x` }, { ...sent, body: "{" }]) await app.send(one);
    const logged = JSON.stringify(spies.flatMap((spy) => spy.mock.calls));
    for (const spy of spies) spy.mockRestore();
    expect([logged.includes("invalid_signature"), logged.includes(app.secret)]).toEqual([true, false]);
  });

  test("iFood gets 202, also for a copy", async () => {
    const app = await serve("ifood");
    expect([await app.send(app.make()), await app.send(app.make())]).toMatchObject([{ status: 202 }, { status: 202 }]);
  });

  test.each([
    ["chatwoot", 503, 500],
    ["evolutionApi", 422, 503],
    ["woovi", 400, 503],
    ["zoom", 429, 503],
  ])(
    "%s, which takes %i as final, gets 500 for a throw and %i for a store that is down",
    async (title, final, busy) => {
      const store = watchedStore({ claim: down });
      const app = await serve(title, { store, waitMs: 0 }, () => Promise.reject(new Error("broke")), {
        errorStatus: hasApp ? final : 500,
      });
      expect(await app.send(app.make())).toMatchObject(refusal(busy, "store_unavailable"));
      store.overrides.claim = undefined;
      expect([(await app.send(app.make())).status, app.runs.length]).toEqual([500, 1]);
    },
  );

  describe("a declared sender's probe", () => {
    const declare = (probe) => ({
      provider: hmacProvider({ name: "a", headers: { "X-Sig": "{signature}" }, signedText: "{body}", probe }),
      secret: "key",
    });

    test("names a GET, a HEAD or an unsigned ping, which gets an empty 200 and no handler", async () => {
      const app = await start(
        declare(({ method, header, body }) =>
          method === "POST" ? JSON.parse(body).ping === "é" : !!header("X-Check"),
        ),
      );
      const headers = { "x-check": "1" };
      for (const sent of [{ method: "GET", headers }, { method: "HEAD", headers }, { body: '{"ping":"é"}' }]) {
        expect(await app.send(sent)).toMatchObject(EMPTY);
      }
      expect([app.runs, app.outcomes.map(({ outcome }) => outcome)]).toEqual([[], Array(3).fill("handshake")]);
      expect(await app.send({ method: "GET" })).toMatchObject({ status: 405 });
      for (const body of ["{}", "not JSON", '{"ping":"é"}'.padEnd(1000)]) {
        expect(await app.send({ body })).toMatchObject(UNSIGNED);
      }
    });

    test("is never asked about a request with a signature, and only true counts", async () => {
      const options = declare(() => true);
      const [app, sent] = [await start(options), await sign({ ...options, body: {} })];
      expect(await app.send(sent)).toMatchObject(HANDLED);
      expect(await app.send({ ...sent, body: "{ }" })).toMatchObject(refusal(401, "invalid_signature"));
      expect(await app.send({ ...sent, method: "GET", body: undefined })).toMatchObject({ status: 405 });
      expect(await (await start(declare(async () => false))).send({ body: "{}" })).toMatchObject(UNSIGNED);
    });
  });
});

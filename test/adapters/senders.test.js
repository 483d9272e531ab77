// The other senders over HTTP: their handshakes, statuses, methods and bodies.
import * as providers from "hooklatch/providers";
import { hmacProvider, meta, twilio } from "hooklatch/providers";
import { sign } from "hooklatch/testing";
import { describe, expect, test } from "vitest";
import { TARGETS } from "../support/apps.js";
import { down, watchedStore } from "../support/control.js";
import { HANDLED, post, refusal } from "../support/http.js";
import { ALL_SENDERS, NOW, senderCalled } from "../support/other-senders.js";

const FORM = { "content-type": "application/x-www-form-urlencoded" };

describe.each(TARGETS)("$title", ({ start, hasApp }) => {
  async function serve(title, options, handle) {
    const { provider, newKeys, request } = senderCalled(title);
    const keys = newKeys();
    const app = await start({ provider, secret: keys.secret, now: () => NOW, ...options }, handle);
    return { ...app, make: (changes) => request(keys, changes), forged: (changes) => request(newKeys(), changes) };
  }

  test.each(ALL_SENDERS)(
    "$title is handled, and a copy runs only where there is no id",
    async ({ title, name, signs, expected }) => {
      const atPublicUrl = signs.includes("url") && { provider: providers[name]({ url: "https://example.com" }) };
      const app = await serve(title, atPublicUrl);
      for (const sent of [app.make(), app.make()]) await post(app.url + new URL(sent.url).search, sent);
      expect(app.outcomes.map(({ outcome }) => outcome)).toEqual(["handled", expected.id ? "duplicate" : "handled"]);
      expect(app.bodies[0]).toEqual(app.runs[0].event);
    },
  );

  test("Meta's handshake", async () => {
    const app = await serve("meta", { provider: meta({ verifyToken: "é token" }) });
    const ask = (url, token) =>
      post(`${url}?hub.mode=subscribe&hub.challenge=%3Cb%3E7&hub.verify_token=${token}`, { method: "GET" });
    const answer = await ask(app.url, "%C3%A9+token");
    expect(answer).toMatchObject({ status: 200, text: "<b>7", headers: { "content-type": "text/plain" } });
    expect(await ask(app.url, "guess")).toMatchObject(refusal(401, "invalid_signature"));
    expect(await app.send({ method: "GET" })).toMatchObject(refusal(401, "missing_signature"));
    expect([app.runs, app.outcomes[0].outcome]).toEqual([[], "handshake"]);
    expect(await ask((await serve("meta")).url, "")).toMatchObject(refusal(500, "invalid_secret"));
  });

  test("Slack's handshake and certificate check", async () => {
    const app = await serve("slack");
    const body = '{"type":"url_verification","challenge":"abc"}';
    expect(await app.send(app.make({ body }))).toMatchObject({ status: 200, text: '{"challenge":"abc"}' });
    expect((await app.send(app.forged({ body }))).status).toBe(401);
    expect(await app.send(app.make({ body: "ssl_check=1&token=x" }))).toMatchObject({ status: 200, text: "" });
    expect(await app.send({ headers: FORM, body: "ssl_check=1&token=x" })).toMatchObject({ status: 200, text: "" });
    expect(await app.send({ headers: FORM, body: "command=%2Fgo" })).toMatchObject(refusal(401, "missing_signature"));
    expect(app.runs).toEqual([]);
  });

  test("Discord's two pings, and its empty answer to a duplicate", async () => {
    const app = await serve("discord");
    expect(await app.send(app.make({ body: '{"type":1,"id":"1"}' }))).toMatchObject({
      status: 200,
      text: '{"type":1}',
    });
    const answer = await app.send(app.make({ body: '{"type":0}' }));
    expect(answer).toMatchObject({ status: 204, text: "", headers: { "content-type": "application/json" } });
    expect((await app.send(app.forged({ body: '{"type":1}' }))).status).toBe(401);
    expect(app.runs).toEqual([]);
    const event = app.make({ body: '{"type":1,"event":{"type":"ENTITLEMENT_CREATE"}}' });
    expect([await app.send(event), await app.send(event)]).toMatchObject([HANDLED, { status: 204, text: "" }]);
  });

  test.each([
    ["asaas", 204, 200],
    ["gitlab", 201, 201],
    ["gitlab", 202, 200],
    ["stripe", 202, 202],
  ])("%s: a handler's %i is sent as %i", async (title, given, status) => {
    const app = await serve(title, {}, () => given);
    expect((await app.send(app.make())).status).toBe(status);
  });

  test("a declared sender's statuses", async () => {
    const declared = { name: "a", headers: { s: "{signature}" }, signedText: "{body}", id: "id" };
    const options = {
      provider: hmacProvider({ ...declared, successStatuses: [204], retryStatus: 429 }),
      secret: "key",
    };
    const [store, sent] = [watchedStore({ claim: down }), await sign({ ...options, body: { id: 1 } })];
    const app = await start({ ...options, store, waitMs: 0 });
    expect(await app.send(sent)).toMatchObject(refusal(429, "store_unavailable"));
    store.overrides.claim = undefined;
    expect([await app.send(sent), await app.send(sent)]).toMatchObject(Array(2).fill({ status: 204, text: "" }));
    expect(app.runs).toHaveLength(1);
    const broken = () => Promise.reject(new Error("broke"));
    expect((await (await start(options, broken)).send(sent)).status).toBe(429);
    expect(await (await start({ ...options, secret: broken })).send(sent)).toMatchObject(
      refusal(429, "resolver_failed"),
    );
  });

  test.each([
    ["zazz", 404, 500],
    ["zazz", 429, 429],
    ["sanity", 400, 500],
    ["svix", 410, 500],
    ["stripe", 302, 500],
    ["github", 200, 500],
  ])("%s: a throw that the app answers with %i is sent as %i", async (title, errorStatus, status) => {
    const { provider, newKeys, request } = senderCalled(title);
    const keys = newKeys();
    const throwing = () => Promise.reject(new Error("broke"));
    const app = await start({ provider, secret: keys.secret, now: () => NOW }, throwing, { errorStatus });
    expect((await app.send(request(keys))).status).toBe(hasApp ? status : 500);
  });

  test.runIf(!hasApp)("a sender that never retries is not given up on at its timeout", async () => {
    const { provider, newKeys, request } = senderCalled("sentry");
    const keys = newKeys();
    const app = await start({
      provider,
      secret: () => new Promise((resolve) => setTimeout(resolve, 850, keys.secret)),
    });
    expect(await app.send(request(keys))).toMatchObject(HANDLED);
  });

  test("Twilio's GET, and its TwiML for a duplicate", async () => {
    const options = { provider: twilio({ url: "https://example.com" }), secret: "key" };
    const app = await start({ ...options, id: ({ event }) => event.MessageSid });
    const { headers } = await sign({ ...options, body: "", url: "https://example.com/hook?MessageSid=SM1" });
    const get = () => post(`${app.url}?MessageSid=SM1`, { method: "GET", headers });
    expect([await get(), await get()]).toMatchObject([HANDLED, { status: 200, text: "<Response/>" }]);
  });

  test("Twilio without its url option, behind a proxy that ends TLS", async () => {
    const options = { provider: twilio(), secret: "key" };
    const app = await start(options);
    const { headers, body } = await sign({ ...options, body: { A: 1 }, url: "https://example.com/hook?a=1" });
    const send = (host) => post(`${app.url}?a=1`, { headers: { ...headers, host }, body });
    expect([await send("example.com"), await send("inner:3000")]).toMatchObject([HANDLED, { status: 401 }]);
    expect(app.outcomes[1].error.message).toContain("://inner:3000/hook ");
  });

  test("two Shopify shops send one body, and only a retry is a duplicate", async () => {
    const app = await serve("shopify");
    const { headers, body } = app.make({ body: '{"locale":"fr-CA","published":true}' });
    for (const id of ["a", "b", "a"]) await app.send({ body, headers: { ...headers, "x-shopify-event-id": id } });
    expect(app.outcomes.map(({ outcome }) => outcome)).toEqual(["handled", "handled", "duplicate"]);
  });

  test("Grafana's PUT, and GitHub's 25 MB", async () => {
    const grafana = await serve("grafana");
    expect(await grafana.send({ ...grafana.make(), method: "PUT" })).toMatchObject(HANDLED);
    const github = await serve("github");
    expect(await github.send(github.make({ body: "{}".padEnd(25_000_000) }))).toMatchObject(HANDLED);
  });
});

// What is peculiar to the senders in support/more-senders.js.
import { createHmac } from "node:crypto";
import { verify } from "hooklatch";
import { evolutionApi, hubspot, square, woovi } from "hooklatch/providers";
import { sign } from "hooklatch/testing";
import { describe, expect, test } from "vitest";
import { NOW, senderCalled } from "../support/other-senders.js";
import { anyText, fc } from "../support/properties.js";
import { withHeaders } from "../support/senders.js";
import { verdict } from "../support/verdict.js";

const hmac = (key, text, encoding = "hex") => createHmac("sha256", key).update(text).digest(encoding);

/** Gives a function that makes a genuine request, as `verify` takes it. */
function from(title) {
  const { provider, newKeys, request } = senderCalled(title);
  const keys = newKeys();
  return (changes) => ({ provider, secret: keys.secret, now: NOW, ...request(keys, changes) });
}
const idOf = async (request) => (await verify(request)).id;

describe("Mercado Pago", () => {
  const make = from("mercadoPago");
  const signed = (manifest, { query, ts = NOW, body = "{}", requestId }) => {
    const headers = { "x-signature": `ts=${ts}, v1=${hmac(make().secret, manifest)}`, "x-request-id": requestId };
    return { ...make(), url: `/hook${query}`, headers, body };
  };

  test.each(['"124"', "124", '["123"]', '{"toString":1}', '""'])("a body that names %s is refused", async (id) => {
    expect(await verdict({ ...make(), body: `{"type":"payment","data":{"id":${id}}}` })).toBe("invalid_signature");
  });

  test("another resource in both the URL and the body is refused", async () => {
    const body = '{"data":{"id":"124"}}';
    expect(await verdict({ ...make(), url: "/?data.id=124", body })).toBe("invalid_signature");
    expect(await verdict({ ...make(), url: "/?data.id=123&data.id=124", body })).toBe("invalid_signature");
  });

  test("a body may not name a resource where none is signed", async () => {
    expect(await verdict(signed(`ts:${NOW};`, { query: "" }))).toBe("accepted");
    expect(await verdict(signed(`ts:${NOW};`, { query: "", body: '{"data":{"id":"1"}}' }))).toBe("invalid_signature");
  });

  test.each(["{}", '{"data":{"id":123}}', '{"data":{"id":null}}', '{"data":"124"}'])(
    "the event of %s holds the signed id, and a changed body gets no new delivery id",
    async (body) => {
      const { event, id } = await verify({ ...make(), body });
      expect([event.data, id]).toEqual([{ id: "123" }, "123:id-1"]);
    },
  );

  test("two changes to one payment are two deliveries", async () => {
    expect(await idOf(make({ id: "a" }))).not.toBe(await idOf(make({ id: "b" })));
  });

  test("the request id cannot be moved into the resource's id", async () => {
    const moved = { ...withHeaders(make(), { "x-request-id": undefined }), body: "{}" };
    expect(await verdict({ ...moved, url: "/?data.id=123;request-id:id-1" })).toBe("invalid_signature");
  });

  test.each(["ORD1", "ord1"])("an id signed as %s gives one delivery id", async (id) => {
    const request = signed(`id:${id};request-id:r;ts:${NOW};`, { query: "?data.id=ORD1", requestId: "r" });
    expect(await verify(request)).toMatchObject({ id: "ord1:r", event: { data: { id: "ORD1" } } });
  });

  test("its time may be in seconds", async () => {
    const request = signed(`id:1;ts:${NOW / 1000};`, { query: "?data.id=1", ts: NOW / 1000 });
    expect((await verify(request)).signedAt).toBe(NOW);
  });
});

test.each([
  ["nuvemshop", '{"store_id":1,"event":"order/updated","id":7}'],
  ["woocommerce", '{"id":7}'],
  ["ifood", '{"code":"KEEPALIVE","fullCode":"KEEPALIVE","id":"a"}'],
])("%s gives no id to %s, which distinct events share", async (title, body) => {
  expect(await verify(from(title)({ body }))).toMatchObject({ id: undefined, key: undefined });
});

test("Chatwoot's equal bodies are told apart by their delivery header, and have no id without it", async () => {
  const make = from("chatwoot");
  const requests = [make({ id: "a" }), make({ id: "b" }), withHeaders(make(), { "x-chatwoot-delivery": undefined })];
  expect(await Promise.all(requests.map(idOf))).toEqual(["a", "b", undefined]);
});

describe("Evolution API", () => {
  test("its API key is not in the event", async () => {
    const body = '{"event":"messages.upsert","apikey":"hunter2","data":{}}';
    expect((await verify(from("evolutionApi")({ body }))).event).toEqual({ event: "messages.upsert", data: {} });
  });

  test("the token's header can be named", async () => {
    const request = { provider: evolutionApi({ header: "X-Token" }), secret: "a", body: "{}" };
    expect(await verdict({ ...request, headers: { "x-token": "a" } })).toBe("accepted");
    expect(await verdict({ ...request, headers: { authorization: "a" } })).toBe("missing_signature");
    for (const header of ["", "X Token", "X-Token:", 7]) expect(() => evolutionApi({ header })).toThrow('"header"');
  });
});

describe("Woovi", () => {
  const make = from("woovi publicKey");
  const { publicKey } = senderCalled("woovi publicKey").options;

  test("neither its signature nor the token is enough alone", async () => {
    expect(await verdict(withHeaders(make(), { authorization: undefined }))).toBe("missing_signature");
    expect(await verdict(withHeaders(make(), { authorization: "another customer's" }))).toBe("invalid_signature");
    expect(await verdict(withHeaders(make(), { "x-webhook-signature": undefined }))).toBe("missing_signature");
    expect(await verdict({ ...make(), body: "{}" })).toBe("invalid_signature");
  });

  test("the key may be PEM, with real or written line ends", async () => {
    const pem = atob(publicKey);
    for (const given of [pem, pem.replaceAll("\n", "\\n"), ` ${pem.replaceAll("\n", "\r\n")}\r\n`]) {
      expect(await verdict({ ...make(), provider: woovi({ publicKey: given }) })).toBe("accepted");
    }
  });

  test.each([undefined, "", "not a key!", "aGVsbG8="])("the key %j does not turn the check off", (given) => {
    expect(() => woovi({ publicKey: given })).toThrow('"publicKey"');
  });
});

describe("a proof in the query", () => {
  const abacate = { ...from("abacatePay")(), secret: "a+b/c=é" };

  test.each(["a+b/c=é", "a%2Bb%2Fc%3D%C3%A9"])("AbacatePay's secret may be written as %s", async (written) => {
    expect(await verdict({ ...abacate, url: `/hook?x=1&webhookSecret=${written}#y` })).toBe("accepted");
  });

  test("sign() gives the URL to send to", async () => {
    const options = { provider: abacate.provider, secret: abacate.secret, body: {} };
    const signed = await sign({ ...options, url: "https://example.com/a?b=1" });
    expect(await verdict({ ...abacate, ...signed })).toBe("accepted");
  });

  test("no refusal quotes the query", async () => {
    for (const title of ["abacatePay", "kiwify", "mercadoPago", "hubspot", "square"]) {
      const url = "/?webhookSecret=hunter2&signature=hunter2&data.id=hunter2";
      const error = await verify({ ...from(title)(), url }).catch((thrown) => thrown);
      expect([error.code.endsWith("_signature"), error.stack.includes("hunter2")]).toEqual([true, false]);
    }
  });

  test.each(["abacatePay", "kiwify", "mercadoPago", "hubspot", "square"])(
    "property: %s refuses garbage as its URL",
    async (title) => {
      const request = from(title)();
      const bit = fc.oneof(anyText, fc.constantFrom(..."?&=%#/;", "%3A", "signature=", "webhookSecret=", "data.id="));
      await fc.assert(
        fc.asyncProperty(fc.array(bit), async (bits) => {
          expect(await verdict({ ...request, url: bits.join("") })).toMatch(/_signature$/);
        }),
      );
    },
  );
});

describe.each([
  ["hubspot", hubspot],
  ["square", square],
])("%s's signed URL", (title, provider) => {
  const make = from(title);

  test.each([
    ["https://example.com/hook?a=1", "https://example.com", "http://127.0.0.1:3000/hook?a=1"],
    ["https://example.com/hook?a=1", "https://example.com/hook", "/inner?a=1"],
    ["https://example.com/hook", undefined, "/hook"],
    ["https://example.com/hook", undefined, "http://example.com/hook"],
    ["https://example.com", "https://example.com", "/"],
    ["https://example.com/", "https://example.com", "/"],
  ])("%s is found from the option %s and the request's %s", async (called, url, seen) => {
    const request = withHeaders(make({ url: called }), { host: url ? "inner" : "example.com" });
    expect(await verdict({ ...request, provider: provider({ url }), url: seen })).toBe("accepted");
  });

  test("a mismatch names the URL that was tried", async () => {
    await expect(verify({ ...make(), url: "https://inner/hook?a=1" })).rejects.toThrow("https://inner/hook with");
  });

  test("a url that is not one is refused at once", () => {
    expect(() => provider({ url: "example.com" })).toThrow('"url"');
  });
});

describe("HubSpot", () => {
  const make = from("hubspot");

  test("it signs the URL with some escapes undone", async () => {
    const request = make({ url: "https://example.com/?to=a@b:c%20d" });
    expect(await verdict({ ...request, url: "https://example.com/?to=a%40b%3ac%20d" })).toBe("accepted");
  });

  test("a retry has the first attempt's id, and another event does not", async () => {
    const batch = (eventId, attemptNumber) => idOf(make({ body: JSON.stringify([{ eventId, attemptNumber }]) }));
    expect(await batch(1, 10)).toBe(await batch(1, 0));
    expect(await batch(2, 0)).not.toBe(await batch(1, 0));
  });
});

describe("Twitch", () => {
  const make = from("twitch");
  const at = (time, id = "id") => {
    const { secret, body } = make();
    return withHeaders(make(), {
      "twitch-eventsub-message-id": id,
      "twitch-eventsub-message-timestamp": time,
      "twitch-eventsub-message-signature": `sha256=${hmac(secret, id + time + body)}`,
    });
  };

  test("its time has nanoseconds", async () => {
    expect((await verify(at("2026-01-01T00:00:00.123456789Z"))).signedAt).toBe(NOW + 123);
  });

  test.each([
    "2026-13-01T00:00:00Z",
    "2026-01-01T00:00:00",
    "1767225600",
    "d2026-01-01T00:00:00Z",
    "026-01-01T00:00:00Z",
  ])("the time %s is refused, however well signed", async (time) =>
    expect(await verdict(at(time))).toBe("malformed_signature"),
  );

  test("the signed body says what kind of message it is", async () => {
    const revoked = make({ body: '{"subscription":{"type":"channel.follow","status":"user_removed"}}' });
    expect((await verify(revoked)).type).toBe("revocation");
    const relabelled = withHeaders(make(), { "twitch-eventsub-message-type": "revocation" });
    expect((await verify(relabelled)).type).toBe("channel.follow");
  });
});

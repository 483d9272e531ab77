// One contract for every sender, on both crypto paths.
import { verify } from "hooklatch";
import * as providers from "hooklatch/providers";
import { sign } from "hooklatch/testing";
import { describe, expect, test } from "vitest";
import { ALL_SENDERS, NOW, URL } from "../support/other-senders.js";
import { anyText, fc } from "../support/properties.js";
import { VECTORS } from "../support/published-vectors.js";
import { withHeaders } from "../support/senders.js";
import { verdict } from "../support/verdict.js";

test("every provider is under the contract", () => {
  const covered = new Set(["hmacProvider", ...ALL_SENDERS.map(({ name }) => name)]);
  expect([...covered].sort()).toEqual(Object.keys(providers).sort());
});

describe.each(ALL_SENDERS)("$title", ({ provider, signs, newKeys, request, expected, body, name }) => {
  const [keys, other] = [newKeys(), newKeys()];
  const genuine = request(keys);
  const base = { provider, secret: keys.secret, now: NOW };
  const check = (sent, more) => verdict({ ...base, ...sent, ...more });
  const proofs = Object.keys(genuine.headers).filter(
    (header) => genuine.headers[header] !== request(other).headers[header],
  );
  const inQuery = proofs.length === 0;
  const replaced = (from, to) => ({
    ...genuine,
    body: genuine.body.replace(from, to),
    headers: Object.fromEntries(
      Object.entries(genuine.headers).map(([header, value]) => [header, value.replace(from, to)]),
    ),
  });

  test("a genuine request is accepted, with its type and id", async () => {
    const delivery = await verify({ ...base, ...genuine });
    expect({ type: delivery.type, id: delivery.id }).toEqual(expected);
    expect(delivery.signedAt).toBe(signs.includes("time") ? NOW : undefined);
  });

  test("another secret, or no signature, is refused", async () => {
    expect(await check(request(other))).toBe("invalid_signature");
    const unsigned = inQuery ? { ...genuine, url: URL } : withHeaders(genuine, { [proofs[0]]: undefined });
    expect(await check(unsigned)).toBe("missing_signature");
  });

  test.each(signs)("an altered %s is refused", async (part) => {
    const altered = {
      body: { ...genuine, body: `${body} ` },
      time: replaced(/1767225600|2026-01-01T00:00:00/, (time) => `${time.slice(0, -1)}1`),
      id: replaced("id-1", "id-2"),
      url: { ...genuine, url: `${URL}1` },
    }[part];
    expect(altered).not.toEqual(genuine);
    expect(await check(altered)).toBe("invalid_signature");
  });

  test("the age is checked both ways, if a time is signed", async () => {
    const late = signs.includes("time") ? "stale_timestamp" : "accepted";
    for (const sign of [1, -1]) {
      expect(await check(genuine, { now: NOW + sign * 299_000 })).toBe("accepted");
      expect(await check(genuine, { now: NOW + sign * (name === "mercadoPago" ? 16 : 3) * 86_400_000 })).toBe(late);
      expect(await check(genuine, { now: NOW + sign * 2000, toleranceMs: 1000 })).toBe(late);
    }
  });

  test("a rotation works", async () => {
    const secret = [other.secret, keys.secret];
    expect((await verify({ ...base, ...genuine, secret })).secretIndex).toBe(1);
    expect((await verify({ ...base, ...request(other), secret })).secretIndex).toBe(0);
  });

  test("sign() gives what the sender would", async () => {
    const signed = await sign({ provider, secret: keys.signer, body, now: NOW, id: "id-1", url: URL });
    expect(await check({ url: URL, ...signed })).toBe("accepted");
    expect(signed.url ?? URL).toBe(genuine.url);
    // An ECDSA signature is new each time.
    if (name !== "sendgrid") expect(signed.headers[proofs[0]]).toBe(genuine.headers[proofs[0]]);
  });

  test.skipIf(inQuery)("property: garbage in a header gives a 4xx, or changes nothing that is signed", async () => {
    const garbage = (value) =>
      fc.oneof(
        anyText,
        fc
          .array(fc.constantFrom(..."=,;. a0+/-_", "t=", "v1=", "v1,", "v1a,", "ts=", "h1=", "sha256="), {
            maxLength: 90,
          })
          .map((bits) => bits.join("")),
        fc
          .tuple(fc.nat(Math.max(value.length - 2, 0)), fc.constantFrom("", "é", "0", "A", "\0"))
          .map(([at, put]) => value.slice(0, at) + put + value.slice(at + 1)),
      );
    const change = fc
      .constantFrom(...Object.keys(genuine.headers))
      .chain((header) => fc.tuple(fc.constant(header), garbage(genuine.headers[header])));
    const essence = (value) => value.toLowerCase().replace(/[\s=]/g, "");
    await fc.assert(
      fc.asyncProperty(change, async ([header, value]) => {
        const result = await check(withHeaders(genuine, { [header]: value }));
        const harmless = !proofs.includes(header) || essence(value) === essence(genuine.headers[header]);
        // A public key reads its signature as bytes, and base64's last character has bits to spare.
        const spareBits =
          essence(value).slice(0, -1) === essence(genuine.headers[header]).slice(0, -1) && keys.secret !== keys.signer;
        expect(result).toMatch(harmless || spareBits ? /accepted|_signature$/ : /_signature$/);
      }),
    );
  });

  test("property: any signed body is accepted or is an invalid payload", async () => {
    const field = fc.constantFrom(
      "type",
      "event",
      "id",
      "action",
      "meta",
      "update_id",
      "event_id",
      "__proto__",
      "command",
    );
    const object = fc.array(fc.tuple(field, fc.jsonValue({ maxDepth: 2 }))).map(Object.fromEntries);
    await fc.assert(
      fc.asyncProperty(fc.oneof(fc.string(), fc.json(), object.map(JSON.stringify)), async (text) => {
        const signed = await sign({ provider, secret: keys.signer, body: text, now: NOW, url: URL });
        const result = await verify({ ...base, url: URL, ...signed }).catch((error) => error);
        if (result instanceof Error) expect(result.code).toBe("invalid_payload");
        else expect([typeof result.type, typeof (result.id ?? "")]).toEqual(["string", "string"]);
      }),
      { numRuns: 60 },
    );
  });
});

describe.skipIf(VECTORS.length === 0)("the senders' published vectors, where HOOKLATCH_VECTORS has them", () => {
  test.each(VECTORS)("$provider", async ({ provider, options, request, expected }) => {
    expect(await verdict({ provider: providers[provider](options), ...request })).toBe(expected);
    expect(await verdict({ provider: providers[provider](options), ...request, body: `${request.body}x` })).toBe(
      "invalid_signature",
    );
  });
});

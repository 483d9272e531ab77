// Seeded fuzzing of every parser that reads a request before it is known to be genuine.
import { createHmac } from "node:crypto";
import { verify, WebhookError } from "hooklatch";
import { meta, twilio } from "hooklatch/providers";
import { describe, expect, test } from "vitest";
import { diagnose } from "../../packages/cli/src/diagnose.ts";
import { parseRequest } from "../../packages/cli/src/request-file.ts";
import { findSender } from "../../packages/cli/src/senders.ts";
import { UsageError } from "../../packages/cli/src/usage.ts";
import { Chunks } from "../../packages/core/src/http/chunks.ts";
import { ALL_SENDERS, NOW, senderCalled } from "../support/other-senders.js";
import { fc } from "../support/properties.js";
import { bareReceiver } from "../support/receiver.js";
import { seeded } from "../support/seeded.js";
import { fromDeskcomm } from "../support/senders.js";

const SEED = Number(process.env.SEED ?? 1);
const PIECES = [
  ...[
    " ",
    "\t",
    "\r\n",
    "\n",
    "\r",
    ",",
    ";",
    "=",
    "&",
    "+",
    "%",
    "%4",
    "%41",
    ":",
    ":1",
    "/",
    "//",
    "?",
    "#",
    "@",
    "'",
    ".",
  ],
  ...[
    "a",
    "A",
    "0",
    "f",
    "-",
    "é",
    "\0",
    "\u0001",
    "\ud83d",
    "\uFEFF",
    "t=",
    "v1=",
    "v1,",
    "sha256=",
    "1\r\na\r\n",
    "a:b\n",
    "[",
    "{",
    '"',
    "\\",
  ],
];

/** Gives texts of any length with one shape: a start, a run of one short pattern, and an end. Runs are what makes a parser slow. */
function shapeOf(random, start = "") {
  const some = (most) => Array.from({ length: random.whole(most + 1) }, () => random.pick(...PIECES)).join("");
  const [before, pattern, after] = [
    start.slice(0, random.whole(start.length + 1)) + some(2),
    random.pick(...PIECES) + some(2),
    some(2),
  ];
  return Object.assign((length) => before + pattern.repeat(length / pattern.length) + after, {
    parts: [before, pattern, after],
  });
}

/** The least CPU time of a few calls, in milliseconds. Only our own errors may be thrown. */
async function costOf(parse, text, tries) {
  let least = Infinity;
  for (let count = 0; count < tries; count++) {
    const before = process.cpuUsage();
    await (async () => parse(text))().catch((error) => {
      if (!(error instanceof WebhookError || error instanceof UsageError)) throw error;
    });
    const { user, system } = process.cpuUsage(before);
    least = Math.min(least, (user + system) / 1000);
  }
  return least;
}

/** Ten times the input may cost forty times the time, to allow for caches and collections. A square would cost a hundred. */
async function growsTooFast(parse, shape, size) {
  const tooFast = async (tries) =>
    (await costOf(parse, shape(size * 10), tries)) > 40 * Math.max(1, await costOf(parse, shape(size), tries));
  return (await tooFast(1)) && tooFast(4);
}

async function fuzz(parse, { start, shapes = 30, size = 100_000, seed = 0 } = {}) {
  const random = seeded(SEED + seed);
  for (let count = 0; count < shapes; count++) {
    for (let short = 0; short < 10; short++) await costOf(parse, shapeOf(random, start)(random.whole(100)), 1);
    const shape = shapeOf(random, start);
    expect(await growsTooFast(parse, shape, size), JSON.stringify(shape.parts)).toBe(false);
  }
}

test("the measure notices a square", async () => {
  expect(
    await growsTooFast(
      (text) => / +$/.test(text),
      (length) => `${" ".repeat(length)}x`,
      3000,
    ),
  ).toBe(true);
});

describe.each(ALL_SENDERS.map((sender, seed) => ({ ...sender, seed })))(
  "$title",
  ({ provider, newKeys, request, seed }) => {
    test("each header, and the body", async () => {
      const sent = { provider, secret: newKeys().secret, now: NOW, ...request(newKeys()) };
      for (const [name, start] of Object.entries(sent.headers)) {
        await fuzz((text) => verify({ ...sent, headers: { ...sent.headers, [name]: text } }), {
          start,
          shapes: 2,
          seed,
        });
      }
      await fuzz((body) => verify({ ...sent, body }), { shapes: 2, seed });
    });
  },
);

describe("Twilio", () => {
  const { newKeys, request } = senderCalled("twilio");
  const sent = { provider: twilio(), secret: "key", ...request(newKeys()) };

  test("its form", () => fuzz((body) => verify({ ...sent, body }), { start: "a=1&b=" }));
  test("its URL", () => fuzz((url) => verify({ ...sent, url }), { start: "https://example.com:443/a?b=", shapes: 15 }));
  test("its Host", () =>
    fuzz((host) => verify({ ...sent, url: "/", headers: { ...sent.headers, host } }), { shapes: 15 }));

  test("past 1,000 fields it is refused before any is sorted", async () => {
    const form = (count) => Array.from({ length: count }, (_, index) => `f${index}=1`).join("&");
    await expect(verify({ ...sent, body: form(1000) })).rejects.toMatchObject({ code: "invalid_signature" });
    await expect(verify({ ...sent, body: form(1001) })).rejects.toMatchObject({ code: "body_too_large" });
  });

  test("property: its form is decoded as URLSearchParams does it", async () => {
    const text = fc.array(fc.constantFrom("a", "b", "B", "+", "%", "%4", "%41", "%C3%A9", "%g1", "é", "=", "&", "&"), {
      maxLength: 14,
    });
    await fc.assert(
      fc.asyncProperty(text, async (pieces) => {
        const body = pieces.join("");
        const form = new URLSearchParams(body.replaceAll("é", "%C3%A9"));
        fc.pre(![...form].join().includes("\uFFFD"));
        const fields = [...new Set(form.keys())]
          .sort()
          .flatMap((name) => [...new Set(form.getAll(name))].sort().map((value) => name + value));
        const signature = createHmac("sha1", "key")
          .update(`https://example.com/${fields.join("")}`)
          .digest("base64");
        const delivery = await verify({
          ...sent,
          url: "https://example.com/",
          body,
          headers: { "x-twilio-signature": signature },
        });
        expect(delivery.type).toBe("request");
      }),
    );
  });
});

test("Meta's subscription URL", () => {
  const { send, outcomes } = bareReceiver({ provider: meta({ verifyToken: "token" }) });
  const parse = async (url) => {
    await send({ method: "GET", url, headers: {} }).over;
    expect(outcomes.pop().status).toBe(401);
  };
  return fuzz(parse, { start: "/?hub.mode=subscribe&hub.verify_token=", shapes: 15 });
});

describe("the command", () => {
  const parse = (text) => parseRequest(Buffer.from(text), "file");

  test.each([6000, 100_000])("a request file's headers, from %i bytes", (size) =>
    fuzz(parse, { start: "POST / HTTP/1.1\nx-a:", size, shapes: 60 }),
  );

  test.each(["content-length: 5", "content-length: 9999999", "transfer-encoding: chunked"])(
    "a request file's body, with %s",
    (header) => fuzz((body) => parse(`${header}\n\n${body}`)),
  );

  test.each([
    ["a header of spaces and a control byte", parse, (length) => `x-a:${" ".repeat(length)}\u0001\n\n`],
    ["nested JSON", guess, (length) => "[".repeat(length / 4) + "]".repeat(length / 4)],
    [
      "nested and wide JSON",
      guess,
      (length) => `${"[".repeat(length / 20)}${"1,".repeat(length / 4)}1${"]".repeat(length / 20)}`,
    ],
  ])("%s", async (_name, act, shape) => expect(await growsTooFast(act, shape, 6000)).toBe(false));

  test.each([9000, 100_000])("the guesses, from %i bytes", (size) => fuzz(guess, { start: '{"a":[', size, shapes: 3 }));

  function guess(body) {
    const request = { method: "POST", url: "/", headers: fromDeskcomm().headers, body: Buffer.from(body) };
    return diagnose(findSender("deskcomm"), "key", request, Date.now());
  }
});

test("property: a body comes back whole however it is cut, in blocks of at most one and a half times its size", () => {
  fc.assert(
    fc.property(fc.array(fc.uint8Array({ maxLength: 40 }), { maxLength: 60 }), (cut) => {
      const chunks = new Chunks();
      for (const chunk of cut) chunks.add(chunk);
      const pieces = chunks.take();
      expect(Buffer.concat(pieces)).toEqual(Buffer.concat(cut));
      expect(pieces.reduce((sum, piece) => sum + piece.buffer.byteLength, 0)).toBeLessThanOrEqual(chunks.length * 1.5);
    }),
  );
});

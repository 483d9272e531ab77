import { expect, test } from "vitest";
import { parseRequest } from "../../packages/cli/dist/request-file.js";
import { UsageError } from "../../packages/cli/dist/usage.js";
import { builtCommand } from "../support/command.js";
import { NOW, senderCalled } from "../support/other-senders.js";
import { scratch } from "../support/programs.js";
import { fc } from "../support/properties.js";
import { fromDeskcomm, fromOldDeskcomm, fromZazz, SECRET, withHeaders } from "../support/senders.js";

const hooklatch = builtCommand();
const raw = ({ headers, body }, first = "POST /hook HTTP/1.1\n") =>
  `${first}${Object.entries(headers)
    .map(([name, value]) => `${name}: ${value}\n`)
    .join("")}\n${body}`;
const sized = (sent) => withHeaders(sent, { "content-length": Buffer.byteLength(sent.body) });
const explain = (provider, input, secret) =>
  hooklatch.json(["explain", provider, "-", "--at", new Date(NOW).toISOString()], { input, secret });

const crm = (changes) => fromDeskcomm({ now: NOW, id: "d-1", ...changes });
const changed = (change, body = '{"event":"é","data":{"n":[1,2]}}') => ({ ...crm({ body }), body: change(body) });
const PRETTY = '{\n  "event": "é",\n  "n": 1.0\n}';
const KEY = "whsec_c2VjcmV0LWtleS1ieXRlcw==";
const other = (title, key) => senderCalled(title).request({ key });

test.each([
  ["our secret ends in a newline", "deskcomm", crm(), `${SECRET}\n`, ["secret_white_space"]],
  ["the sender's ends in a space", "deskcomm", crm({ secret: `${SECRET} ` }), SECRET, ["secret_white_space"]],
  ["our secret is in quotes", "deskcomm", crm(), `"${SECRET}"`, ["secret_quotes"]],
  ["the sender's is in quotes", "zazz", fromZazz({ now: NOW, secret: `'${SECRET}'` }), SECRET, ["secret_quotes"]],
  ["a key that was not decoded", "standardWebhooks", other("standardWebhooks", KEY), KEY, ["key_decoding"]],
  ["a key that was decoded", "stripe", other("stripe", "secret-key-bytes"), KEY, ["key_decoding"]],
  [
    "a key that was read as hex",
    "zazz",
    fromZazz({ now: NOW, secret: Buffer.from("c0ffee", "hex") }),
    "c0ffee",
    ["key_decoding"],
  ],
  [
    "a body that was indented",
    "deskcomm",
    changed((body) => JSON.stringify(JSON.parse(body), null, 4)),
    SECRET,
    ["body_reformatted"],
  ],
  [
    "a body that was compacted",
    "deskcomm",
    changed(() => '{"event":"é"}', '{\n  "event": "é"\n}'),
    SECRET,
    ["body_reformatted"],
  ],
  [
    "Python's layout, rewritten",
    "deskcomm",
    changed(() => '{"event":"é","a":1}', '{"event": "\\u00e9", "a": 1}'),
    SECRET,
    ["body_reformatted"],
  ],
  ["a body that gained a newline", "deskcomm", sized(changed((body) => `${body}\n`)), SECRET, ["body_line_ends"]],
  ["a body that gained a CRLF", "deskcomm", changed((body) => `${body}\r\n`), SECRET, ["body_line_ends"]],
  [
    "a body whose line ends changed",
    "deskcomm",
    changed((body) => body.replaceAll("\n", "\r\n"), PRETTY),
    SECRET,
    ["body_line_ends"],
  ],
  [
    "two causes at once",
    "deskcomm",
    changed((body) => `${body}\n`),
    ` ${SECRET}`,
    ["secret_white_space", "body_line_ends"],
  ],
  ["seconds for milliseconds", "zazz", fromZazz({ now: NOW / 1000 }), SECRET, ["time_unit"]],
  ["milliseconds for seconds", "deskcomm", crm({ now: NOW * 1000, body: '{"event":"x"}' }), SECRET, ["time_unit"]],
  ["a clock behind", "deskcomm", crm({ now: NOW - 360_000 }), SECRET, ["clock_skew"], "6 min before"],
  ["a clock ahead", "zazz", fromZazz({ now: NOW + 3 * 3_600_000 }), SECRET, ["clock_skew"], "3 h after"],
  ["Zazz at Deskcomm's endpoint", "deskcomm", fromZazz(), SECRET, ["other_provider"], "this secret: zazz."],
  ["Deskcomm at Zazz's endpoint", "zazz", crm(), SECRET, ["other_provider"], "this secret: deskcomm."],
  [
    "Stripe, with its own secret",
    "github",
    other("stripe", "another"),
    SECRET,
    ["other_provider"],
    "provider: stripe.",
  ],
  ["Deskcomm's legacy header", "deskcomm", fromOldDeskcomm(), SECRET, ["legacy_header"], "it matches"],
  ["another secret", "deskcomm", crm({ secret: "another" }), SECRET, []],
  ["other content", "deskcomm", changed((body) => body.replace("1", "3")), SECRET, []],
])("%s", async (_name, provider, sent, secret, causes, detail = "") => {
  const result = await explain(provider, raw(sent), secret);
  expect([result.exit, result.causes.map(({ cause }) => cause)]).toEqual([1, causes]);
  expect(JSON.stringify(result)).toContain(detail);
  expect(JSON.stringify(result)).not.toContain("segredo");
});

test("it says so when no cause fits, and when it had to take the present time", async () => {
  const told = async (sent) => (await hooklatch(["explain", "deskcomm", "-"], { input: raw(sent) })).stdout;
  expect(await told(crm({ secret: "another" }))).toMatch(/^Refused: invalid_signature\nNone of the usual causes fits/);
  expect(await told(crm())).toMatch(/^Refused: stale_timestamp\nCause: .*\nNote: .*--at/);
  expect(await told(fromDeskcomm({ id: "d-1" }))).toBe("Accepted: lead.created, id d-1\n");
});

const windows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`;
const inChunks = ({ headers, body }) => ({
  headers: { ...headers, "transfer-encoding": "chunked" },
  body: `3\r\n${body.slice(0, 3)}\r\n${(Buffer.byteLength(body) - 3).toString(16)}\r\n${body.slice(3)}\r\n0\r\n\r\n`,
});

test.each([
  ["saved on Windows", windows(raw(sized(crm())))],
  ["saved on Windows, with a body of several lines", windows(raw(sized(crm({ body: PRETTY }))))],
  ["saved on Windows, with a body that ends its last line", windows(raw(sized(crm({ body: `${PRETTY}\n` }))))],
  [
    "with a body in CRLF, and an editor's last newline",
    `${raw(sized(crm({ body: PRETTY.replaceAll("\n", "\r\n") })))}\n`,
  ],
  ["with no request line, after empty lines", raw(crm(), "\n\n")],
  ["with other case and spacing", raw(crm()).replace("x-webhook-delivery: ", "X-Webhook-DELIVERY:   ")],
  ["in chunks", raw(inChunks(crm()))],
  ["in chunks that were joined", raw(withHeaders(crm(), { "transfer-encoding": "chunked" }))],
])("a file %s is accepted", async (_how, input) => {
  expect(await explain("deskcomm", input)).toMatchObject({ exit: 0, ok: true, id: "d-1" });
});

test("a file's own time of receipt is used", async () => {
  for (const input of [
    `# received ${new Date(NOW).toISOString()}\n${raw(crm())}`,
    raw(withHeaders(crm(), { date: new Date(NOW).toUTCString() })),
  ]) {
    expect(await hooklatch.json(["explain", "deskcomm", "-"], { input })).toMatchObject({ ok: true });
  }
});

test("where a file cannot be read back, the message names the cause", async () => {
  expect((await explain("deskcomm", windows(raw(crm({ body: PRETTY }))))).causes[0].message).toContain("CRLF");
  expect((await explain("deskcomm", raw(sized(crm())).slice(0, -5))).notes[0]).toContain("Content-Length");
  const cwd = scratch({ utf16: Buffer.from(windows(raw(crm())), "utf16le"), body: crm().body, empty: "" });
  for (const [file, message] of Object.entries({
    utf16: "UTF-16",
    body: "line 1 is not a header",
    empty: "no headers",
  })) {
    expect(await hooklatch(["explain", "deskcomm", file], { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  }
});

test("property: a file with a true Content-Length gives its body back, and any other is read or refused", () => {
  const piece = fc.constantFrom(
    "\r\n",
    "\n",
    " ",
    "a: b",
    "5",
    "0",
    "#",
    "POST / HTTP/1.1",
    "content-length: 3",
    "transfer-encoding: chunked",
    "\xEF\xBB\xBF",
  );
  const bytes = fc.oneof(
    fc.uint8Array().map(Buffer.from),
    fc.array(piece).map((pieces) => Buffer.from(pieces.join(""), "latin1")),
  );
  fc.assert(
    fc.property(bytes, (body) => {
      expect(
        parseRequest(Buffer.concat([Buffer.from(`Content-Length: ${body.length}\r\n\r\n`), body]), "f").body,
      ).toEqual(body);
      try {
        parseRequest(body, "f");
      } catch (error) {
        expect(error).toBeInstanceOf(UsageError);
      }
    }),
    { numRuns: 2000 },
  );
});

import { expect, test } from "vitest";
import { parseExactJson as parseText } from "../../packages/core/src/verification/exact-json.ts";
import { anyText, fc } from "../support/properties.js";

const parseExactJson = (text) => parseText(text, Buffer.from(text));

const LONG = "820982911946154508";
const LIMIT = 2n ** 53n;

test.each([
  ["9007199254740991", 9007199254740991],
  ["-9007199254740991", -9007199254740991],
  ["9007199254740992", "9007199254740992"],
  ["9007199254740993", "9007199254740993"],
  ["-9007199254740992", "-9007199254740992"],
  ["9".repeat(400), "9".repeat(400)],
  ["1e21", 1e21],
  ["1.5", 1.5],
  ["-0", -0],
  [`${LONG}.0`, Number(LONG)],
  [`${LONG}E0`, Number(LONG)],
  [`0.${LONG}`, Number(`0.${LONG}`)],
  [`1e-${LONG}`, 0],
  [`1e+${LONG}`, Infinity],
])("the number %s has its value alone, and beside a long integer", (text, value) => {
  expect(parseExactJson(text)).toBe(value);
  expect(parseExactJson(`[${LONG},${text}]`)[1]).toBe(value);
});

test.each([`{${LONG}:1}`, `[0${LONG}]`, `[+${LONG}]`, `[${LONG} ${LONG}]`, `["a${LONG}]`, `[${LONG},]`, `[${LONG}.]`])(
  "%s stays invalid",
  (text) => expect(() => parseExactJson(text)).toThrow(SyntaxError),
);

test("an integer of any length is found at any place in the bytes, whatever comes before it", () => {
  const openings = [
    ["", ""],
    ["[", "]"],
    ["[1,", "]"],
    ['{"12345":', "}"],
    ["[\r\n\t ", "]"],
  ];
  for (let length = 16; length < 48; length++) {
    for (let shift = 0; shift < 26; shift++) {
      for (const [open, close] of openings) {
        for (const digits of ["9".repeat(length), `-${"9".repeat(length)}`]) {
          const text = " ".repeat(shift) + open + digits + close;
          const right = JSON.parse(`${open}"${digits}"${close}`);
          expect(parseExactJson(text)).toEqual(right);
          expect(parseText(text, Buffer.from(`\uFEFF${text}`))).toEqual(right);
        }
      }
    }
  }
});

test("__proto__ is a field like any other", () => {
  const parsed = parseExactJson(`{"__proto__":{"id":${LONG}}}`);
  expect(Object.getPrototypeOf(parsed)).toBe(Object.prototype);
  expect(Object.entries(parsed)).toEqual([["__proto__", { id: LONG }]]);
});

test.each([
  ["[", "]", 0],
  ['{"a":', "}", "a"],
])("an integer is found under %s 100,000 deep", (open, close, key) => {
  let value = parseExactJson(open.repeat(100_000) + LONG + close.repeat(100_000));
  for (let depth = 0; depth < 100_000; depth++) value = value[key];
  expect(value).toBe(LONG);
});

// Each document is made twice: as it is sent, and as `JSON.parse` would have to get it to give the right value.
const same = (text) => ({ sent: text, right: text });
const joined = (parts) => ({
  sent: parts.map(({ sent }) => sent).join(""),
  right: parts.map(({ right }) => right).join(""),
});
const listed = (open, items, close) =>
  joined([same(open), ...items.flatMap((item, index) => (index ? [same(","), item] : [item])), same(close)]);

const wholeNumber = fc.oneof(
  fc.bigInt({ min: -(10n ** 25n), max: 10n ** 25n }),
  fc.bigInt({ min: LIMIT - 3n, max: LIMIT + 3n }),
  fc.bigInt({ min: -LIMIT - 3n, max: -LIMIT + 3n }),
);
const integer = wholeNumber.map((n) => ({ sent: `${n}`, right: n >= LIMIT || n <= -LIMIT ? `"${n}"` : `${n}` }));
const otherNumber = fc
  .tuple(wholeNumber, fc.constantFrom(".0", "e0", "E+2", `.${LONG}`, `e-${LONG}`))
  .map((parts) => same(parts.join("")));
const confusing = fc.string({ unit: fc.constantFrom(...'"\\:,[ -\n', LONG) });
const string = fc.oneof(anyText, confusing, fc.constant("__proto__")).map((text) => same(JSON.stringify(text)));
const space = fc.constantFrom("", "", " ", "\r\n\t").map(same);
const { document } = fc.letrec((tie) => ({
  document: fc.tuple(space, tie("value"), space).map(joined),
  value: fc.oneof(
    { maxDepth: 4 },
    integer,
    otherNumber,
    string,
    fc.constantFrom("null", "true", "false").map(same),
    fc.array(tie("document"), { maxLength: 5 }).map((items) => listed("[", items, "]")),
    fc.array(tie("field"), { maxLength: 5 }).map((fields) => listed("{", fields, "}")),
  ),
  field: fc.tuple(string, space, fc.constant(same(":")), tie("document")).map(joined),
}));

test("any JSON gives what JSON.parse gives, but for the digits of its unsafe integers", () => {
  fc.assert(
    fc.property(document, ({ sent, right }) => {
      expect(parseExactJson(sent)).toEqual(JSON.parse(right));
      expect(parseText(sent)).toEqual(JSON.parse(right));
    }),
    { numRuns: 2000 },
  );
});

test("a damaged text is refused exactly when JSON.parse refuses it", () => {
  const accepts = (parse, text) => {
    try {
      parse(text);
      return true;
    } catch {
      return false;
    }
  };
  const damage = fc.constantFrom("", ...'"\\0-.e:,{}[] ', LONG);
  fc.assert(
    fc.property(document, fc.nat(), fc.nat(2), damage, ({ sent }, place, cut, put) => {
      const at = place % sent.length;
      const text = sent.slice(0, at) + put + sent.slice(at + cut);
      expect(accepts(parseExactJson, text)).toBe(accepts(JSON.parse, text));
    }),
    { numRuns: 2000 },
  );
});

/** The least processor time of three runs, which other work on the machine changes little. */
function costOf(work) {
  const costs = [1, 2, 3].map(() => {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return user + system;
  });
  return Math.min(...costs);
}

test.each([
  ["long integers", (bytes) => `${LONG},`.repeat(bytes / 20).slice(0, -1)],
  ["one integer", (bytes) => "9".repeat(bytes)],
  ["one fraction", (bytes) => `${"9".repeat(bytes)}.5`],
  ["digits in a string", (bytes) => `"${"9".repeat(bytes)}e"`],
  ["spaced digits", (bytes) => `"${" ".repeat(bytes / 2)}${"1234 ".repeat(bytes / 10)}"`],
  ["escapes", (bytes) => `"${'\\\\\\"'.repeat(bytes / 4)}"`],
  ["nesting", (bytes) => "[".repeat(bytes / 2) + "]".repeat(bytes / 2)],
])("the time for a body of %s is in proportion to it", (_name, make) => {
  const small = `[${make(4000)},${LONG}]`;
  const large = `[${make(400_000)},${LONG}]`;
  const hundredSmall = costOf(() => Array.from({ length: 100 }, () => parseExactJson(small)));
  // A cost that grew with the square of the size would be a hundred times as high.
  expect(costOf(() => parseExactJson(large))).toBeLessThan(20 * hundredSmall);
});

import { expect, test } from "vitest";
import { matcherFor, readable } from "../../packages/inbox/src/admin/matching/matcher.ts";
import { fc } from "../support/properties.js";

const holds = (text, body) => matcherFor(text)(readable(Buffer.from(body)));

test.each([
  ["ana@example.com", '{"to":"ANA@example.com"}'],
  ["ana@example.com", '{"text":"Write to\\nana@example.com."}'],
  ["ana@example.com", '{"text":"<mailto:ana\\u0040example.com>"}'],
  ["ana@example.com", "From=ana%40example.com&Body=hi"],
  ["ana@example.com", '{"text":"メールはana@example.comです"}'],
  ["São João", '{"city":"s\\u00e3o jo\\u00e3o"}'],
  ["São", `{"city":"${"São".normalize("NFD")}"}`],
  ["5511987654321", '{"phone":"+5511987654321"}'],
  ["5511987654321", '{"id":"false_5511987654321@c.us_AB12"}'],
  ["11987654321", '{"candidate":"5511987654321"}'],
  ["(17) 96722-5600", '{"candidate":"1767225600"}'],
  ["11987654321", '{"phone":"5511987654321"}'],
  ["+5511987654321", "From=whatsapp%3A%2B5511987654321"],
  ["(415) 555-2671", '"+14155552671"'],
  ["+44 20 7946 0958", '"020 7946 0958"'],
  ["wa.me/553187654321", '"às 10:30 31 9 8765-4321 2 vezes"'],
  ["11912345678", '"11987654321 11912345678"'],
  ["AÇÃO", JSON.stringify({ inner: '{"a":"a\\u00e7\\u00e3o"}' })],
  ["ana", '"mariana e ana"'],
  ["42", '{"ids":[1,42,3]}'],
  ['"a(b"', '{"id":"a(b"}'],
])("%s is found in %s", (text, body) => {
  expect(holds(text, body)).toBe(true);
});

test.each([
  ["ana@example.com", "mariana@example.com"],
  ["ana@example.com", "maria.ana@example.com"],
  ["ana@example.com", "ana@example.com.br"],
  ["ana@example.com", "ana@example-com"],
  ["ana", "ana@example.com"],
  ["Ana", "Banana e Anaí"],
  ["987654321", "+5511987654321"],
  ["5511987654321", "55119876543210"],
  ["12345678", "0.12345678"],
  ["42", "2026-01-01T10:42:00Z"],
  ["98765-4321", "(11) 98765-4321"],
  ["(11) 98765-4321", "+54 11 98765-4321"],
  ["(11) 98765-4321", "(21) 98765-4321"],
  ["(11) 93456-7890", "(11) 3456-7890"],
  ["(51) 98765-4321", "51987654321@c.us"],
  ["+55 41 5555-2671", "(415) 555-2671"],
  ["+5511987654321", "119.876.543-21"],
  ["5511987654321", "5511987654321-1612345678@g.us"],
  ["42", "(42) 3333-4444"],
  ["42", "3.42 and 420"],
])("%s is not found in %s", (text, value) => {
  expect(holds(text, JSON.stringify({ value }))).toBe(false);
});

test.each([
  '{"timestamp":"1767225600"}',
  '{"created": 1767225600}',
  '{"updatedAt":1767225600}',
  '{"paid_at":1767225600}',
  '{"dueDate":1767225600}',
  '{"dateCreated":1767225600}',
])("the time in %s is no phone number", (body) => {
  expect(holds("(17) 96722-5600", body)).toBe(false);
  expect(holds("(17) 96722-5600", body.replace(/"\w+"/, '"phone"'))).toBe(true);
});

test("property: any text that is a whole value of a body is found there", () => {
  const texts = fc.string({ unit: "grapheme", minLength: 1 }).filter((text) => !text.includes("\\"));
  fc.assert(fc.property(texts, (text) => holds(text, JSON.stringify({ value: text }))));
});

test.each([
  ["a word that repeats", `${"a".repeat(999)}b`, "a".repeat(2e6)],
  ["accents", "ã", `a${"\u0301\u0323".repeat(5e5)}`],
  ["digits", "11911111111", "1 ".repeat(2e5)],
])("a long run of %s takes no quadratic time", (_name, text, body) => {
  expect(holds(text, body)).toBe(false);
});

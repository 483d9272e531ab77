import { expect, test } from "vitest";
import { wholeTextTest } from "../../packages/inbox/src/admin/whole-text.ts";
import { fc } from "../support/properties.js";

const holds = (text, body) => wholeTextTest(text)(Buffer.from(body));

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
  ["11987654321", '{"phone":"5511987654321"}'],
  ["+5511987654321", "From=whatsapp%3A%2B5511987654321"],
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
  ["42", "3.42 and 420"],
])("%s is not found in %s", (text, value) => {
  expect(holds(text, JSON.stringify({ value }))).toBe(false);
});

test("property: any text that is a whole value of a body is found there", () => {
  const texts = fc.string({ unit: "grapheme", minLength: 1 }).filter((text) => !text.includes("\\"));
  fc.assert(fc.property(texts, (text) => holds(text, JSON.stringify({ value: text }))));
});

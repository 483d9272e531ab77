import { expect, test } from "vitest";
import { hideFields, jsonTokens } from "../../packages/inbox/src/admin/json-text.ts";
import { anyText, fc } from "../support/properties.js";

function hide(text) {
  const shown = hideFields(Buffer.from(text), ["apikey"]);
  return shown && Buffer.from(shown).toString();
}

test("the tokens of any text are that text", () => {
  const jsonLike = fc.string({ unit: fc.constantFrom(...'{}[]:,"\\ \na1') });
  fc.assert(fc.property(fc.oneof(anyText, jsonLike), (text) => [...jsonTokens(text)].join("") === text));
});

test("a field of any shape is hidden and the others stay, wherever the body is cut", () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.jsonValue(), fc.nat(2), fc.nat(), (value, other, indent, cut) => {
      const bodyWith = (apikey) => JSON.stringify({ before: other, apikey, after: { apikey, other } }, null, indent);
      const body = bodyWith([value, "§§§"]);
      expect(JSON.parse(hide(body))).toEqual(JSON.parse(bodyWith("(hidden)")));
      expect(hide(body.slice(0, 1 + (cut % body.length)))).not.toContain("§");
    }),
  );
});

test("a name is hidden however it is spelt and however often, and a body that is no object or form is withheld", () => {
  expect(hide('\uFEFF {"api\\u006bey" : "a\\"b", "apikey":2}')).toBe(
    '\uFEFF {"api\\u006bey" :"(hidden)", "apikey":"(hidden)"}',
  );
  for (const body of ["<apikey>1</apikey>", '[{"apikey":1}]', ""]) expect(hide(body)).toBeUndefined();
});

test("a form's field is hidden, and so is one in the JSON of its payload, wherever the form is cut", () => {
  expect(hide("a=b%20c&api%6Bey=QQQ&&d")).toBe("a=b%20c&apikey=(hidden)&&d");
  const form = String(new URLSearchParams({ payload: '{"text":"ação & co","apikey":"QQQ","n":1}' }));
  expect(new URLSearchParams(hide(form)).get("payload")).toBe('{"text":"ação & co","apikey":"(hidden)","n":1}');
  for (let length = 0; length < form.length; length++) expect(hide(form.slice(0, length)) ?? "").not.toContain("Q");
});

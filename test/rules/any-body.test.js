// A rule reads a body that nobody has checked. Whatever that holds, the delivery must still be stored.
import { schemeOf } from "hooklatch/internal/inbox";
import { sample } from "hooklatch/testing";
import { describe, expect, test } from "vitest";
import { ALL_SENDERS } from "../support/other-senders.js";
import { fc } from "../support/properties.js";
import { ROWS } from "./bodies.js";

/** The object with `toString` cannot be turned into text or a number. */
const ODD = [null, true, 0, -1, 1e308, "", "_@_", [], [null], {}, { toString: 1, valueOf: 1 }];
const anyValue = fc.oneof(fc.constantFrom(...ODD), fc.jsonValue({ maxDepth: 3 }));

function pathsIn(value, path = []) {
  const fields = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return [path, ...fields.flatMap(([name, inner]) => pathsIn(inner, [...path, name]))];
}

function replaced(value, [name, ...rest], replacement) {
  if (name === undefined) return replacement;
  const copy = Array.isArray(value) ? [...value] : { ...value };
  copy[name] = replaced(copy[name], rest, replacement);
  return copy;
}

const WITH_RULES = ALL_SENDERS.filter(({ provider }) => schemeOf(provider).about);

describe.each(WITH_RULES)("$title", ({ name, provider }) => {
  const scheme = schemeOf(provider);
  const head = { method: "POST", url: "/", header: (header) => (header.endsWith("topic") ? "orders/paid" : undefined) };
  const written = (ROWS[name] ?? []).map(([, body]) => body).filter((body) => typeof body === "object");
  const bodies = [sample(provider), ...written];

  /** Gives nothing for a body that the provider refuses. */
  function contentOf(body) {
    try {
      return scheme.readContent(Buffer.from(JSON.stringify(body)), head, { id: body?.delivery_id, signatures: [] });
    } catch (error) {
      if (error.code !== "invalid_payload") throw error;
    }
  }

  const types = [...bodies.flatMap((body) => contentOf(body)?.type ?? []), "lead.won", "constructor", "__proto__"];

  async function expectRuleToHold(type, event) {
    const content = contentOf(event);
    await content?.id;
    const { rank = 0 } = scheme.about({ type: content?.type ?? type, event });
    expect(Number.isSafeInteger(rank)).toBe(true);
    expect(() => scheme.about({ type, event })).not.toThrow();
  }

  test("its rule takes any JSON", async () => {
    await fc.assert(fc.asyncProperty(fc.constantFrom(...types), anyValue, expectRuleToHold));
  });

  test("its rule takes a body with an odd value in any one place", async () => {
    for (const body of bodies) {
      const type = contentOf(body)?.type ?? types[0];
      for (const path of pathsIn(body)) {
        for (const odd of ODD) await expectRuleToHold(type, replaced(body, path, odd));
      }
    }
  });

  test("its rule takes a body with any JSON in several places", async () => {
    const mutated = fc.constantFrom(...bodies).chain((body) => {
      const changes = fc.array(fc.tuple(fc.constantFrom(...pathsIn(body)), anyValue), { minLength: 1, maxLength: 4 });
      return changes.map((list) => list.reduce((event, [path, value]) => replaced(event, path, value), body));
    });
    await fc.assert(fc.asyncProperty(fc.constantFrom(...types), mutated, expectRuleToHold));
  });
});

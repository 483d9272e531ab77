import { dispatch } from "hooklatch";
import { webhook } from "hooklatch/fetch";
import { deskcomm } from "hooklatch/providers";
import { expect, test, vi } from "vitest";
import { inMemory } from "../support/in-memory.js";
import { fromDeskcomm, SECRET } from "../support/senders.js";

const of = (type) => ({ type, event: {} });

test("the type's function gets the very delivery, and gives the result", () => {
  const [delivery, other] = [of("a"), vi.fn()];
  expect(dispatch(delivery, { a: (given) => given, b: other }, other)).toBe(delivery);
  expect(other).not.toHaveBeenCalled();
});

test.each(["plain", "constructor", "__proto__", "toString", "name", ""])("%j is a type like any other", (type) => {
  expect(dispatch(of(type), { a: () => 1 })).toBeUndefined();
  expect(dispatch(of(type), { a: () => 1 }, (other) => other.type)).toBe(type);
  expect(dispatch(of(type), { [type]: undefined }, () => 2)).toBe(2);
  expect(dispatch(of(type), { [type]: () => 3 })).toBe(3);
});

test("__proto__ may be written without brackets, and then answers to no other type", () => {
  const handlers = { __proto__: () => 1 };
  expect(["__proto__", "call", "name"].map((type) => dispatch(of(type), handlers))).toEqual([1, undefined, undefined]);
});

test("a function's failure is not acknowledged", async () => {
  const handlers = { "lead.created": () => Promise.reject(new Error("broke")) };
  const receive = webhook({ provider: deskcomm(), secret: SECRET, ...inMemory("deskcomm"), onOutcome() {} }, (one) =>
    dispatch(one, handlers),
  );
  const { headers, body } = fromDeskcomm();
  expect((await receive(new Request("http://127.0.0.1/", { method: "POST", headers, body }))).status).toBe(500);
});

test.each([
  ['"delivery" must be', undefined, {}],
  ['"delivery" must be', { type: "a", data: {} }, {}],
  ['"handlers" must be', of("a"), undefined],
  ["not an instance of a class", of("a"), new Map([["a", () => {}]])],
  ['"a" must be a function', of("a"), { a: Promise.resolve() }],
  ['"otherwise" must be a function', of("a"), {}, null],
])("a mistake that would drop events throws: %s", (message, ...args) => {
  expect(() => dispatch(...args)).toThrow(message);
});

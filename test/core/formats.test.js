// Keys, version 1. If one of these changes, every id that users have stored looks new.

import { expect, test } from "vitest";
import { escapePart } from "../../packages/core/src/delivery/key.ts";
import { watchedStore } from "../support/control.js";
import { sha256 } from "../support/other-senders.js";
import { bareReceiver } from "../support/receiver.js";
import { fromDeskcomm, SECRET } from "../support/senders.js";

test.each([
  ["crm", undefined, "209f-3a", "crm::209f-3a"],
  ["a:b", "c:d", "e:f", "a%3Ab:c%3Ad:e%3Af"],
  ["crm", "São {x}", "\0%\ud83d@*_+-./", "crm:S%E3o%20%7Bx%7D:%00%25%uD83D@*_+-./"],
  ["crm", undefined, "x".repeat(195), `crm::${"x".repeat(195)}`],
  ["crm", undefined, "x".repeat(196), sha256(`crm::${"x".repeat(196)}`)],
])("the key of %j, %j, %j", async (name, tenant, id, key) => {
  const store = watchedStore();
  await bareReceiver({
    store,
    name,
    id: () => id,
    ...(tenant && { tenant: () => ({ id: tenant, secret: SECRET }) }),
  }).send(fromDeskcomm()).over;
  expect(store.of("claim")[0].args[0]).toBe(key);
});

test("a key's parts are escaped as the global escape() does it, for every UTF-16 unit", () => {
  const everyUnit = Array.from({ length: 0x10000 }, (_, unit) => String.fromCharCode(unit)).join("");
  expect(escapePart(everyUnit)).toBe(escape(everyUnit));
});

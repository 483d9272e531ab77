// While an endpoint keeps the store of its inline handler, `add` asks that store as a delivery would.
import { DatabaseSync } from "@photostructure/sqlite";
import { webhook } from "hooklatch/fetch";
import { sqliteInbox } from "hooklatch/inbox";
import { meta } from "hooklatch/providers";
import { memoryStore } from "hooklatch/stores";
import { expect, test, vi } from "vitest";
import { lettersFromAna, messageIdsIn } from "../support/batches.js";
import { endpointOf } from "../support/inbox.js";
import { SECRET } from "../support/senders.js";

/** An inline handler has handled `a`. `runs` has the letters of each of its calls. */
async function afterInline() {
  const store = memoryStore();
  const runs = [];
  const hook = webhook({ provider: meta(), secret: SECRET, name: "chat", store }, ({ event }) => {
    runs.push(messageIdsIn(event).join(""));
  });
  const sendInline = (letters) =>
    hook(new Request("https://example.com/", { method: "POST", ...lettersFromAna(letters) }));
  await sendInline("a");
  const inbox = sqliteInbox(new DatabaseSync(":memory:"), { name: "chat", provider: meta() });
  const add = (letters, options) => inbox.add(lettersFromAna(letters).body, options);
  return { store, runs, sendInline, inbox, add };
}

test("what the endpoint's store has as handled is a duplicate, and what is added is marked there", async () => {
  const { store, runs, sendInline, inbox, add } = await afterInline();
  endpointOf(inbox, { store });
  expect(await add("ab")).toEqual({ stored: 1, duplicates: 1, ignored: 0 });
  await sendInline("bc");
  expect(runs).toEqual(["a", "c"]);
});

test("a script that has no endpoint gives the store", async () => {
  const { store, add } = await afterInline();
  expect(await add("ab", { store })).toEqual({ stored: 1, duplicates: 1, ignored: 0 });
});

test("a store that is known only inside a request must be given, or declined", async () => {
  const { store, inbox, add } = await afterInline();
  endpointOf(inbox, { store: () => store });
  await expect(add("a")).rejects.toThrow('"store" must be given');
  expect(await add("a", { store: false })).toEqual({ stored: 1, duplicates: 0, ignored: 0 });
});

test("an item that a batch repeats does not wait for its own claim", async () => {
  const { store, add } = await afterInline();
  const claim = vi.spyOn(store, "claim");
  expect(await add("bcb", { store })).toEqual({ stored: 2, duplicates: 1, ignored: 0 });
  expect(claim).toHaveBeenCalledTimes(2);
});

import { DatabaseSync } from "@photostructure/sqlite";
import { webhook } from "hooklatch/fetch";
import { meta } from "hooklatch/providers";
import { sqliteStore } from "hooklatch/stores";
import { expect, test } from "vitest";
import { lettersFromAna, messageIdsIn } from "../support/batches.js";
import { SECRET } from "../support/senders.js";

test("completeIn marks each item when it is given a copy of the delivery", async () => {
  const db = new DatabaseSync(":memory:");
  const store = sqliteStore(db);
  const committed = [];
  const hook = webhook({ provider: meta(), secret: SECRET, name: "chat", store, onOutcome() {} }, (delivery) => {
    db.exec("BEGIN");
    store.completeIn(db, { ...delivery });
    db.exec("COMMIT");
    committed.push(...messageIdsIn(delivery.event));
    throw new Error("The process ends before the store is told.");
  });
  for (const letters of ["ab", "bc"])
    await hook(new Request("https://example.com/", { method: "POST", ...lettersFromAna(letters) }));
  expect(committed).toEqual(["a", "b", "c"]);
});

// An endpoint with a list of inboxes.
import { DatabaseSync } from "@photostructure/sqlite";
import { sqliteInbox } from "hooklatch/inbox";
import { contextOfInbox } from "hooklatch/inbox/internal";
import { deskcomm, zazz } from "hooklatch/providers";
import { memoryStore } from "hooklatch/stores";
import { expect, test, vi } from "vitest";
import { fakeTimers } from "../support/control.js";
import { aboutLead, broken, endpointOf, STORED } from "../support/inbox.js";

const open = (name, provider = deskcomm()) => sqliteInbox(new DatabaseSync(":memory:"), { name, provider });

test("an inbox that fails makes the sender retry, and the retry doubles nothing in the others", async () => {
  const inboxes = ["billing", "analytics", "audit"].map((name) => open(name));
  const { send } = endpointOf(inboxes);
  const insert = vi.spyOn(contextOfInbox(inboxes[1]).storage, "insertEvents").mockImplementation(broken);
  fakeTimers();
  let answer;
  send(aboutLead("a", "lead")).then((given) => (answer = given));
  while (!answer) await new Promise(setImmediate).then(() => vi.advanceTimersByTimeAsync(100));
  vi.useRealTimers();
  expect(answer.status).toBe(503);
  insert.mockRestore();
  expect(await send(aboutLead("a", "lead"))).toEqual(STORED);
  for (const inbox of inboxes) expect(await inbox.count()).toBe(1);
});

test("a list that cannot work is refused when the endpoint is made", () => {
  const crm = open("crm");
  expect(() => endpointOf([])).toThrow("not empty");
  expect(() => endpointOf([crm, undefined])).toThrow('"inbox" must be what sqliteInbox');
  expect(() => endpointOf([crm, crm])).toThrow("each inbox once");
  expect(() => endpointOf([crm, open("chat", zazz())])).toThrow("for deskcomm and zazz");
  expect(() => endpointOf([crm, open("other")], { store: memoryStore() })).toThrow("beside a list of inboxes");
});

test("two inboxes of one name are refused, since in one database each would get only some of the events", () => {
  const db = new DatabaseSync(":memory:");
  const twins = [1, 2].map(() => sqliteInbox(db, { name: "crm", provider: deskcomm() }));
  expect(() => endpointOf(twins)).toThrow("a name of its own");
});

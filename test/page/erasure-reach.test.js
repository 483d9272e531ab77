// How far an erasure reaches, and what it says of the rest.
import express from "express";
import { dashboard } from "hooklatch/dashboard/express";
import { deskcomm, meta } from "hooklatch/providers";
import { sign } from "hooklatch/testing";
import { expect, test, vi } from "vitest";
import { listen } from "../support/http.js";
import { endpointOf } from "../support/inbox.js";
import { SECRET } from "../support/senders.js";
import { look } from "./erasing.js";
import { onSqlite, QUIET, request, startSite } from "./site.js";

async function pageOf(inboxes) {
  const { origin } = await listen(express().use(dashboard({ inboxes, authorize: () => "write" })));
  return { url: `${origin}/` };
}

test("the result says that something was left unticked, and that a number cannot reach Zazz", async () => {
  const site = await startSite();
  for (const id of ["c-1", "c-2", "c-2"]) await site.send({ contact_id: id, phone: "+5531966665555" });
  const found = await look(site, "(31) 96666-5555");
  const { text } = await found.erase(found.ticks.slice(0, 1));
  expect(text).toContain("1 entry of the list was not ticked in full");
  expect(text).toContain('a number cannot find a conversation in "chat"');
  expect((await found.erase()).text).not.toContain("not ticked");
});

test("the result says that the list could not hold all that matches", async () => {
  const site = await startSite();
  await site.fill(51, (index) => ({ contact_id: `c-${index}`, note: "needle" }));
  const found = await look(site, "needle");
  expect(found.text).toContain("crm has more matches than one list can hold");
  expect((await found.erase()).text).toMatch(/Erased: 50 events.* crm has more matches than one list can hold/);
});

test("a search within a tenant says that it leaves out the events that have none", async () => {
  const site = await startSite();
  await site.send({ tenant: "acme", contact_id: "c-1" });
  await site.send({ contact_id: "c-1" });
  const found = await look(site, "c-1", {}, "acme");
  expect(found.text).toContain("Only the tenant acme was searched");
  expect((await found.erase()).text).toMatch(/Erased: 1 event.* Only the tenant acme was searched/);
  site.access = { access: "write", tenant: "acme" };
  expect((await look(site, "c-1", {}, "acme")).text).not.toContain("Only the tenant");
});

test("the result says if there was no time to read all that has arrived", async () => {
  const site = await startSite();
  await site.send({ contact_id: "c-1" });
  const found = await look(site, "c-1");
  await site.fill(210, () => ({}));
  let now = performance.now();
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 8001));
  const { text } = await found.erase().finally(() => clock.mockRestore());
  expect(text).toContain("Too much has arrived in crm");
  expect(text).not.toContain("Nothing that matches");
});

test("a lead that is found by a number leads on to the person whom its other events name", async () => {
  const site = await startSite();
  await site.send({ lead: "l-1", phone: "+5531966665555" });
  await site.send({ lead: "l-1", contact_id: "c-1" });
  const found = await look(site, "(31) 96666-5555");
  expect(found.offers).toEqual(["l-1"]);
  expect((await found.press("look", [["add", "l-1"]])).ticks.map(({ name }) => name)).toEqual(["c-1", "l-1"]);
});

test("an event's Erase never lists the event that has its number in another database", async () => {
  const inboxes = ["one", "two"].map((name) => onSqlite()({ name, provider: deskcomm() }));
  for (const [index, inbox] of inboxes.entries())
    await inbox.add({ event: "lead.created", data: { contact_id: `c-${index}` } }, { id: "d-1" });
  const site = await pageOf(inboxes);
  expect((await look(site, "#1")).ticks).toHaveLength(2);
  const { html } = await request(`${site.url}?view=erase&inbox=two&ref=1`);
  const found = await look(site, /<textarea[^>]*>([^<]*)/.exec(html)[1]);
  expect(found.ticks.map(({ name }) => name)).toEqual(["c-1"]);
  expect((await found.erase()).text).toContain("Erased: 1 event.");
});

test.each(["on the page", "in code"])("a split batch loses only that person's message, %s", async (where) => {
  const provider = meta({ verifyToken: "a token" });
  const inbox = onSqlite()({ name: "cloud", provider });
  const numbers = ["553187654321", "5511987654321"];
  const value = {
    metadata: { phone_number_id: "100" },
    contacts: numbers.map((wa_id) => ({ wa_id })),
    messages: numbers.map((from) => ({ id: `wamid.${from[2]}`, from, type: "text", text: { body: `Oi ${from[2]}` } })),
  };
  const body = { object: "whatsapp_business_account", entry: [{ id: "1", changes: [{ field: "messages", value }] }] };
  await endpointOf(inbox).send(await sign({ provider, secret: SECRET, body }));
  // A number that is copied from WhatsApp has invisible marks around it.
  const text = "\u202A+55 31 98765\u20114321\u202C";
  if (where === "in code") await inbox.erase({ text });
  else await (await look(await pageOf([inbox]), text)).erase();
  const left = (await inbox.find()).events.filter(({ rawBody }) => rawBody);
  expect(left.map(({ summary }) => summary)).toEqual(["Oi 1"]);
  expect(String(left[0].rawBody)).not.toContain(numbers[0]);
});

test("events that were stored without a person or a subject are found by their bodies", async () => {
  const site = await startSite();
  await site.send({ contact_id: "c-1" });
  await site.sql("UPDATE @events SET person = NULL, subject = NULL");
  await site.send({ contact_id: "c-1" });
  const found = await look(site, "c-1");
  expect(found.ticks.map(({ kind }) => kind)).toEqual(["person", "events"]);
  expect((await found.erase()).text).toContain("Erased: 2 events.");
});

test("a burst's error, which may quote the erased message, goes from the members that stay", async () => {
  const site = await startSite();
  await site.say("I am lia@example.com");
  const stays = await site.say("Oi");
  const fail = () => Promise.reject(new Error("No lia@example.com"));
  await site.chat.workOnce(fail, { ...QUIET, burst: { quietMs: 0 }, backoffMs: () => 3_600_000 });
  const screen = async () => (await site.get(`?view=event&inbox=chat&ref=${stays}`)).text;
  expect(await screen()).toContain("No lia@example.com");
  const found = await look(site, "lia@example.com");
  await found.erase(found.ticks.filter(({ kind }) => kind === "events"));
  expect(await screen()).toContain("Oi");
  expect(await screen()).not.toContain("lia@example.com");
});

test.each([
  ["en", "at most 1,000 characters"],
  ["pt", "no máximo 1.000 caracteres"],
])("a value that is too long is refused by the search, the filter and the erasure: %s", async (language, message) => {
  const site = await startSite();
  const headers = { "accept-language": language };
  const screensFor = (value) =>
    Promise.all([
      ...["search&q", "events&text", "confirm&change=discard&text"].map((to) =>
        site.get(`?view=${to}=${value}`, headers),
      ),
      look(site, value, headers),
    ]);
  for (const screen of await screensFor("a".repeat(1001)))
    expect(screen).toMatchObject({ status: 400, text: expect.stringContaining(message) });
  for (const screen of await screensFor("a".repeat(1000))) expect(screen.status).toBe(200);
});

test.each(["find", "count", "replay", "discard", "erase"])("%s refuses a text that is too long", async (call) => {
  const inbox = onSqlite()({ name: "crm", provider: deskcomm() });
  await expect(inbox[call]({ text: "a".repeat(1001) })).rejects.toThrow('"text" must be at most 1,000 characters');
  await expect(inbox[call]({ text: "a".repeat(1000) })).resolves.toBeDefined();
});

test("a person whose id is too long to look for can be erased, and looked for again", async () => {
  const site = await startSite();
  await site.send({ contact_id: "c".repeat(1001), note: "needle" });
  const found = await look(site, "needle");
  expect(found.offers).toEqual([]);
  expect((await (await found.erase()).press("look")).text).toContain("Nothing holds these values");
});

import { contextOfInbox } from "hooklatch/inbox/internal";
import { expect, test, vi } from "vitest";
import { captureLog } from "../support/control.js";
import { post } from "../support/http.js";
import { fc } from "../support/properties.js";
import { fromDeskcomm } from "../support/senders.js";
import { look } from "./erasing.js";
import { onBothDatabases, startSite } from "./site.js";

const kept = async (inbox) =>
  (await inbox.find({}, { limit: 1000 })).events.filter((one) => one.rawBody).map(({ ref }) => ref);

/** Each differs from the first only by a country, an area code, a ninth digit or a few letters. */
const PEOPLE = [
  ["42", ["+5511987654321", "(11) 98765-4321", "551187654321", "011 98765 4321"], "ana@example.com"],
  ["420", ["+55 21 98765-4321", "21987654321", "(21) 8765-4321"], "mariana@example.com"],
  ["142", ["+54 11 98765-4321", "+5411987654321"], "ana@example.com.br"],
  ["4242", ["(11) 3456-7890", "+551134567890"], "maria.ana@example.com"],
  ["x-42", ["(11) 93456-7890", "5511934567890"], "ana@example.co"],
].map(([id, phones, email]) => ({ id, lead: `lead-${id}`, phones, email }));

onBothDatabases((start) => {
  test("a number leads to all of a person's events, their lead, their other values and their refused requests", async () => {
    const site = await start();
    await site.send({
      tenant: "acme",
      lead: "l-1",
      contact_id: "c-1",
      phone: "+5531966665555",
      email: "Lia@example.com",
    });
    await site.send({ tenant: "acme", contact_id: "c-1" });
    await site.send({ tenant: "acme", lead: "l-1" });
    await site.say("Oi");
    const stranger = await site.send({ tenant: "other", contact_id: "c-2", phone: "+5511966665555" });
    await post(`${site.origin}/crm/acme`, fromDeskcomm({ secret: "wrong", data: { contact_id: "c-1" } }));
    const first = await look(site, "(31) 96666-5555");
    expect(first.text).toMatch(
      /Person c-1 crm Tenant: acme .* Erase all 2 events.* Subject l-1 .* Erase 1 refused request/,
    );
    expect(first.text).toContain('a number cannot find a conversation in "chat"');
    expect(first.offers).toEqual(["lia@example.com", "c-1"]);
    expect(first.html).not.toContain("checked");
    const second = await first.press("look", [["add", "chat-1"]]);
    const late = await site.send({ tenant: "acme", contact_id: "c-1" });
    const result = await second.erase();
    expect(result.text).toContain("Erased: 4 events and 1 refused request.");
    expect(result.text).toMatch(/came after the search: 1 event in crm.* What is out of reach/);
    expect(await kept(site.crm)).toEqual([late, stranger]);
    expect(await kept(site.chat)).toEqual([]);
    expect((await site.get("?view=refused")).text).toContain("No refused request");
    const withoutItsTime = ({ text }) => text.replace(/It is from \S+ \S+ UTC/, "");
    expect(withoutItsTime(await second.erase())).toBe(withoutItsTime(result));
    expect([result.url, ...second.links, ...second.actions, ...result.links].join()).not.toMatch(/c-1|96666|chat-1/);
  });

  test.each(["ana@example.com", "42"])("someone else who holds %s keeps all that is not ticked", async (value) => {
    const site = await start();
    await site.send({ contact_id: "42", email: "ana@example.com" });
    const mention = await site.send({ contact_id: "7", stage: 42, note: "Ask ana@example.com." });
    const other = await site.send({ contact_id: "7" });
    const found = await look(site, value);
    expect((await found.erase([])).text).toContain("Nothing was ticked");
    await found.erase(found.ticks.filter(({ name }) => name === "42"));
    expect(await kept(site.crm)).toEqual([other, mention]);
    await found.erase(found.ticks.filter(({ kind }) => kind === "events"));
    expect(await kept(site.crm)).toEqual([other]);
  });

  test("property: an erasure takes all of the ticked and nothing of the others, on the page as in code", async () => {
    const site = await start();
    const everyone = [0, 1, 2, 3, 4];
    const anySpelling = fc.nat(11);
    const situations = fc.record({
      spellings: fc.array(anySpelling, { minLength: 5, maxLength: 5 }),
      more: fc.array(fc.tuple(fc.nat(4), anySpelling, fc.constantFrom("all", "id", "lead")), { maxLength: 6 }),
      ticked: fc.subarray(everyone, { minLength: 1 }),
      onlySought: fc.subarray(everyone),
      way: anySpelling,
      isInCode: fc.boolean(),
    });
    const property = fc.asyncProperty(situations, async ({ spellings, more, ticked, onlySought, way, isInCode }) => {
      await site.crm.erase({ since: 0 });
      const sent = [];
      for (const [who, spelling, holds] of [...spellings.map((own, who) => [who, own, "all"]), ...more]) {
        const { id, lead, phones, email } = PEOPLE[who];
        const values = holds === "all" && { note: `Call ${phones[spelling % phones.length]}.`, email };
        const ref = await site.send({ lead, ...(holds !== "lead" && { contact_id: id }), ...values });
        sent.unshift({ who, ref, holds });
      }
      const pastedFor = (who) => {
        const { phones, email } = PEOPLE[who];
        const all = [email, email.toUpperCase(), ...phones];
        return all[way % all.length];
      };
      if (isInCode) {
        for (const who of ticked) await site.crm.erase({ text: pastedFor(who) });
      } else {
        const sought = everyone.filter((who) => ticked.includes(who) || onlySought.includes(who));
        const found = await look(site, sought.map(pastedFor));
        const listed = found.ticks.filter(({ kind }) => kind === "person").map(({ name }) => name);
        expect(listed.sort()).toEqual(sought.map((who) => PEOPLE[who].id).sort());
        const names = ticked.flatMap((who) => [PEOPLE[who].id, PEOPLE[who].lead]);
        await found.erase(found.ticks.filter(({ kind, name }) => kind !== "events" && names.includes(name)));
      }
      // The call takes only the events that hold the text, and a tick takes all of the person's.
      const left = sent.filter(({ who, holds }) => !ticked.includes(who) || (isInCode && holds !== "all"));
      expect(await kept(site.crm)).toEqual(left.map(({ ref }) => ref));
    });
    const more = [0, 1].flatMap((who) => ["id", "lead"].map((holds) => [who, 0, holds]));
    const fixed = { spellings: [2, 0, 0, 0, 0], more, ticked: [0, 3], onlySought: [1] };
    const examples = [0, 3].flatMap((way) => [true, false].map((isInCode) => [{ ...fixed, way, isInCode }]));
    await fc.assert(property, { numRuns: 14, examples });
  });

  test("what is readmitted after the search is told of, although it keeps its time of receipt", async () => {
    const site = await start();
    await site.send({ contact_id: "c-1", email: "lia@example.com" });
    await post(`${site.origin}/crm`, fromDeskcomm({ secret: "new", data: { note: "lia@example.com" } }));
    const found = await look(site, "lia@example.com");
    await site.crm.readmit({ secret: "new" });
    expect((await found.erase()).text).toContain("came after the search: 1 event in crm");
  });

  test("a tenant's refused requests and a search that goes on are confined too", async () => {
    const site = await start();
    const theirs = await site.send({ tenant: "theirs", contact_id: "their-person", note: "needle" });
    const own = await site.send({ tenant: "own", contact_id: "c-1", note: "needle" });
    const refuse = () => post(`${site.origin}/crm/theirs`, fromDeskcomm({ secret: "wrong", data: { note: "needle" } }));
    await refuse();
    const { numbers, until } = (await look(site, "needle")).ticks.find(({ kind }) => kind === "refused");
    site.access = { access: "write", tenant: "own" };
    const found = await look(site, "needle");
    const progress = {
      asOf: { upToRef: Number(own), changedBefore: 1 },
      stoppedAt: { ref: Number(own), receivedAt: Date.now() },
      hits: [[Number(theirs)]],
    };
    const further = await found.press("look", [
      ["further", ""],
      ["progress", JSON.stringify(["crm", progress])],
    ]);
    expect(further.status).toBe(200);
    expect(found.html + further.html).not.toContain("their");
    await site.send({ tenant: "theirs", contact_id: "c-1", note: "needle" });
    await refuse();
    const forged = JSON.stringify(["crm", { kind: "refused", tenant: "own", numbers, until }]);
    const result = await found.erase([...found.ticks, { value: forged }]);
    expect(result.text).toMatch(/Erased: 1 event\..* Nothing that matches has arrived/);
    site.access = "write";
    expect((await site.get("?view=refused")).text).toContain("2 requests");
  });

  test("a tenant finds and erases nothing of another's, whatever the form says", async () => {
    const site = await start();
    const theirs = [await site.send({ tenant: "theirs", contact_id: "c-1" }), await site.send({ contact_id: "c-1" })];
    await site.send({ tenant: "own", contact_id: "c-1" });
    const asStaff = await look(site, "c-1");
    site.access = { access: "write", tenant: "own" };
    const found = await look(site, ["c-1", `#${theirs[0]}`]);
    expect(found.ticks.map(({ tenant }) => tenant)).toEqual(["own"]);
    for (const tick of asStaff.ticks.filter(({ tenant }) => tenant !== "own"))
      expect((await found.erase([tick])).status).toBe(403);
    const byRefs = JSON.stringify(["crm", { kind: "events", tenant: "own", refs: theirs.map(Number) }]);
    await found.erase([...found.ticks, { value: byRefs }]);
    expect(await kept(site.crm)).toEqual(theirs.toReversed());
  });

  test.each([
    ["+5511987654321", "011 98765-4321", "https://wa.me/5511987654321?text=oi"],
    ["(41) 98888-7777", "41988887777", "+55 41 98888-7777"],
    ["553187654321", "(31) 98765-4321", "+55 31 98765-4321"],
    ["Boleto", "boleto", "BOLETO"],
    ["Não recebi", "NÃO RECEBI", "não recebi"],
    ["Lia.Souza@Example.com", "lia.souza@example.com", "mailto:LIA.SOUZA@example.com"],
    ["https://social.example/joão1", "https://social.example/joão1"],
    ["lead-7f3a", "lead-7f3a.", "https://crm.example/v1/leads/lead-7f3a?tab=notes", '"id": "lead-7f3a",'],
  ])("the search, the filter and the erasure all find %s as it is pasted", async (stored, ...pasted) => {
    const site = await start();
    const ref = await site.send({ contact_id: "c-1", note: stored });
    await site.send({ contact_id: "c-2", note: `9${stored.replace(/\W/g, "")}9` });
    for (const text of pasted) {
      expect((await site.get(`?view=search&q=${encodeURIComponent(text)}`)).refs, text).toEqual([ref]);
      expect((await site.get(`?view=events&text=${encodeURIComponent(text)}`)).refs, text).toEqual([ref]);
      expect(
        (await look(site, text)).ticks.map(({ name }) => name),
        text,
      ).toEqual(["c-1"]);
    }
  });
});

test("a reader, another origin and a damaged tick erase nothing", async () => {
  const site = await startSite();
  const ref = await site.send({ contact_id: "c-1" });
  const found = await look(site, "c-1");
  expect((await found.erase(found.ticks, { origin: "https://other.example" })).status).toBe(403);
  for (const value of ['["crm",{"kind":"person"}]', '["crm",{"kind":"subject","name":""}]', '["crm",null]', "{"])
    expect((await found.erase([{ value }])).status, value).toBe(400);
  site.access = "read";
  expect((await found.erase()).status).toBe(403);
  expect((await site.get("?view=search&q=c-1")).text).not.toContain("Erase");
  expect(await kept(site.crm)).toEqual([ref]);
});

test("a search that runs out of time says so, and goes on with what it has found", async () => {
  const site = await startSite();
  await site.send({ contact_id: "old", note: "needle" });
  await site.fill(210, () => ({}));
  await site.send({ contact_id: "new", note: "needle" });
  let now = performance.now();
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 8001));
  const first = await look(site, "needle").finally(() => clock.mockRestore());
  expect(first.text).toContain("In crm the time ran out");
  expect((await first.press("look", [["further", ""]])).ticks.map(({ name }) => name)).toEqual(["new", "old"]);
});

test("a person who is stored as a number is found by it as it is written, though the body is gone", async () => {
  const site = await startSite();
  await site.send({ contact_id: "552177776666" });
  await site.sql("UPDATE @events SET body = NULL");
  const found = await look(site, "(21) 97777-6666", { "accept-language": "pt" });
  expect((await found.erase()).text).toContain("Apagado: 1 evento.");
});

test("an inbox that fails is named by a search and by an erasure, which can then be finished", async () => {
  const log = captureLog();
  const site = await startSite();
  const ref = await site.send({ contact_id: "contact-1" });
  await site.say("Oi");
  const found = await look(site, "contact-1");
  const fault = vi.spyOn(contextOfInbox(site.chat).storage, "scanEvents").mockRejectedValue(new Error("down"));
  expect(await site.get("?view=search&q=contact-1")).toMatchObject({
    refs: [ref],
    text: expect.stringContaining("chat was not searched"),
  });
  expect((await look(site, "contact-1")).text).toContain("chat was not searched");
  const stopped = await found.erase();
  expect(stopped.text).toContain("The erasure has stopped in chat");
  fault.mockRestore();
  expect((await stopped.press("erase")).text).toContain("Person contact-1 chat 1 event");
  expect(log.join()).not.toContain("contact-1");
});

test("an error that quotes a credential shows it on no screen, even where it is cut short", async () => {
  const site = await startSite();
  const key = `secret/${"k".repeat(400)}`;
  await site.whatsapp.add({ event: "qrcode.updated", data: { qrcode: { code: key } } });
  const fail = () => Promise.reject(new Error(`GET /${key}`, { cause: new Error(encodeURIComponent(key)) }));
  await site.whatsapp.workOnce(fail, { onOutcome() {}, backoffMs: () => 3_600_000 });
  const [{ ref }] = (await site.whatsapp.find()).events;
  for (const view of ["overview", "events", `event&ref=${ref}`]) {
    const { text } = await site.get(`?view=${view}&inbox=whatsapp`);
    expect(text, view).toContain("GET /(hidden)");
    expect(text, view).not.toContain("kkkk");
  }
});

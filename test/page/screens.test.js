import { expect, test, vi } from "vitest";
import { post } from "../support/http.js";
import { describeWith } from "../support/needs.js";
import { fromDeskcomm, fromZazz } from "../support/senders.js";
import { startPostgres } from "../support/servers.js";
import { look } from "./erasing.js";
import { onBothDatabases, onPostgres, QUIET, startSite } from "./site.js";

onBothDatabases((start) => {
  test("empty screens say what to do next", async () => {
    const site = await start();
    expect((await site.get()).text).toContain("No event has arrived yet. Point the sender");
    expect((await site.get("?view=events&id=x")).text).toContain("No event matches.");
    expect((await site.get("?view=refused")).text).toMatch(/No refused request.*keepRefused: true/);
    expect((await site.get("?view=search&q=x")).text).toContain("No event has this value.");
  });

  test("the overview counts states and groups failures, and a group opens its events", async () => {
    const site = await start();
    const error = 'no "plan"\r\n\0for ação';
    const grouped = [await site.send({ dies: error }), await site.send({ dies: error })];
    const retrying = await site.send({ fails: error });
    for (const data of [{ dies: "another" }, {}]) await site.send(data);
    await site.work();
    await site.send();
    const { text, links } = await site.get();
    expect(text).toContain("Waiting 1 Running 0 Retrying 1 Handled 1 Dead 3 Discarded 0");
    expect(text).toContain("6 events in the last 24 hours");
    expect(text).toMatch(/Oldest waiting event \d+ \w+ ago \d{4}-\d\d-\d\d \d\d:\d\d:\d\d UTC/);
    expect((await site.get(links.find((link) => link.includes("group=")))).refs).toEqual([
      retrying,
      ...grouped.reverse(),
    ]);
  });

  test("events are filtered by every field, and paged without a gap", async () => {
    const site = await start();
    const refs = [];
    for (let index = 0; index < 52; index++) refs.unshift(await site.send());
    const first = await site.get("?view=events");
    const second = await site.get(first.links.find((link) => link.includes("cursor=")));
    expect([first.refs, second.refs]).toEqual([refs.slice(0, 50), refs.slice(50)]);

    const ref = await site.send({
      id: "d-1",
      lead: "l-1",
      type: "lead.won",
      tenant: "acme",
      contact_id: "c-1",
      note: "ação",
    });
    const since = new Date((await site.crm.get(ref)).receivedAt).toISOString();
    const filters = ["id=d-1", "subject=l-1", "person=c-1", "type=lead.won", "tenant=acme", "text=ação", `ref=${ref}`];
    for (const filter of [...filters, `since=${since}`, `since=${since.slice(0, -1)}`, "tenant=acme&state=Waiting"])
      expect((await site.get(`?view=events&${filter}`)).refs, filter).toEqual([ref]);
    expect((await site.get(`?view=events&until=${since}`)).refs).toEqual(first.refs);
    expect((await site.get("?view=events&typed=&type=&id=+d-1+")).url).toBe(`${site.url}?view=events&inbox=crm&id=d-1`);
  });

  test("a text search that runs out of time says so, and can go on", async () => {
    const site = await start();
    const ref = await site.send({ note: "needle" });
    await Promise.all(Array.from({ length: 210 }, () => site.send()));
    let now = performance.now();
    const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 2001));
    const first = await site.get("?view=events&text=needle").finally(() => clock.mockRestore());
    expect(first.text).toMatch(
      /The search stopped after 2 seconds. It has not looked at the events from before \d{4}-/,
    );
    expect((await site.get(first.links.find((link) => link.includes("cursor=")))).refs).toEqual([ref]);
  });

  test("one box finds an id of any kind, in any inbox, as it is pasted", async () => {
    const site = await start();
    const ref = await site.send({ id: "d-1", lead: "l-1", contact_id: "c-1", tenant: "acme", invoice: "inv-77" });
    const search = (text) => site.get(`?view=search&q=${encodeURIComponent(text)}`);
    for (const text of ["d-1", " D-1\n", "d-1,", "“d-1”", "d-\u200B1", `#${ref}`, `lead.created #${ref}`])
      expect((await search(text)).url, text).toContain(`${site.url}?view=event&inbox=crm&ref=${ref}`);
    for (const text of ['"l-1",', "c-1", "acme", ref, "inv-77"]) expect((await search(text)).refs, text).toEqual([ref]);
    const second = await site.send({ lead: "l-1" });
    expect((await search("l-1")).refs).toEqual([second, ref]);
    await post(`${site.origin}/chat`, fromZazz({ id: "WAMID.Ab1" }));
    expect((await search("WAMID.Ab1")).url).toContain("view=event&inbox=chat");
  });

  test("an event shows its digits as sent, its tries and its next try, and downloads as the signed bytes", async () => {
    const site = await start();
    const body =
      '{"event":"lead.won",  "data":{"fails":"billing is down","big":12345678901234567890,"price":1.10,"none":[]}}';
    const ref = await site.send({ body });
    await site.work();
    const { html, text } = await site.get(`?view=event&ref=${ref}`);
    expect(html.replace(/<[^>]*>|&quot;/g, "")).toContain(
      "\n    big: 12345678901234567890,\n    price: 1.10,\n    none: []\n  }\n}",
    );
    expect(text).toMatch(/Next try in \d+ minutes .* Failed [\d,]+ ms .* billing is down/);
    const download = await site.get(`?view=body&ref=${ref}`);
    expect(download.html).toBe(body);
    expect(Object.fromEntries(download.headers)).toMatchObject({
      "content-type": "application/octet-stream",
      "content-disposition": `attachment; filename="event-${ref}.txt"`,
      "x-content-type-options": "nosniff",
      "cache-control": "no-store",
    });
    await site.crm.erase({ ref });
    expect((await site.get(`?view=event&ref=${ref}`)).text).toContain("This event has been erased.");
    expect((await site.get(`?view=body&ref=${ref}`)).status).toBe(404);
  });

  test("a subject shows one tenant's events as they happened, and which holds up the rest", async () => {
    const site = await start();
    const at = Date.now() - 60_000;
    const last = await site.send({ lead: "l-1", at: at + 2 });
    const first = await site.send({ lead: "l-1", at });
    const failing = await site.send({ lead: "l-1", at: at + 1, fails: "down" });
    await site.send({ lead: "l-1", tenant: "acme" });
    await site.work();
    const { refs, text } = await site.get(`?view=subject&ref=${last}`);
    expect(refs).toEqual([first, failing, last]);
    expect(text).toContain(`Retrying Holds up the rest lead.created #${failing}`);
    expect((await site.get(`?view=event&ref=${last}`)).text).toContain(`same subject: lead.created #${failing}`);
  });

  test("refused requests are shown by cause with the fix, and without their query, headers or body", async () => {
    const site = await start();
    const forged = fromDeskcomm({ secret: "another", data: { note: "private-note" } });
    await post(`${site.origin}/crm?token=private-token`, forged);
    await post(`${site.origin}/crm`, fromDeskcomm({ now: Date.now() - 3_600_000 }));
    await expect
      .poll(async () => (await site.get("?view=refused")).text)
      .toMatch(/invalid_signature 1 request .*readmit.* POST \/crm .*stale_timestamp 1 request Check the clocks/);
    expect((await site.get("?view=refused")).html).not.toMatch(/private-|v1=/);
  });

  test("a credential in a body is hidden, and cannot be searched for", async () => {
    const site = await start();
    const body = (key) => `{"event":"messages.upsert","qrcode":${key},"data":{"n":1.0,"to":"5531966665555"}}`;
    const headers = { authorization: "a-token-for-the-tests" };
    expect((await post(`${site.origin}/whatsapp`, { headers, body: body('"KEY-123"') })).status).toBe(200);
    const [{ ref }] = (await site.whatsapp.find()).events;
    const shown = await site.get(`?view=event&inbox=whatsapp&ref=${ref}`);
    expect(shown.text).toContain('"qrcode" : "(hidden)"');
    expect(shown.html).not.toContain("KEY-123");
    expect((await site.get(`?view=body&inbox=whatsapp&ref=${ref}`)).html).toBe(body('"(hidden)"'));
    expect((await site.get("?view=search&q=KEY-123")).text).toContain("No event has this value.");
    expect((await site.get("?view=events&inbox=whatsapp&text=KEY-123")).refs).toEqual([]);
    expect((await look(site, "KEY-123")).ticks).toEqual([]);
    expect((await site.get("?view=search&q=5531966665555")).refs).toEqual([ref]);

    const pairing = '{"event":"qrcode.updated","data":{"qrcode":{"pairingCode":"PAIR-123"}}}';
    await post(`${site.origin}/whatsapp`, { headers, body: pairing });
    const [newest] = (await site.whatsapp.find()).events;
    expect((await site.get(`?view=body&inbox=whatsapp&ref=${newest.ref}`)).html).toMatch(/"qrcode":"\(hidden\)"\}\}$/);
  });

  test.each(["replay", "discard"])("a bulk %s takes only what was counted, and only once", async (change) => {
    const site = await start();
    const counted = [await site.send({ dies: "x" }), await site.send({ dies: "x" })];
    await site.work();
    const diesLater = await site.send({ dies: "x" });
    const { text, actions } = await site.get(`?view=confirm&change=${change}&state=dead`);
    expect(text).toContain("2 events?");
    const arrivesLater = await site.send({ dies: "x" });
    await site.work();

    for (const answer of await Promise.all([site.post(actions[0]), site.post(actions[0])]))
      expect(answer.text).toContain("2 events were");
    const states = () => Promise.all([...counted, diesLater, arrivesLater].map(site.stateOf));
    const after = change === "replay" ? "waiting" : "discarded";
    expect(await states()).toEqual([after, after, "dead", "dead"]);

    // Another process has no memory of the first request. Nor has this one, of another spelling of its address.
    await site.work();
    const before = await states();
    expect((await site.post(`${actions[0]}&from=events`)).text).toMatch(/Nothing was changed/);
    expect(await states()).toEqual(before);
  });

  test("a retry that is under way is counted, since the action may find it retrying again", async () => {
    const site = await start();
    await site.send();
    await site.crm.workOnce(() => Promise.reject(new Error("down")), { ...QUIET, backoffMs: () => 1 });
    let confirmation;
    while (!confirmation) {
      await site.work(async () => {
        confirmation = await site.get("?view=confirm&change=discard&state=retrying");
        throw new Error("down");
      });
    }
    expect(confirmation.text).toContain("Discard 1 event?");
    expect((await site.post(confirmation.actions[0])).text).toContain("1 event was discarded.");
  });

  test("a bad address gets a message that names the fault", async () => {
    const site = await start();
    for (const [query, status, message] of [
      ["events&state=lost", 400, "The state must be one of: waiting,"],
      ["events&since=yesterday", 400, '"Received from" must be a time'],
      ["events&since=2026-02-31", 400, "is 2026-02-31, and there is no such day"],
      ["events&since=2026-03-02&until=2026-03-01", 400, '"Received from" is later than "Received before"'],
      ["events&group=x", 400, "The error in the address is damaged"],
      ["events&cursor=1;2", 400, "(cursor) is damaged"],
      ["events&group=%5C", 400, "The error in the address is damaged"],
      ["confirm&change=discard&persn=1", 400, 'There is no filter "persn"'],
      ["confirm&change=erase&person=c-1", 400, "address is incomplete"],
      ["confirm&change=drop", 400, "address is incomplete"],
      ["event&ref=1e3", 400, "is all digits"],
      ["event&ref=999999999999999", 404, "no event with this number"],
      ["events&inbox=other", 404, "no inbox of this name"],
      ["%00/..%", 404, "no such screen"],
      ["change&change=replay", 404, "no such screen"],
      ["events&subject=%00%27%FF&text=%00%25", 200, "No event matches."],
    ]) {
      expect(await site.get(`?view=${query}`), query).toMatchObject({ status, text: expect.stringContaining(message) });
    }
    expect((await site.post("?view=change&change=replay")).status).toBe(400);
    expect((await site.post("?view=change&change=erase&upToRef=9&changedBefore=9")).status).toBe(400);
  });
});

test("the language is the browser's", async () => {
  const site = await startSite();
  const languages = { "pt-BR": "pt-BR", "fr,pt;q=0.8,en;q=0.5": "pt-BR", "en-US,pt;q=0.5": "en", de: "en", ";;": "en" };
  for (const [header, language] of Object.entries(languages))
    expect((await site.get("", { "accept-language": header })).html, header).toContain(`<html lang="${language}">`);
  expect((await site.get("", { "accept-language": "pt" })).text).toContain("Nenhum evento chegou ainda.");
});

describeWith("postgres")("a database that is down", () => {
  test("gets a message on every screen, and its cause goes to the log alone", async ({ onTestFinished }) => {
    const server = await startPostgres();
    onTestFinished(server.stop);
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    const site = await startSite(onPostgres(server.url));
    await server.crash();
    const views = ["overview", "events", "event&ref=1", "subject&ref=1", "body&ref=1", "refused", "search&q=x"];
    const answers = await Promise.all([...views.map((view) => site.get(`?view=${view}`)), site.post("?view=pause")]);
    for (const { status, text } of answers) {
      expect([status, text]).toEqual([503, expect.stringContaining("Check that it is up")]);
      expect(text).not.toContain("ECONNREFUSED");
    }
    expect(log.mock.calls.join()).toContain("ECONNREFUSED");
    await server.start();
    expect((await site.get()).status).toBe(200);
  });
});

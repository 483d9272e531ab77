import { expect, test, vi } from "vitest";
import { post } from "../support/http.js";
import { fromZazz } from "../support/senders.js";
import { linkWith, onBothDatabases, startSite } from "./site.js";

onBothDatabases((start) => {
  test("a replay of a group shows those events as they stand, and is live until they settle", async () => {
    const site = await start();
    const refs = [await site.send({ dies: "no plan 1" }), await site.send({ dies: "no plan 2" })];
    await site.send({ dies: "another" });
    await site.work();
    const confirmation = await site.get(linkWith(await site.get(), "confirm", "group="));
    expect([confirmation.text, confirmation.links.at(-1)]).toEqual([
      expect.stringContaining("Kind of error no plan 2"),
      "?view=overview",
    ]);
    const result = await site.post(confirmation.actions[0]);
    expect([result.refs.sort(), result.html.includes("data-live")]).toEqual([refs, true]);
    await site.work(({ ref }) => ref === refs[0] || Promise.reject(new Error("again")));
    await site.crm.discard({ ref: refs[1] });
    const settled = await site.get(new URL(result.url).search);
    expect([settled.text, settled.html.includes("data-live")]).toEqual([
      expect.stringMatching(/Handled.*Discarded/),
      false,
    ]);
  });

  test("the filter is kept whole in another inbox", async () => {
    const site = await start();
    const filter = "person=c-1&tenant=acme&since=2026-01-01T00%3A00%3A00.000Z";
    expect((await site.get(`?view=events&${filter}`)).links).toContain(`?view=events&inbox=chat&${filter}`);
  });

  test("an event that holds up a chat is marked while its retry runs, and can be discarded then", async () => {
    const site = await start();
    const failing = await site.send({ lead: "l-1" });
    await site.failOnce();
    const retry = await site.hold(1);
    const behind = await site.send({ lead: "l-1" });
    const { text, actions } = await site.get(`?view=subject&ref=${behind}`);
    expect(text).toContain(`Retrying now Holds up the rest lead.created #${failing}`);
    expect((await site.post(actions[0])).text).toContain("1 event was discarded.");
    await retry.fail();
    expect(await site.stateOf(failing)).toBe("discarded");
    expect((await site.get(`?view=event&ref=${failing}`)).text).toContain(
      "A try was running when the event was discarded.",
    );
  });

  test("events that fail slowly have one number on every screen, or the difference is explained", async () => {
    const site = await start();
    for (let count = 0; count < 3; count++) await site.send();
    await site.failOnce();
    await site.hold(1);
    expect((await site.get()).text).toContain("Retrying 3");
    expect((await site.get("?view=events&state=retrying")).refs).toHaveLength(3);
    const replay = await site.get("?view=confirm&change=replay&state=retrying");
    expect(replay.text).toMatch(/Replay 2 events\?.*The count leaves out 1 event whose retry is running/);
    const discard = await site.get("?view=confirm&change=discard&state=retrying");
    expect(discard.text).toContain("Discard 3 events?");
    await site.crm.discard({ ref: (await site.crm.find({ state: "retrying" })).events[0].ref });
    expect((await site.post(discard.actions[0])).text).toContain("2 events were discarded. 1 other had changed state");
  });

  test("a change whose filter is empty or doubled is refused", async () => {
    const site = await start();
    const ref = await site.send();
    for (const filter of [
      "person=",
      "tenant=",
      "state=",
      "since=",
      "ref=",
      "group=",
      "id=&id=x",
      "type=lead.created&type=x",
    ]) {
      const answer = await site.post(`?view=change&change=discard&${filter}&upToRef=99&changedBefore=999999999999999`);
      expect([answer.status, answer.text], filter).toEqual([400, expect.stringContaining("is empty or given twice")]);
    }
    expect(await site.stateOf(ref)).toBe("waiting");
  });

  test("search finds a number as it is written, says how it matched, and offers the bodies", async () => {
    const site = await start();
    const search = (text) => site.get(`?view=search&q=${encodeURIComponent(text)}`);
    const own = await site.send({ contact_id: "c-1", phone: "+5531966665555" });
    const mention = await site.send({ referredBy: "c-1" });
    expect((await search("(31) 96666-5555")).refs).toEqual([own]);
    expect((await site.get("?view=events&text=(31)+96666-5555")).refs).toEqual([own]);
    const byPerson = await search("c-1");
    expect(byPerson.text).toMatch(/The bodies were not searched\..* crm · Person 1 match/);
    expect((await site.get(linkWith(byPerson, "bodies=1"))).refs).toEqual([own, mention, own]);
    expect((await search(own)).text).toContain("crm · Event number 1 match");
  });

  test("search counts a chat's events, and shows the one that holds them up", async () => {
    const site = await start();
    const failing = await site.send({ lead: "l-1", fails: "down" });
    await site.work();
    for (let count = 0; count < 12; count++) await site.send({ lead: "l-1" });
    const { text } = await site.get("?view=search&q=l-1");
    expect(text).toMatch(new RegExp(`13 matches Open the subject .*lead.created #${failing} is failing`));
  });

  test("the filter takes an id and a type as the sender shows them, or offers the types", async () => {
    const site = await start();
    await post(`${site.origin}/chat`, fromZazz({ id: "WAMID.Ab1" }));
    for (const filter of ["id=WAMID.Ab1", "type=message.incoming", "typed=&id=%E2%80%9CWAMID.Ab1%E2%80%9D,"])
      expect((await site.get(`?view=events&inbox=chat&${filter}`)).refs, filter).toHaveLength(1);
    expect((await site.get("?view=events&inbox=chat&type=message")).text).toContain("these types: message_received");
  });
});

test("a discard is offered even if its count runs out of time, and takes all that match", async () => {
  const site = await startSite();
  const ref = await site.send({ note: "needle" });
  await Promise.all(Array.from({ length: 210 }, () => site.send()));
  let now = performance.now();
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 8001));
  const { text, actions } = await site
    .get("?view=confirm&change=discard&text=needle")
    .finally(() => clock.mockRestore());
  expect(text).toMatch(/Discard 0 or more events\?.*Counting stopped after 8 seconds/);
  expect((await site.post(actions[0])).refs).toEqual([ref]);
});

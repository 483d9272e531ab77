import { contextOfInbox } from "hooklatch/inbox/internal";
import { expect, test, vi } from "vitest";
import { captureLog } from "../support/control.js";
import { post } from "../support/http.js";
import { fromDeskcomm, fromZazz } from "../support/senders.js";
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
    const moments = "&asOf=99-999999999999999".repeat(3);
    for (const values of ["text=", "person=&more=", "text=lead&tenant="])
      expect((await site.post(`?view=erase&${values}${moments}`)).status, values).toBe(400);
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

  test("a person is erased from every inbox in one pass, starting from a phone number", async () => {
    const site = await start();
    const theirs = [
      await site.send({ tenant: "acme", contact_id: "c-1", phone: "+5531966665555", city: "Recife" }),
      await site.send({ tenant: "acme", contact_id: "c-1" }),
      await site.send({ tenant: "acme", referredBy: "c-1" }),
      await site.send({ tenant: "acme", email: "one@example.com" }),
    ];
    const strangers = [
      await site.send({ tenant: "other", contact_id: "c-12", phone: "+5511966665555", city: "Recife" }),
    ];
    const body = JSON.stringify({ eventType: "message.incoming", messageId: "m", from: "5531966665555" });
    await post(`${site.origin}/chat`, fromZazz({ body }));
    await post(`${site.origin}/crm`, fromDeskcomm({ secret: "wrong", data: { contact_id: "c-1" } }));
    await expect.poll(async () => (await site.get("?view=refused")).text).toContain("1 request");

    const tooWide = await site.get("?view=confirm&change=erase&text=recife");
    expect(tooWide.text).toMatch(
      /more than one person.* more than one tenant.* are about c-12 c-1 They belong to other acme/,
    );
    expect(tooWide.html).not.toMatch(/name="person" value="[^"]*" checked/);
    const byNumber = await site.get("?view=erase&more=(31)+96666-5555");
    expect(byNumber.text).toMatch(
      /Erase 2 events\?.* not known whom 1 of these events is about.* is not yet among the values/,
    );
    expect(byNumber.html).toMatch(/name="person" value="c-1" (?!checked)/);

    const whole = await site.get("?view=erase&person=c-1&text=(31)+96666-5555&more=one@example.com&tenant=");
    expect(whole.text).toMatch(/Erase 5 events\? crm 4 events chat 1 event whatsapp 0 events .* 1 refused request/);
    const result = await site.post(whole.actions[0]);
    expect(result.text).toMatch(
      /5 events were erased\..* cannot reach your app's own data.* crm 4 events were erased\. chat 1 event/,
    );
    const isKept = async (ref) => (await site.crm.get(ref)).rawBody !== undefined;
    expect(await Promise.all([...theirs, ...strangers].map(isKept))).toEqual([false, false, false, false, true]);
    expect((await site.get("?view=refused")).text).toContain("No refused request");
    expect((await site.get("?view=events")).text.match(/Discarded Erased/g)).toHaveLength(4);
  });
});

test("an erasure is offered even if its count runs out of time, and takes all that match", async () => {
  const site = await startSite();
  const ref = await site.send({ note: "needle" });
  await Promise.all(Array.from({ length: 210 }, () => site.send()));
  let now = performance.now();
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 8001));
  const { text, actions } = await site.get("?view=confirm&change=erase&text=needle").finally(() => clock.mockRestore());
  expect(text).toMatch(/Erase 0 or more events\?.*Counting stopped after 8 seconds/);
  expect((await site.post(actions[0])).refs).toEqual([ref]);
});

test("a person who is stored as a number is erased by that number as it is written, though the body is gone", async () => {
  const site = await startSite();
  await site.send({ contact_id: "5521977776666" });
  await site.sql("UPDATE @events SET body = NULL");
  expect((await site.get("?view=erase&more=%2B55+21+97777-6666")).text).toContain("Erase 1 event?");
});

test("an inbox that fails is named by a search and by an erasure, which can then be finished", async () => {
  captureLog();
  const site = await startSite();
  const ref = await site.send({ contact_id: "c-1" });
  await post(`${site.origin}/chat`, fromZazz({ body: '{"eventType":"message.incoming","contactId":"c-1"}' }));
  const { actions } = await site.get("?view=erase&person=c-1");
  const fault = vi.spyOn(contextOfInbox(site.chat).storage, "scanEvents").mockRejectedValue(new Error("down"));
  expect(await site.get("?view=search&q=c-1")).toMatchObject({
    refs: [ref],
    text: expect.stringContaining("chat was not searched"),
  });
  const stopped = await site.post(actions[0]);
  expect([stopped.status, stopped.text]).toEqual([503, expect.stringContaining("The erasure has stopped in chat")]);
  fault.mockRestore();
  expect((await site.post(stopped.actions[0])).text).toContain("chat 1 event was erased.");
});

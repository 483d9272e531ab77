import { deskcommLegacy, zazz } from "hooklatch/providers";
import { memoryStore } from "hooklatch/stores";
import { expect, onTestFinished, test, vi } from "vitest";
import { captureLog } from "../../support/control.js";
import { DUPLICATE, refusal } from "../../support/http.js";
import { aboutLead, broken, endpointOf, STORED } from "../../support/inbox.js";
import { fromDeskcomm, fromOldDeskcomm, fromZazz, SECRET, withHeaders } from "../../support/senders.js";

/** The provider cannot read these, so an erasure goes by their values. Each is kept for the tenant that its name starts with. */
const KEPT = {
  "a plain": '{"contact":"p-1","phone":"+5531966665555"}',
  "a escaped": '{"contact" : "p\\u002d1"}',
  "a longer": '{"contact":"p-10","p-1":true}',
  "a number": '{"chat":233000061680860123}',
  "b plain": '["p-1"]',
};

export function refusedSuite(start) {
  test.each([
    [{ person: "p-1" }, ["a plain", "a escaped", "b plain"]],
    [{ tenant: "a", id: "p-1" }, ["a plain", "a escaped"]],
    [{ subject: "233000061680860123" }, ["a number"]],
    [{ text: "5531966665555" }, ["a plain"]],
    [{ text: "96666" }, []],
    [{ tenant: "b" }, ["b plain"]],
    [{ tenant: "a", since: 1, until: 3 }, ["a escaped", "a longer"]],
    [{ since: 0 }, Object.keys(KEPT)],
    [{ tenant: "a", state: "dead" }, []],
  ])("erase(%j) also deletes the refused requests %j", async (filter, erased) => {
    const { inbox, query } = await start();
    for (const [name, body] of Object.entries(KEPT)) {
      const { send, drain } = endpointOf(inbox, { tenant: () => ({ id: name[0], secret: SECRET }) });
      await send(fromDeskcomm({ body, secret: "new" })).then(drain);
    }
    await query("UPDATE @refused SET received_at = number RETURNING 1");
    await inbox.erase(filter);
    const left = (await query("SELECT number FROM @refused ORDER BY 1")).map(({ number }) => Object.keys(KEPT)[number]);
    expect(left).toEqual(Object.keys(KEPT).filter((name) => !erased.includes(name)));
  });

  test.each([
    [{ person: "3" }, ["ana"]],
    [{ person: "3", text: "oi" }, ["ana"]],
    [{ person: "3", text: "tchau" }, []],
    [{ text: "oi", state: "dead" }, []],
    [{ subject: "lead of bia", type: "lead.created" }, ["bia"]],
    [{ subject: "lead of bia", type: "lead.won" }, []],
    [{ id: "bia" }, ["bia"]],
  ])("erase(%j) takes only the refused requests that would become one of its events: %j", async (filter, erased) => {
    const { inbox, send } = await start();
    for (const [id, contact] of Object.entries({ ana: 3, bia: 4 }))
      await send(
        fromDeskcomm({
          id,
          secret: "new",
          data: { lead: { id: `lead of ${id}` }, contact_id: contact, stage: 3, text: "oi" },
        }),
      );
    await inbox.erase(filter);
    await inbox.readmit({ secret: "new" });
    const left = (await inbox.find()).events.map(({ id }) => id).sort();
    expect(left).toEqual(["ana", "bia"].filter((id) => !erased.includes(id)));
  });

  test("an erasure finds a refused request by a person that its body does not hold as it stands", async () => {
    const { inbox, send } = await start({ about: ({ event }) => ({ person: event.data.chat.split("@")[0] }) });
    await send(fromDeskcomm({ secret: "new", data: { chat: "ana@chat" } }));
    await inbox.erase({ person: "ana" });
    expect((await inbox.readmit({ secret: "new" })).admitted).toBe(0);
  });

  test("an erasure reaches past the first step of refused requests", async () => {
    const { inbox, storage, query } = await start();
    const request = { code: "invalid_signature", method: "POST", url: "/", headers: {}, receivedAt: Date.now() };
    const limits = { forMs: 1e9, maxRequests: 100, maxBytes: 1e9 };
    for (const body of ["x", "x", '"p"'])
      await storage.insertRefused([{ ...request, body: Buffer.from(body), bytes: 2 ** 22 }], limits);
    await inbox.erase({ person: "p" });
    expect(await query("SELECT 1 FROM @refused")).toHaveLength(2);
  });

  test("ignore acknowledges an event without storing it, for readmit too, and only if it gives true", async () => {
    const log = captureLog();
    const ANSWERS = { yes: () => true, truthy: () => 1, throws: () => JSON.parse("{"), later: broken };
    const { inbox, send, drain, ran, outcomes } = await start({ ignore: ({ id }) => ANSWERS[id]() });
    const answers = [];
    for (const id of Object.keys(ANSWERS)) answers.push(await send(aboutLead(id, "lead")));
    expect(answers).toEqual([{ status: 200, text: '{"status":"ignored"}' }, STORED, STORED, STORED]);
    expect([outcomes[0].outcome, log]).toEqual([
      "handled",
      Array(2).fill(expect.stringContaining('"ignore" function failed')),
    ]);
    await send(aboutLead("yes", "lead", 0, { secret: "new" })).then(drain);
    expect(await inbox.readmit({ secret: "new" })).toEqual({ admitted: 0, duplicates: 0, ignored: 1, refused: 0 });
    expect(await ran()).toEqual(["truthy", "throws", "later"]);
  });

  test("after a secret has changed at the sender first, readmit recovers what was refused, and no forgery", async () => {
    const { inbox, send, drain, ran, query } = await start({ provider: zazz() });
    const early = withHeaders(fromZazz({ id: "early", secret: "new" }), { cookie: "session=private" });
    for (const sent of [early, early, fromZazz({ secret: "a guess" })])
      expect(await send(sent)).toEqual(refusal(401, "invalid_signature"));
    await send({ body: "{}" });
    await drain();
    expect(
      (await query("SELECT headers FROM @refused")).map(({ headers }) => Object.keys(JSON.parse(headers)).sort()),
    ).toEqual(Array(3).fill(["x-webhook-signature", "x-webhook-timestamp"]));
    expect(await inbox.count()).toBe(0);
    expect(await inbox.readmit({ secret: SECRET })).toEqual({ admitted: 0, duplicates: 0, ignored: 0, refused: 3 });
    expect(await inbox.readmit({ secret: "new" })).toEqual({ admitted: 1, duplicates: 1, ignored: 0, refused: 1 });
    expect(await inbox.readmit({ secret: "new" })).toEqual({ admitted: 0, duplicates: 0, ignored: 0, refused: 1 });
    expect(await ran()).toEqual(["message_received:early"]);
    expect(await endpointOf(inbox, { secret: "new" }).send(early)).toEqual(DUPLICATE);
    await expect(inbox.readmit({ secret: undefined })).rejects.toMatchObject({ code: "invalid_secret" });
  });

  test.each([
    ["keepRefused: false", { keepRefused: false }, {}],
    ["an endpoint's own id", {}, { id: ({ id }) => id }],
  ])("with %s nothing is kept", async (_what, options, endpointOptions) => {
    const { send, drain, query } = await start(options, endpointOptions);
    await send(fromDeskcomm({ secret: "new" })).then(drain);
    expect(await query("SELECT 1 FROM @refused")).toEqual([]);
  });

  /** Has an endpoint with a store refuse two requests, of which that store has one as handled. */
  async function refusedBesideStore(asOption) {
    const store = memoryStore();
    await store.complete("crm::handled", Infinity);
    const made = await start({}, { store: asOption(store) });
    for (const id of ["handled", "new"]) await made.send(fromDeskcomm({ id, secret: "new" }));
    await made.drain();
    return { ...made, store };
  }

  test("readmit takes what its endpoint's store has as handled for a duplicate, and marks the rest there", async () => {
    const { inbox, store, ran } = await refusedBesideStore((given) => given);
    expect(await inbox.readmit({ secret: "new" })).toEqual({ admitted: 1, duplicates: 1, ignored: 0, refused: 0 });
    expect(await ran()).toEqual(["new"]);
    expect(await store.claim("crm::new", "an inline process", 1000)).toBe("done");
  });

  test.each([
    ["in another process", (store) => store, ({ another }) => another()],
    ["beside a store that is a function", (store) => () => store, ({ inbox }) => inbox],
  ])("%s, readmit admits nothing until it is given the store", async (_where, asOption, inboxOf) => {
    const log = captureLog();
    const made = await refusedBesideStore(asOption);
    const inbox = inboxOf(made);
    expect(await inbox.readmit({ secret: "new" })).toEqual({ admitted: 0, duplicates: 0, ignored: 0, refused: 2 });
    expect(log[0]).toContain("readmit({ secret, store })");
    expect(await inbox.readmit({ secret: "new", store: made.store })).toEqual({
      admitted: 1,
      duplicates: 1,
      ignored: 0,
      refused: 0,
    });
    expect(await made.ran()).toEqual(["new"]);
  });

  test("readmit with store: false asks no store", async () => {
    const { another } = await refusedBesideStore((store) => store);
    expect((await another().readmit({ secret: "new", store: false })).admitted).toBe(2);
  });

  test("a request that readmit could not store stays kept, and its id stays free in the store", async () => {
    const { inbox, before } = await refusedBesideStore((store) => store);
    before("insertEvents", broken);
    await expect(inbox.readmit({ secret: "new" })).rejects.toThrow("broke");
    expect(await inbox.readmit({ secret: "new" })).toEqual({ admitted: 1, duplicates: 0, ignored: 0, refused: 0 });
  });

  test("a request is judged for its own tenant and provider, and only a known tenant's is kept", async () => {
    const tenants = { a: { id: "a", secret: SECRET }, old: { id: "old", secret: "wrong", provider: deskcommLegacy() } };
    const { inbox, send, drain, query } = await start(
      {},
      { tenant: (request) => tenants[request.headers.get("x-tenant")] },
    );
    const to = (tenant, sent) => send(withHeaders(sent, { "x-tenant": tenant }));
    await to("a", fromDeskcomm({ now: Date.now() - 3_600_000 }));
    await to("old", fromOldDeskcomm());
    await to("nobody", fromDeskcomm());
    await drain();
    expect((await query("SELECT code FROM @refused ORDER BY number")).map(({ code }) => code)).toEqual([
      "stale_timestamp",
      "invalid_signature",
    ]);
    const admitted = async (options) => (await inbox.readmit({ secret: SECRET, ...options })).admitted;
    expect([
      await admitted({ toleranceMs: 7_200_000 }),
      await admitted({ tenant: "a" }),
      await admitted({ tenant: "old" }),
    ]).toEqual([0, 0, 0]);
    expect([
      await admitted({ tenant: "a", toleranceMs: 7_200_000 }),
      await admitted({ tenant: "old", provider: deskcommLegacy() }),
    ]).toEqual([1, 1]);
    expect(await inbox.count({ tenant: "a" })).toBe(1);
  });

  test("a request is judged by its time of receipt, also if it was kept without its endpoint's clock and tolerance", async () => {
    const { inbox, send, drain, query } = await start({}, { toleranceMs: 10_000 });
    await send(fromDeskcomm({ id: "stale", now: Date.now() - 60_000 }));
    for (const id of ["with", "without"]) await send(fromDeskcomm({ id, secret: "new" }));
    await drain();
    await query(`UPDATE @refused SET checked_at = NULL WHERE number <> 1 RETURNING 1`);
    const tomorrow = Date.now() + 86_400_000;
    const clock = vi.spyOn(Date, "now").mockReturnValue(tomorrow);
    onTestFinished(() => clock.mockRestore());
    expect(await inbox.readmit({ secret: [SECRET, "new"] })).toEqual({
      admitted: 2,
      duplicates: 0,
      ignored: 0,
      refused: 1,
    });
    expect((await inbox.readmit({ secret: SECRET, toleranceMs: 120_000 })).admitted).toBe(1);
  });

  test.each([
    [{ maxRequests: 7 }, 7],
    [{ maxBytes: 12_000 }, 5],
  ])("at the limits of %o the oldest give way, also with two processes writing", async (keepRefused, kept) => {
    const { inbox, another, send, drain, query } = await start({ keepRefused });
    const second = endpointOf(another());
    const forged = (id) => fromDeskcomm({ id, secret: "new", data: { padding: "x".repeat(1800) } });
    await Promise.all(Array.from({ length: 40 }, (_, n) => (n % 2 ? send : second.send)(forged(`f${n}`))));
    await Promise.all([drain(), second.drain()]);
    await send(forged("newest"));
    await drain();
    expect(await query("SELECT number FROM @refused")).toHaveLength(kept);
    await query("UPDATE @refused SET received_at = 0 WHERE number < (SELECT max(number) FROM @refused) RETURNING 1");
    await inbox.prune();
    expect([(await inbox.readmit({ secret: "new" })).admitted, await inbox.count({ id: "newest" })]).toEqual([1, 1]);
  });
}

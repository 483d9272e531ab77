import { randomBytes } from "node:crypto";
import { zazz } from "hooklatch/providers";
import { expect, test } from "vitest";
import { captureLog } from "../../support/control.js";
import { DUPLICATE } from "../../support/http.js";
import { aboutLead, endpointOf, QUIET, STORED } from "../../support/inbox.js";
import { fromDeskcomm, fromZazz, SECRET } from "../../support/senders.js";

const ODD = "nul \0, half \ud83d, quote \"', slash \\, $1 ? %";

export function receivingSuite(start) {
  test("a delivery is stored once, a copy changes nothing, and the job has every field", async () => {
    const { inbox, send, once, outcomes } = await start(
      {},
      { tenant: () => ({ id: "acme", secret: ["old", SECRET] }) },
    );
    await inbox.migrate();
    const sent = aboutLead("a", "lead-1", 5, { attempt: 2, data: { contact: { id: "c-1" } } });
    const answers = await Promise.all([send(sent), send(sent), send(sent)]);
    expect(answers.map(({ text }) => text).sort()).toEqual([DUPLICATE.text, DUPLICATE.text, STORED.text]);
    expect(await send(aboutLead("a", "another lead"))).toEqual(DUPLICATE);
    expect(outcomes.filter(({ outcome }) => outcome === "handled")).toHaveLength(1);
    const jobs = [];
    expect(await once((job) => jobs.push({ ...job, aborted: job.signal.aborted }))).toEqual({ handled: 1, failed: 0 });
    expect(jobs).toEqual([
      {
        ...{
          provider: "deskcomm",
          tenant: "acme",
          id: "a",
          key: "crm:acme:a",
          type: "lead.created",
          attempt: 2,
          secretIndex: 1,
        },
        ...{
          event: JSON.parse(sent.body),
          rawBody: Buffer.from(sent.body),
          signedAt: expect.any(Number),
          aborted: false,
        },
        ...{
          ref: expect.stringMatching(/^\d+$/),
          subject: "lead-1",
          person: "c-1",
          tries: 1,
          late: false,
          replayed: false,
        },
        ...{ happenedAt: Date.UTC(2026, 0, 1, 0, 0, 5), receivedAt: expect.any(Number) },
      },
    ]);
    expect(await send(sent)).toEqual(DUPLICATE);
  });

  test("any genuine body comes back byte for byte, and any text whole", async () => {
    const { inbox, send, once } = await start({ provider: zazz() }, { tenant: () => ({ id: ODD, secret: SECRET }) });
    const long = randomBytes(6000).toString("hex");
    const json = (fields) => Buffer.from(JSON.stringify({ eventType: "x", ...fields }));
    const bodies = [
      json({ eventType: ODD, messageId: ODD, chatId: ODD, contactId: ODD }),
      json({ eventType: long, messageId: long, chatId: long, contactId: long }),
      Buffer.from('\uFEFF{ "eventType": "x", "n": 820982911946154508 }\r\n'),
      Buffer.concat([Buffer.from('{"eventType":"x","half":"'), Buffer.from([0xf0, 0x9f]), Buffer.from('"}')]),
      Buffer.from(`{"eventType":"x","deep":${"[".repeat(100_000)}${"]".repeat(100_000)}}`),
      json({ padding: "x".repeat(10 * 2 ** 20 - 30) }),
    ];
    expect(await Promise.all(bodies.map((body) => send(fromZazz({ body }))))).toEqual(bodies.map(() => STORED));
    const jobs = [];
    await once((job) => jobs.push(job) && Promise.reject(new Error(ODD)), { backoffMs: () => 600_000 });
    expect(bodies.map((body) => jobs.filter((job) => body.equals(job.rawBody)).length)).toEqual(bodies.map(() => 1));
    const { events } = await inbox.find({ tenant: ODD, subject: ODD, person: ODD, type: ODD, id: `${ODD}:${ODD}` });
    expect(await inbox.get(events[0].ref)).toMatchObject({ subject: ODD, history: [{ error: ODD }] });
    expect([await inbox.count({ subject: long }), await inbox.count({ subject: `${long}0` })]).toEqual([1, 0]);
  });

  test("deliveries without an id are all stored, and inboxes and tenants keep their own ids", async () => {
    const { inbox, another, send } = await start({}, { id: () => undefined });
    const [other, sent] = [another({ name: "other" }), fromDeskcomm()];
    expect([await send(sent), await send(sent)]).toEqual([STORED, STORED]);
    for (const id of ["a", "b"]) {
      expect(await endpointOf(other, { tenant: () => ({ id, secret: SECRET }) }).send(sent)).toEqual(STORED);
    }
    expect([await inbox.count(), await other.count({ tenant: "a" })]).toEqual([2, 1]);
    expect(await other.workOnce(() => {}, QUIET)).toEqual({ handled: 2, failed: 0 });
    expect(await inbox.get((await other.find()).events[0].ref)).toBeUndefined();
    expect(await inbox.stats()).toMatchObject({ waiting: 2 });
  });

  test("about is laid over the rule, a fault in it is logged, and a time that is unreadable or ahead is the receipt's", async () => {
    const log = captureLog();
    const abouts = {
      own: () => ({ person: 7, happenedAt: 1000.4 }),
      none: () => ({ subject: undefined, happenedAt: Number.NaN }),
      ahead: () => ({ happenedAt: Date.now() + 3_600_000 }),
      throws: () => JSON.parse("{"),
      later: async () => JSON.parse("{"),
    };
    const { send, one } = await start({ about: ({ id }) => abouts[id]() });
    for (const id in abouts) expect(await send(aboutLead(id, "lead-1"))).toEqual(STORED);
    expect(await one("own")).toMatchObject({ subject: "lead-1", person: "7", happenedAt: 1000 });
    for (const event of [await one("none"), await one("ahead")]) expect(event.happenedAt).toBe(event.receivedAt);
    expect([(await one("none")).subject, (await one("throws")).subject]).toEqual([undefined, "lead-1"]);
    const failed = '"about" function failed';
    expect(log).toEqual(["ordered by its receipt", failed, failed].map((text) => expect.stringContaining(text)));
  });

  test("a newer format is refused", async () => {
    const { another, query } = await start();
    await query("UPDATE @format SET version = 2 RETURNING 1");
    for (const call of ["migrate", "count", "pause"]) {
      await expect(another()[call]()).rejects.toThrow(/format version 2.*Update hooklatch/);
    }
  });
}

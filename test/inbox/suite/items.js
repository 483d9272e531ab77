// A request of several items becomes an event for each.
import { withSchemas } from "hooklatch";
import { webhook } from "hooklatch/fetch";
import { meta, sendgrid } from "hooklatch/providers";
import { memoryStore } from "hooklatch/stores";
import { expect, test } from "vitest";
import {
  ANA,
  BIA,
  fromSendGrid,
  fromWhatsApp,
  lettersFromAna,
  messageIdsIn,
  SENDGRID_KEY,
} from "../../support/batches.js";
import { DUPLICATE } from "../../support/http.js";
import { endpointOf, STORED } from "../../support/inbox.js";
import { SECRET } from "../../support/senders.js";

export function itemsSuite(start) {
  async function withWhatsApp(options, endpointOptions) {
    const made = await start({ provider: meta(), ...options }, endpointOptions);
    async function handled() {
      const ids = [];
      await made.once(({ event }) => ids.push(messageIdsIn(event).join("+")), { concurrency: 1 });
      return ids;
    }
    return { ...made, handled };
  }
  const twoPeople = () =>
    fromWhatsApp([
      { id: "a", from: ANA },
      { id: "b", from: BIA },
    ]);

  test("two people's messages in one request are in their own bursts, and neither event holds the other", async () => {
    const { send, once } = await withWhatsApp();
    expect(await send(twoPeople())).toEqual(STORED);
    const bursts = {};
    await once((jobs) => (bursts[jobs[0].person] = jobs.map(({ rawBody }) => String(rawBody))), {
      burst: { quietMs: 0 },
    });
    expect(bursts).toEqual({ [ANA]: [expect.not.stringContaining(BIA)], [BIA]: [expect.not.stringContaining(ANA)] });
  });

  test("erasing one of them leaves the other's message, and nothing of the erased", async () => {
    const { send, inbox, handled } = await withWhatsApp();
    await send(twoPeople());
    expect(await inbox.erase({ person: ANA })).toBe(1);
    expect(await inbox.count({ text: ANA })).toBe(0);
    expect(await handled()).toEqual(["b"]);
  });

  test("an item that comes again in another batch is a duplicate", async () => {
    const { send, handled } = await withWhatsApp();
    expect(await send(lettersFromAna("ab"))).toEqual(STORED);
    expect(await send(lettersFromAna("bcc"))).toEqual(STORED);
    expect(await send(lettersFromAna("ca"))).toEqual(DUPLICATE);
    expect(await send(lettersFromAna("b"))).toEqual(DUPLICATE);
    expect(await handled()).toEqual(["a", "b", "c"]);
  });

  test("the only item of a request keeps the signed bytes, and has its typed items", async () => {
    const { send, once } = await withWhatsApp();
    const request = lettersFromAna("a");
    await send(request);
    const jobs = [];
    await once((job) => jobs.push(job));
    expect(String(jobs[0].rawBody)).toBe(request.body);
    expect(jobs[0].items).toMatchObject([{ kind: "message" }]);
  });

  test("only the item that does not fit its schema fails", async () => {
    const validate = (items) => (items.some(({ event }) => event === "bad") ? { issues: [{ message: "bad" }] } : {});
    const provider = withSchemas(sendgrid(), { batch: { "~standard": { validate } } });
    const { send, once, inbox } = await start({ provider }, { secret: SENDGRID_KEY });
    await send(fromSendGrid(["a", "bad", "c"].map((event) => ({ event, sg_event_id: event }))));
    expect(await once(() => {})).toEqual({ handled: 2, failed: 1 });
    expect((await inbox.find({ state: "dead" })).events.map(({ event }) => event)).toEqual([
      [{ event: "bad", sg_event_id: "bad" }],
    ]);
  });

  test("ignore, readmit and add see the same items", async () => {
    const ignore = ({ event }) => messageIdsIn(event).includes("x");
    const { send, drain, inbox, handled } = await withWhatsApp({ ignore });
    await send(lettersFromAna("ax"));
    await send(lettersFromAna("abx", "new")).then(drain);
    expect(await inbox.readmit({ secret: "new" })).toEqual({ admitted: 1, duplicates: 1, ignored: 1, refused: 0 });
    expect(await inbox.add(lettersFromAna("abcx").body)).toEqual({ stored: 1, duplicates: 2, ignored: 1 });
    expect(await handled()).toEqual(["a", "b", "c"]);
  });

  test("with the endpoint's own id a request stays whole", async () => {
    const { send, handled } = await withWhatsApp({}, { id: ({ id }) => id });
    await send(twoPeople());
    expect(await handled()).toEqual(["a+b"]);
  });

  test("an item that the endpoint's earlier store has as handled is left out", async () => {
    const store = memoryStore();
    const inline = webhook({ provider: meta(), secret: SECRET, name: "crm", store }, () => {});
    await inline(new Request("https://example.com/", { method: "POST", ...lettersFromAna("ab") }));
    const { inbox, handled } = await withWhatsApp();
    const { send } = endpointOf(inbox, { store });
    expect(await send(lettersFromAna("bcd"))).toEqual(STORED);
    expect(await handled()).toEqual(["c", "d"]);
  });
}

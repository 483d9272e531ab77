import { DatabaseSync } from "@photostructure/sqlite";
import { sqliteInbox } from "hooklatch/inbox";
import { testJob } from "hooklatch/inbox/testing";
import * as providers from "hooklatch/providers";
import { sample } from "hooklatch/testing";
import { expect, test } from "vitest";
import { startSite } from "../page/site.js";

/** Its database is closed, so any use of it would throw. */
function inboxOf(provider, options) {
  const db = new DatabaseSync(":memory:");
  const inbox = sqliteInbox(db, { name: "crm", provider, ...options });
  db.close();
  return inbox;
}

test("a body that was downloaded from the page gives the job that the worker had", async () => {
  const site = await startSite();
  const body = {
    event: "lead.won",
    delivery_id: "d-1",
    happened_at: "2026-01-02T03:04:05Z",
    data: { lead_id: "l-1", contact_id: "c-1" },
  };
  const ref = await site.send({ id: "d-1", tenant: "acme", body: JSON.stringify(body) });
  const { bytes, html } = await site.get(`?view=body&ref=${ref}`);
  let real;
  await site.work((job) => {
    real = job;
  });
  const { receivedAt, attempt } = real;
  const shown = (job) => ({ ...job, rawBody: [...job.rawBody], signedAt: undefined });
  for (const given of [bytes, html, body, new Uint8Array(bytes).buffer])
    expect(shown(testJob(inboxOf(providers.deskcomm()), given, { tenant: "acme", receivedAt, attempt }))).toEqual(
      shown(real),
    );
});

test("completeIn takes one such job or several, and does nothing", () => {
  const inbox = inboxOf(providers.zazz());
  const jobs = [1, 2].map(() => testJob(inbox, sample(providers.zazz())));
  expect([inbox.completeIn(undefined, jobs[0]), inbox.completeIn(undefined, jobs)]).toEqual([undefined, undefined]);
  expect(() => inbox.completeIn(undefined, { ...jobs[0] })).toThrow("not a copy");
});

test("fields and the inbox's own about are applied", () => {
  const inbox = inboxOf(providers.zazz(), { about: ({ event }) => ({ subject: event.content.type }) });
  const stop = new AbortController();
  const job = testJob(inbox, sample(providers.zazz()), { tries: 3, late: true, person: "p", signal: stop.signal });
  expect(job).toMatchObject({ type: "message_received", subject: "text", person: "p", tries: 3, late: true });
  stop.abort();
  expect(job.signal.aborted).toBe(true);
  expect(() => testJob(inbox, {}, { trys: 3 })).toThrow('There is no option "trys"');
});

test("a sender that names its event in a header needs the type", () => {
  const inbox = inboxOf(providers.github());
  expect(() => testJob(inbox, { action: "opened" })).toThrow('"type" must be given');
  expect(testJob(inbox, { action: "opened" }, { type: "issues.opened" }).type).toBe("issues.opened");
});

const NEED_OPTIONS = ["hmacProvider", "twilio", "hubspot", "square"];
test.each(Object.keys(providers).filter((name) => !NEED_OPTIONS.includes(name)))(
  "the sample of %s makes a job",
  (name) => {
    const provider = providers[name]();
    const body = sample(provider);
    expect(testJob(inboxOf(provider), body, { type: "given" })).toMatchObject({ type: "given", event: body });
  },
);

test("a job has an id only where a real one would", () => {
  const idOf = (name) => testJob(inboxOf(providers[name]()), sample(providers[name]()), { type: "given" }).id;
  expect(["nuvemshop", "woocommerce", "sentry", "grafana"].map(idOf).filter(Boolean)).toEqual([]);
  expect(["chatwoot", "svix", "meta", "gitlab", "sanity"].filter((name) => !idOf(name))).toEqual([]);
});

test.each([
  ['{"data":{"other":{"id":1},"id":"12"}}', "12"],
  ['{"data":{"id":233000061680860123}}', "233000061680860123"],
])("Mercado Pago's resource is read from %s", (body, id) => {
  expect(testJob(inboxOf(providers.mercadoPago()), body, { type: "payment" }).event.data.id).toBe(id);
});

test("a time that is too far ahead gives way to the receipt's", () => {
  const inbox = inboxOf(providers.zazz(), { about: () => ({ happenedAt: 900_000 }) });
  expect(testJob(inbox, sample(providers.zazz()), { receivedAt: 5000 }).happenedAt).toBe(5000);
});

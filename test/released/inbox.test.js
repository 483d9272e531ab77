// The inbox's tables of format version 1 must open, whole, in every later release.
import { deskcomm } from "hooklatch/providers";
import { expect, test } from "vitest";
import { emptyPostgres, emptySqlite, withReleasedEvents } from "../support/empty-databases.js";
import { DUPLICATE } from "../support/http.js";
import { aboutLead, endpointOf, QUIET, STORED } from "../support/inbox.js";
import { describeWith, shared } from "../support/needs.js";
import { SECRET } from "../support/senders.js";
import { startPostgres } from "../support/servers.js";

const OPTIONS = { name: "crm", provider: deskcomm(), keepRefused: true, retentionMs: Infinity };

async function expectWhole(inbox) {
  await inbox.migrate();
  const { events } = await inbox.find({ tenant: "açaí" });
  expect(events.map(({ id, state, event }) => [id, state, event?.data.lead.id]).reverse()).toEqual([
    ...["handled", "retrying", "dead", "discarded"].map((id) => [id, id, `lead-${id}`]),
    [undefined, "discarded", undefined],
    ...["running", "waiting"].map((id) => [id, id, `lead-${id}`]),
  ]);
  const dead = await inbox.get(events.find(({ id }) => id === "dead").ref);
  expect(dead).toMatchObject({ subject: "lead-dead", tries: 1, history: [{ kind: "try", error: "never" }] });
  expect(await inbox.readmit({ tenant: "açaí", secret: "the next secret" })).toMatchObject({ admitted: 1 });

  const { send } = endpointOf(inbox, { tenant: () => ({ id: "açaí", secret: SECRET }) });
  for (const id of ["handled", "erased"]) expect(await send(aboutLead(id, "any"))).toEqual(DUPLICATE);
  expect(await send(aboutLead("older", "lead-handled", 1))).toEqual(STORED);
  expect(await inbox.replay({ state: "dead" })).toBe(1);
  const late = {};
  await inbox.workOnce((job) => Object.assign(late, { [job.id]: job.late }), QUIET);
  expect(late).toEqual({ retrying: false, dead: false, running: false, waiting: false, refused: false, older: true });
}

test("on SQLite", async () => {
  const db = await withReleasedEvents(emptySqlite());
  await expectWhole(db.inbox(OPTIONS));
});

describeWith("postgres")("on Postgres", () => {
  const server = shared(startPostgres);

  test("with the function that stores events", async () => {
    const db = await withReleasedEvents(await emptyPostgres(server));
    await expectWhole(db.inbox(OPTIONS));
  });
});

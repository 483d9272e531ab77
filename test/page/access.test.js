import { dashboard } from "hooklatch/dashboard/express";
import { expect, onTestFinished, test, vi } from "vitest";
import { post } from "../support/http.js";
import { fromDeskcomm } from "../support/senders.js";
import { onBothDatabases, startSite } from "./site.js";

const ALWAYS = "upToRef=999999&changedBefore=999999999999999";
const changesOf = (filter) =>
  ["replay", "discard"].map((change) => `?view=change&change=${change}&${filter}&${ALWAYS}`);

async function withDeadEvent() {
  const site = await startSite();
  const ref = await site.send({ dies: "x" });
  await site.work();
  const isUntouched = async () => (await site.stateOf(ref)) === "dead" && !(await site.crm.stats()).paused;
  return { site, ref, isUntouched, actions: [...changesOf(`ref=${ref}`), "?view=pause&inbox=crm", "?view=resume"] };
}

test.each([
  ["false", false],
  ["undefined", undefined],
  ["true", true],
  ["another word", "admin"],
  ["an object without a tenant", { access: "write", tenant: undefined }],
  ["an empty tenant", { access: "write", tenant: "" }],
  ["a tenant that is a number", { access: "write", tenant: 7 }],
  ["a tenant without access", { tenant: "acme" }],
  ["a throw", "throw"],
])("nothing is shown or changed if authorize gives %s", async (_name, answer) => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const { site, ref, actions, isUntouched } = await withDeadEvent();
  Object.defineProperty(site, "access", { get: () => (answer === "throw" ? JSON.parse("{") : answer) });
  const views = ["overview", "events", "event", "subject", "body", "refused", "search", "confirm", "style", "other"];
  const answers = await Promise.all([
    ...views.map((view) => site.get(`?view=${view}&ref=${ref}`)),
    ...actions.map((action) => site.post(action)),
  ]);
  for (const one of answers)
    expect(one).toMatchObject({ status: 403, text: expect.stringMatching(/^You do not have access/) });
  expect(await isUntouched()).toBe(true);
  expect(log.mock.calls.join().includes('"authorize" failed')).toBe(Boolean(answer));
});

test("a reader is offered no action, and can take none", async () => {
  const { site, ref, actions, isUntouched } = await withDeadEvent();
  site.access = "read";
  for (const view of ["overview", "events", "event", "subject"]) {
    const { status, html } = await site.get(`?view=${view}&ref=${ref}`);
    expect([status, /method="post"|view=confirm/.test(html)]).toEqual([200, false]);
  }
  for (const action of [...actions, "?view=erase", "?view=look"]) expect((await site.post(action)).status).toBe(403);
  expect(await isUntouched()).toBe(true);
});

test("a request that does not come from the page is refused, whatever its type", async () => {
  const { site, actions, isUntouched } = await withDeadEvent();
  for (const headers of [
    {},
    { origin: "null" },
    { origin: "https://other.example" },
    { origin: "https://other.example", "content-type": "application/json" },
    { origin: site.origin, "sec-fetch-site": "cross-site" },
    { "sec-fetch-site": "same-site" },
  ]) {
    for (const action of actions)
      expect((await site.post(action, headers)).text).toContain("did not come from this page");
  }
  for (const action of actions) expect((await site.get(action)).status).toBe(404);
  expect(await isUntouched()).toBe(true);
  for (const headers of [{ origin: site.origin }, { origin: "http://app.example", "x-forwarded-host": "app.example" }])
    expect((await site.post("?view=pause", headers)).text).toContain("The inbox was paused.");
});

onBothDatabases((start) => {
  test.each([1, 200])(
    "a tenant sees and changes nothing of another's, at any address (%i letters alike)",
    async (alike) => {
      const site = await start();
      // An index holds only the start of a tenant.
      const [own, other] = ["own", "theirs"].map((name) => "t".repeat(alike) + name);
      const shared = { lead: "shared-lead", contact_id: "shared-person" };
      const ownRef = await site.send({ ...shared, tenant: own, dies: "own error" });
      const theirs = { ...shared, id: "theirs-id", type: "lead.theirs", dies: "theirs error" };
      const refs = [await site.send({ ...theirs, tenant: other }), await site.send(theirs)];
      await site.work();
      await site.send({ tenant: other });
      await site.crm.pause({ tenant: other });
      await post(`${site.origin}/crm/${other}`, fromDeskcomm({ secret: "wrong" }));
      await expect.poll(async () => (await site.get("?view=refused")).text).toContain("1 request");

      site.access = { access: "write", tenant: own };
      const pending = new Set(["?view=overview", "?view=search&q=shared-lead", "?view=search&q=error"]);
      pending.add(`?view=result&refs=${refs[0]}-1`).add(`?view=erase&ref=${refs[0]}`);
      for (const address of pending) {
        const { status, html, links } = await site.get(address);
        expect([status, html.includes("theirs")], address).toEqual([200, false]);
        for (const link of links) pending.add(link);
      }
      expect(pending.size).toBeGreaterThan(30);
      const overview = await site.get();
      expect(overview.text).toMatch(/Dead 1 Discarded 0 1 event in the last/);
      expect(overview.actions).toEqual([]);
      expect((await site.get("?view=refused")).text).toContain("No refused request");
      for (const text of ["theirs-id", "lead.theirs", other, "theirs error", `#${refs[0]}`])
        expect((await site.get(`?view=search&q=${encodeURIComponent(text)}`)).text).toContain(
          "No event has this value.",
        );
      for (const filter of ["id=theirs-id", "state=dead&type=lead.theirs", "text=theirs", `ref=${refs[0]}`]) {
        expect((await site.get(`?view=events&tenant=&${filter}`)).refs).toEqual([]);
        expect((await site.get(`?view=confirm&change=discard&${filter}`)).actions).toEqual([]);
      }
      for (const ref of refs) {
        for (const view of ["event", "subject", "body"])
          expect((await site.get(`?view=${view}&ref=${ref}`)).status).toBe(404);
        for (const action of changesOf(`ref=${ref}`))
          expect((await site.post(action)).text).toMatch(/Nothing was changed/);
      }
      for (const action of [...changesOf(`tenant=${other}`), "?view=pause", `?view=resume&tenant=${other}`])
        expect((await site.post(action)).status).toBe(403);
      for (const action of changesOf("person=shared-person"))
        expect((await site.post(action)).text).toContain("1 event was");
      expect(await Promise.all([ownRef, ...refs].map(site.stateOf))).toEqual(["discarded", "dead", "dead"]);
      expect((await site.crm.stats()).paused).toBe(false);
    },
  );
});

test("wrong options throw at once", async () => {
  const { crm } = await startSite();
  const authorize = () => "read";
  expect(() => dashboard({ inboxes: [crm] })).toThrow('"authorize" must be a function');
  expect(() => dashboard({ inbox: crm, authorize })).toThrow('There is no option "inbox"');
  expect(() => dashboard({ inboxes: [crm, crm], authorize })).toThrow("no two inboxes have the same name");
  for (const inboxes of [undefined, [], crm, [crm, {}]])
    expect(() => dashboard({ inboxes, authorize })).toThrow('"inboxes" must be a list');
});

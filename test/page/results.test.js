// An action shows its result, and a screen keeps what the visitor has chosen.
import { expect, test } from "vitest";
import { packRefs, unpackRefs } from "../../packages/dashboard/dist/followed.js";
import { post } from "../support/http.js";
import { fromDeskcomm, SECRET } from "../support/senders.js";
import { byOrders, linkWith, onBothDatabases, QUIET, startSite } from "./site.js";

const HOUR = 3_600_000;
const again = (site, { url }) => site.get(new URL(url).search);

/** Makes every call that the Refused screen prints. */
async function makeCalls(site, secret) {
  const { text } = await site.get("?view=refused");
  for (const call of text.match(/inbox\.readmit\(.*?\)/g))
    await new Function("inbox", "secret", `return ${call}`)(site.crm, secret);
}
const untilKept = (site, pattern) => expect.poll(async () => (await site.get("?view=refused")).text).toMatch(pattern);

onBothDatabases((start) => {
  test("a replay of 300 has totals by state until all have settled, and lists the failures first", async () => {
    const site = await start();
    await site.fill(300, () => ({ dies: "no plan" }));
    await site.work();
    const result = await site.post((await site.get("?view=confirm&change=replay")).actions[0]);
    expect(result.text).toContain("How the 300 events stand now Waiting 300");
    expect(result.html).toContain("data-live");
    await site.crm.workOnce((job) => Number(job.ref) <= 60 || byOrders(job), QUIET);
    const { text, html } = await again(site, result);
    expect(text).toMatch(/300 events were replayed\. 240 have failed again\..* Handled 60 Dead 240 /);
    expect(text.match(/no plan/g)).toHaveLength(50);
    expect(html).toContain('class="notice retrying"');
    expect(html).not.toContain("data-live");
  });

  test("3,000 older errors come before 600 newer ones, and a sample is marked", async () => {
    const site = await start();
    await site.send();
    const numbers = "WITH RECURSIVE numbers (n) AS (SELECT 10 UNION ALL SELECT n + 1 FROM numbers WHERE n < 3609)";
    await site.sql(`${numbers} INSERT INTO @events (ref, inbox, key_hash, received_at, type, secret_index)
      SELECT n, 'crm', 'key-' || n, n, 'lead.won', 0 FROM numbers`);
    await site.sql(`INSERT INTO @states (ref, inbox, lane, state, happened_at, received_at, changed_at, error)
      SELECT ref, inbox, key_hash, 'dead', ref, ref, ref, CASE WHEN ref < 3010 THEN 'older' ELSE 'newer' END FROM @events WHERE ref >= 10`);
    expect((await site.get()).text).toMatch(
      /A number with a \+ is from a sample.* older [56]\d\d\+ 0 .* newer [12]\d\d\+ 0/,
    );
  });

  test("the printed calls recover 25 tenants, the oldest of which has the largest gap", async () => {
    const site = await start();
    const send = (tenant, gapMs) => post(`${site.origin}/crm/${tenant}`, fromDeskcomm({ now: Date.now() - gapMs }));
    await send("t-0", 50 * HOUR);
    for (let count = 0; count < 25; count++) await send(`t-${count}`, HOUR);
    await untilKept(site, /26 requests/);
    await makeCalls(site, SECRET);
    expect(await site.crm.count({ state: "waiting" })).toBe(26);
  });
});

test("a new secret and a wrong clock together get calls of their own", async () => {
  const site = await startSite();
  for (const gapMs of [0, 3 * HOUR + 60_000])
    await post(`${site.origin}/crm`, fromDeskcomm({ secret: "the new one", now: Date.now() - gapMs }));
  await untilKept(site, /2 requests.* The time of 1 of these was also wrong, by up to 3 hours/);
  await makeCalls(site, "the new one");
  expect(await site.crm.count({ state: "waiting" })).toBe(2);
});

test("the screen says how many requests its calls may leave", async () => {
  const site = await startSite();
  await site.sql(`WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 1005)
    INSERT INTO @refused (inbox, number, bytes_before, received_at, code, method, url, headers, body)
    SELECT 'crm', n, 0, ${Date.now()}, 'stale_timestamp', 'POST', '/crm', '{}', x'' FROM numbers`);
  expect((await site.get("?view=refused")).text).toMatch(/not known for 1,000 requests.* may leave 5 older requests/);
});

test.each([
  ["quoted names", ['No contact "Ana Souza"', 'No contact "Bia"', "No contact 'Caio D'Ávila'", "No contact “Duda”"], 1],
  ["statuses", ["CRM said 401", "CRM said 503", "Failed (401).", "Failed (503)."], 4],
  ["statuses that are fields", [401, 503].map((status) => Object.assign(new Error("Failed"), { status })), 2],
  ["records' numbers", ["Lead 401 is gone", "Lead 503 is gone", "Lead 4011 is gone", "Took 500 ms", "Took 12 ms"], 2],
  ["names in the code", ["Cannot read (reading 'id')", "Cannot read (reading 'plan')"], 2],
  ["the words between apostrophes", ["Can't pay, it's late", "Can't ship, it's late"], 2],
])("errors that differ by %s", async (_name, errors, groups) => {
  const site = await startSite();
  await site.fill(errors.length, (index) => ({ index }));
  await site.work(({ event }) => Promise.reject(errors[event.data.index]));
  const { links } = await site.get();
  const lists = await Promise.all(
    links.filter((link) => /view=events.*group=/.test(link)).map((link) => site.get(link)),
  );
  expect(lists).toHaveLength(groups);
  expect(lists.flatMap(({ refs }) => refs)).toHaveLength(errors.length);
});

test.each([
  ["a run", Array.from({ length: 2000 }, (_, index) => 5_000_000 + index)],
  ["300 among a million", Array.from({ length: 300 }, (_, index) => 1 + index * index * 11)],
])("an address carries every ref of %s", (_name, refs) => {
  expect(unpackRefs(packRefs(refs))).toEqual(refs);
});

test("an address that cannot carry every ref has a sample that ends with the last, and the result says so", async () => {
  const refs = Array.from({ length: 50_000 }, (_, index) => 1 + index * index);
  const packed = packRefs(refs);
  expect(packed.length).toBeLessThanOrEqual(2000);
  expect(unpackRefs(packed).at(-1)).toBe(refs.at(-1));
  const site = await startSite();
  expect((await site.get(`?view=result&count=50000&refs=${packed}`)).text).toContain("spread evenly over all 50,000");
});

test("a tenant that only retries is paused from its own list, and the notice names it for as long as that holds", async () => {
  const site = await startSite();
  await site.send({ tenant: "acme", fails: "down" });
  await site.work();
  const own = await site.get(linkWith(await site.get("?view=events"), "tenant=acme"));
  const paused = await site.post(own.actions[0]);
  expect(paused.text).toMatch(/crm: The tenant acme was paused\..* Resume tenant acme/);
  expect((await site.crm.stats()).pausedTenants).toEqual(["acme"]);
  expect((await site.post(paused.actions[0])).text).toContain("The tenant acme was resumed.");
  expect((await again(site, paused)).text).not.toContain("was paused");
  expect((await site.get("?inbox=crm&done=resumeTenant&tenant=call+this+number")).text).not.toContain("call this");
});

test("swapped times keep the filter, and one click mends them", async () => {
  const site = await startSite();
  const ref = await site.send({ contact_id: "c-1" });
  const screen = await site.get("?view=events&typed=&person=c-1&since=2099-01-01T00:00&until=2020-01-01T00:00");
  expect(screen.html).toMatch(/name="person" value="c-1".*name="since" value="2099-01-01T00:00:00"/s);
  expect((await site.get(linkWith(screen, "person=c-1", "since=2020"))).refs).toEqual([ref]);
});

test("a link that a mail tool has tagged still works", async () => {
  const site = await startSite();
  await site.send();
  for (const view of ["events", "confirm&change=discard", "erase"])
    expect((await site.get(`?view=${view}&utm_source=&fbclid=x`)).status, view).toBe(200);
});

test("the way back keeps the filter, through a subject and an action too", async () => {
  const site = await startSite();
  await site.send({ dies: "no plan" });
  await site.work();
  const list = "?view=events&inbox=crm&type=lead.created&state=dead";
  const event = await site.get(linkWith(await site.get(list), "view=event&"));
  expect(event.links).toContain(list);
  expect((await site.get(linkWith(event, "view=subject"))).links).toContain(list);
  expect((await site.post(event.actions[0])).links).toContain(list);
});

test("a kind of error that no event has any more is not shown as its hash", async () => {
  const site = await startSite();
  for (const view of ["events", "confirm&change=replay"])
    expect((await site.get(`?view=${view}&group=0123456789abcdef`)).text, view).toMatch(
      /Kind of error:? The one that was chosen/,
    );
});

// The overview's first line is `health()` in the visitor's words.
import { expect, test } from "vitest";
import { captureLog } from "../support/control.js";
import { post } from "../support/http.js";
import { endpointOf } from "../support/inbox.js";
import { fromDeskcomm } from "../support/senders.js";
import { firstLine, onBothDatabases, startSite } from "./site.js";

const HOUR = 3_600_000;
const forged = () => fromDeskcomm({ secret: "the new one" });
const inPortuguese = async (site) => (await firstLine(site, { language: "pt" })).text;

onBothDatabases((start) => {
  test("six hours of silence after days of an event every two minutes", async () => {
    const site = await start();
    await site.send();
    await site.work();
    const lastHour = Math.floor(Date.now() / HOUR) - 6;
    const hours = Array.from({ length: 72 }, (_, back) => `('crm', ${lastHour - back}, '', 0, 30)`);
    await site.sql("DELETE FROM @hours");
    await site.sql(`INSERT INTO @hours VALUES ${hours}`);
    expect(await firstLine(site)).toEqual({ isRed: false, text: "Nothing needs you." });
    await site.pass(6 * HOUR + 1000);
    expect(await firstLine(site)).toEqual({
      isRed: true,
      text: expect.stringContaining("Nothing has arrived for 6 hours"),
    });
    expect(await inPortuguese(site)).toContain("Não chega nada há 6 horas");
  });

  test("a stray refusal of two days ago, a pause and a retry are no problem, and a dead event is", async () => {
    const site = await start();
    await post(`${site.origin}/crm`, forged());
    await expect.poll(async () => (await site.get("?view=refused")).text).toContain("1 request");
    await site.pass(48 * HOUR);
    await site.send({ fails: "down" });
    await site.work();
    await site.crm.pause({ tenant: "acme" });
    expect(await firstLine(site)).toEqual({
      isRed: false,
      text: "Nothing needs you. 1 event is being retried. 1 tenant is paused.",
    });
    await site.send({ dies: "no plan" });
    await site.work();
    expect(await firstLine(site)).toEqual({ isRed: true, text: expect.stringMatching(/^1 event is dead\./) });
  });

  test("a tenant is told of their own refusals alone, and of nothing that they cannot do", async () => {
    const site = await start();
    for (const tenant of ["own", "own", "theirs", "theirs", "theirs"])
      await post(`${site.origin}/crm/${tenant}`, forged());
    await site.send({ tenant: "a-third", dies: "no plan" });
    await site.work();
    expect((await firstLine(site)).text).toMatch(
      /^5 requests were refused.* Mostly for: theirs , own .* 1 event is dead/,
    );
    site.access = { access: "read", tenant: "own" };
    expect((await firstLine(site)).text).toMatch(
      /^2 requests were refused\. Cause: a wrong signature\. The latest came [^.]*\. If this goes on, tell whoever runs this service\.[^\d]*$/,
    );
    site.access = { access: "read", tenant: "a-fourth" };
    expect((await firstLine(site)).isRed).toBe(false);
  });
});

const throwing = () => Promise.reject(new Error("db.internal is down"));

test.each([
  ["a changed secret", {}, forged, "a wrong signature", "assinatura errada"],
  [
    "an empty secret",
    { secret: () => "" },
    fromDeskcomm,
    "the app's secret is empty",
    "o segredo da aplicação está vazio",
  ],
  ["a lookup that throws", { tenant: throwing }, fromDeskcomm, "a lookup of the app's", "uma consulta da aplicação"],
  ["an unknown tenant", { tenant: () => undefined }, fromDeskcomm, "an unknown tenant", "conta desconhecida"],
  ["a missing header", {}, () => ({ headers: {}, body: "{}" }), "a missing signature", "falta a assinatura"],
  ["a large body", { maxBodyBytes: 20 }, fromDeskcomm, "a body that is too large", "corpo grande demais"],
])("deliveries that fail for %s have their count, cause and latest time", async (_, options, request, cause, causa) => {
  captureLog();
  const site = await startSite();
  const endpoint = endpointOf(site.crm, options.tenant ? { secret: undefined, ...options } : options);
  for (let count = 0; count < 3; count++) await endpoint.send(request());
  const { isRed, text } = await firstLine(site);
  expect(isRed).toBe(true);
  expect(text).toMatch(new RegExp(`^3 .* Cause: ${cause}.* The latest came \\d+ seconds? ago \\d{4}-`));
  expect(await inPortuguese(site)).toMatch(new RegExp(`^3 .* Causa: ${causa}.* A última chegou há`));
});

test("a tenant is not told how many requests have failed before their tenant was known", async () => {
  captureLog();
  const site = await startSite();
  const endpoint = endpointOf(site.crm, { secret: undefined, tenant: throwing });
  for (let count = 0; count < 3; count++) await endpoint.send(fromDeskcomm());
  site.access = { access: "read", tenant: "own" };
  expect((await firstLine(site)).text).toMatch(/^1\+ deliveries failed on this side/);
});

test("a read-only database is told of with what it has cost, and a tenant gets no cause", async () => {
  captureLog();
  const site = await startSite();
  await site.send({ tenant: "own" });
  await site.sql("PRAGMA query_only = ON");
  await Promise.all([1, 2].map(() => post(`${site.origin}/crm/own`, fromDeskcomm())));
  expect((await firstLine(site)).text).toMatch(
    /^Its database cannot be written to.* 2 deliveries failed on this side\. Cause: the database did not take the write\. The latest/,
  );
  site.access = { access: "write", tenant: "own" };
  const { text } = await firstLine(site);
  expect(text).toContain("2 deliveries failed on this side. The latest");
  expect(text).not.toMatch(/Cause|Check|log/);
});

test.each([
  ["en", /mend|replay it|discard it|\blog\b|readmit|keepRefused|work\(\)|Check (that|the)|Point the/i],
  ["pt", /corrija|reprocesse|descarte|\blog\b|readmit|keepRefused|work\(\)|Confira|Aponte/i],
])("a reader who is confined to a tenant is told to do nothing that they cannot: %s", async (language, advice) => {
  captureLog();
  const site = await startSite();
  const dead = await site.send({ tenant: "own", dies: "no plan" });
  const failing = await site.send({ tenant: "own", lead: "l-1", fails: "down" });
  await site.work();
  await site.send({ tenant: "own" });
  await post(`${site.origin}/crm/own`, forged());
  await expect.poll(async () => (await site.get("?view=refused")).text).toContain("1 request");
  await site.pass(120_000);
  const views = [
    "overview",
    "events&inbox=chat",
    `event&ref=${dead}`,
    `subject&ref=${failing}`,
    "search&q=l-1",
    "refused",
  ];
  const advising = async () => {
    const screens = await Promise.all(views.map((view) => site.get(`?view=${view}`, { "accept-language": language })));
    return views.filter((_, index) => advice.test(screens[index].text));
  };
  expect(await advising()).toEqual(views);
  site.access = { access: "read", tenant: "own" };
  expect(await advising()).toEqual([]);
  await site.sql("ALTER TABLE @events RENAME TO gone");
  expect(await advising()).toEqual([]);
});

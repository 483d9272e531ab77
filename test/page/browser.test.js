import { readFileSync } from "node:fs";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { listen, post } from "../support/http.js";
import { describeWith, shared } from "../support/needs.js";
import { fromDeskcomm } from "../support/senders.js";
import { findProgram } from "../support/servers.js";
import { startSite } from "./site.js";

describeWith("chromium")("in Chromium", () => {
  const running = shared(async () => {
    const browser = await chromium.launch({ executablePath: findProgram("chromium") });
    return { browser, stop: () => browser.close() };
  });

  async function openPage(options) {
    const context = await running.browser.newContext(options);
    onTestFinished(() => context.close());
    context.setDefaultTimeout(120_000);
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
    const press = async (role, name) => {
      await Promise.all([page.waitForEvent("load"), page.getByRole(role, { name, exact: true }).first().click()]);
    };
    return { page, faults, press, notice: () => page.locator(".notice").textContent() };
  }

  /** Fills a site with events in most states, and gives the address of every screen. */
  async function everyScreen(site, text) {
    const ref = await site.send({
      id: text,
      lead: text,
      tenant: text,
      type: `lead.${text}`,
      contact_id: text,
      fails: text,
      [text]: [1],
    });
    await site.send({ lead: text, tenant: text });
    const discarded = await site.send({ dies: "gone" });
    for (const data of [{ dies: text }, {}]) await site.send(data);
    await site.work();
    await site.crm.discard({ ref: discarded });
    await site.chat.pause();
    const value = encodeURIComponent(text);
    await post(`${site.origin}/crm/${value}`, fromDeskcomm({ secret: "wrong" }));
    await expect.poll(async () => (await site.get("?view=refused")).text).toContain("1 request");
    const filter = ["id", "subject", "person", "tenant", "text"].map((name) => `${name}=${value}`).join("&");
    const views = [
      "overview",
      "events&done=replay&count=2",
      `events&${filter}&error=${encodeURIComponent(JSON.stringify(text).slice(1, -1))}`,
      `event&ref=${ref}`,
      `subject&ref=${ref}`,
    ];
    views.push("refused", `search&q=${value}`, `confirm&change=erase&subject=${value}`, `events&${value}=1`);
    return views.map((view) => `${site.url}?view=${view}`);
  }

  test.each([true, false])(
    "each action does what it says, and says what it did (JavaScript: %s)",
    async (javaScriptEnabled) => {
      const site = await startSite();
      const { page, faults, press, notice } = await openPage({ javaScriptEnabled });
      const [one, two] = [
        await site.send({ id: "d-1", dies: "no plan" }),
        await site.send({ dies: "no plan", contact_id: "c-1" }),
      ];
      await site.work();

      await page.goto(site.url);
      await press("button", "Pause");
      expect([await notice(), (await site.crm.stats()).paused]).toEqual(["The inbox was paused.", true]);
      await press("button", "Resume");
      expect([await notice(), (await site.crm.stats()).paused]).toEqual(["The inbox was resumed.", false]);

      await press("link", "Replay all failures…");
      const late = await site.send({ dies: "no plan" });
      await site.work();
      await page.getByRole("button", { name: "Replay 2 events" }).dblclick();
      expect(await notice()).toBe("2 events were replayed.");
      await site.work();
      await page.reload();
      const triesOf = async (ref) => `${await site.stateOf(ref)} ${(await site.crm.get(ref)).tries}`;
      expect(await Promise.all([one, two, late].map(triesOf))).toEqual(["dead 2", "dead 2", "dead 1"]);

      await page.getByRole("searchbox").fill(" d-1 ");
      await press("button", "Search");
      await press("button", "Discard");
      expect([await notice(), await site.stateOf(one)]).toEqual(["1 event was discarded.", "discarded"]);
      await page.goto(`${site.url}?view=subject&ref=${one}`);
      await press("button", "Replay");
      expect([await notice(), await site.stateOf(one)]).toEqual(["1 event was replayed.", "waiting"]);

      await press("link", "Events");
      await page.getByLabel("Person").fill("c-1");
      await press("button", "Filter");
      await press("link", "Erase…");
      await press("button", "Erase 1 event");
      expect([await notice(), (await site.crm.get(two)).rawBody]).toEqual(["1 event was erased.", undefined]);

      await page.goto(site.url);
      await press("link", "no plan");
      await press("link", "Discard…");
      await press("button", "Discard 1 event");
      expect(await Promise.all([one, late].map(site.stateOf))).toEqual(["waiting", "discarded"]);
      expect(faults).toEqual([]);
    },
  );

  test.each([
    ["light", { colorScheme: "light" }],
    ["dark", { colorScheme: "dark" }],
    ["on a phone, in Portuguese", { viewport: { width: 320, height: 640 }, locale: "pt-BR" }],
  ])("every screen passes axe and fits its window: %s", async (_name, options) => {
    const site = await startSite();
    const { page } = await openPage(options);
    for (const address of await everyScreen(site, "0f8fad5bd9cb469fa16570867728950e".repeat(3))) {
      await page.goto(address);
      await page.evaluate(axe.source);
      const { violations, passes } = await page.evaluate("axe.run({ preload: false })");
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        address,
      ).toEqual([]);
      expect(passes.map(({ id }) => id)).toContain("color-contrast");
      expect(await page.evaluate("document.documentElement.scrollWidth - innerWidth"), address).toBeLessThanOrEqual(0);
    }
  });

  test("markup stays text on every screen, and the policy would stop it if it did not", async () => {
    const site = await startSite();
    const { page, faults } = await openPage();
    const markup = `'"></title><i id=x onclick=a()>&lt;`;
    const hosts = new Set();
    page.on("request", (request) => hosts.add(new URL(request.url()).origin));
    for (const address of await everyScreen(site, markup)) {
      await page.goto(address);
      expect(await page.locator("i, [onclick]").count(), address).toBe(0);
      expect(await page.locator("main").textContent(), address).toContain(markup);
    }
    expect([faults, [...hosts]]).toEqual([[], [site.origin]]);
    await page.evaluate(`document.body.innerHTML = '<button onclick="window.ran = true">x</button>'`);
    await page.click("button");
    expect(await page.evaluate("window.ran")).toBeUndefined();
  });

  test("another site's form changes nothing", async () => {
    const site = await startSite();
    const form = `<form method="post" action="${site.url}?view=pause"><button>Go</button></form>`;
    const other = await listen((_req, res) => res.setHeader("content-type", "text/html").end(form));
    const { page, press } = await openPage();
    await page.goto(other.origin);
    await press("button", "Go");
    expect(await page.locator("main").textContent()).toContain("did not come from this page");
    expect((await site.crm.stats()).paused).toBe(false);
  });

  test.each([
    ["one text", (size) => `"<script>${"a".repeat(size)}"`],
    ["small values", (size) => `[${"1,".repeat(size / 2)}1]`],
    [
      "nested lists",
      (size) => `[${`${"[".repeat(500)}${"]".repeat(500)},`.repeat(100)}"${"a".repeat(size - 100_104)}"]`,
    ],
  ])("a body of 10 MiB of %s makes a small page, and is downloaded whole, not rendered", async (_name, dataOf) => {
    const site = await startSite();
    const body = `{"event":"big","data":${dataOf(10 * 2 ** 20 - 100)}}`;
    const ref = await site.send({ body });
    const { page } = await openPage();
    const response = await page.goto(`${site.url}?view=event&ref=${ref}`);
    expect((await response.body()).length).toBeLessThan(500_000);
    expect(await page.locator(".warning").textContent()).toContain("Only the start of this body");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: "Download" }).click(),
    ]);
    expect(readFileSync(await download.path(), "utf8") === body).toBe(true);
  });

  test("times are shown and typed in the browser's zone, ids are copied, and the keyboard reaches the search", async () => {
    const site = await startSite();
    const ref = await site.send({ id: "d-1", at: Date.UTC(2025, 0, 2, 1) });
    const { page, press } = await openPage({
      timezoneId: "America/Sao_Paulo",
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await page.goto(`${site.url}?view=events`);
    await page.getByLabel("Received from (GMT-3)").fill("2025-01-01T22:00");
    await press("button", "Filter");
    expect(new URL(page.url()).searchParams.get("since")).toBe("2025-01-02T01:00:00.000Z");
    expect(await page.getByLabel("Received from").inputValue()).toBe("2025-01-01T22:00");

    for (let stop = 0; stop < 5; stop++) await page.keyboard.press("Tab");
    await page.keyboard.type("d-1\n");
    await page.waitForURL(`${site.url}?view=event&inbox=crm&ref=${ref}`);
    expect(await page.locator("time").first().textContent()).toBe("2025-01-01 22:00:00 GMT-3");
    await page.getByRole("button", { name: "Copy" }).first().click();
    await expect.poll(() => page.evaluate("navigator.clipboard.readText()")).toBe("d-1");
  });

  test("the overview refreshes itself, and says when it cannot", async () => {
    const site = await startSite();
    const { page, faults } = await openPage();
    await page.clock.install();
    await page.goto(site.url);
    const textLater = () => page.clock.runFor(5000).then(() => page.locator("main").innerText());
    await site.send();
    await expect.poll(textLater).toMatch(/Waiting\s+1/);
    expect(await textLater()).not.toContain("could not be refreshed");
    site.access = false;
    await expect.poll(textLater).toContain("could not be refreshed");
    expect(faults).toEqual([]);
  });
});

import { readFileSync } from "node:fs";
import axe from "axe-core";
import express from "express";
import { dashboard } from "hooklatch/dashboard/express";
import { expect, onTestFinished, test } from "vitest";
import { listen, post } from "../support/http.js";
import { describeWith } from "../support/needs.js";
import { fromDeskcomm } from "../support/senders.js";
import { sharedChromium } from "./chromium.js";
import { onBothDatabases, QUIET, startSite } from "./site.js";

describeWith("chromium")("in Chromium", () => {
  const { openPage, watch } = sharedChromium();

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
    await site.crm.pause({ tenant: text });
    const value = encodeURIComponent(text);
    await post(`${site.origin}/crm/${value}`, fromDeskcomm({ secret: "wrong" }));
    await expect.poll(async () => (await site.get("?view=refused")).text).toContain("1 request");
    const filter = ["id", "subject", "person", "tenant", "text"].map((name) => `${name}=${value}`).join("&");
    const views = [
      "overview",
      "events&done=replay&count=2",
      `events&${filter}`,
      `event&ref=${ref}`,
      `subject&ref=${ref}`,
    ];
    views.push("refused", `search&q=${value}`, `confirm&change=discard&subject=${value}`, `events&${value}=1`);
    views.push(`erase&inbox=crm&ref=${ref}`, `result&refs=${ref}`);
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
      expect([await notice(), (await site.crm.stats()).paused]).toEqual(["crm: The inbox was paused.", true]);
      await press("button", "Resume");
      expect([await notice(), (await site.crm.stats()).paused]).toEqual(["crm: The inbox was resumed.", false]);

      await press("link", "Replay all failures…");
      const late = await site.send({ dies: "no plan" });
      await site.work();
      await page.getByRole("button", { name: "Replay 2 events" }).dblclick();
      expect(await notice()).toBe("crm: 2 events were replayed.");
      await site.work();
      await page.reload();
      const triesOf = async (ref) => `${await site.stateOf(ref)} ${(await site.crm.get(ref)).tries}`;
      expect(await Promise.all([one, two, late].map(triesOf))).toEqual(["dead 2", "dead 2", "dead 1"]);

      await page.getByRole("searchbox").fill(" d-1 ");
      await press("button", "Search");
      await press("button", "Discard");
      expect([await notice(), await site.stateOf(one)]).toEqual(["crm: 1 event was discarded.", "discarded"]);
      await page.goto(`${site.url}?view=subject&ref=${one}`);
      await press("button", "Replay");
      expect([await notice(), await site.stateOf(one)]).toEqual(["crm: 1 event was replayed.", "waiting"]);

      await press("link", "Events");
      await page.getByLabel("Person", { exact: true }).fill("c-1");
      await press("button", "Filter");
      await press("button", "Erase a person…");
      await page.getByRole("checkbox").check();
      // Enter on a tick must not erase, or the button would be gone.
      await page.keyboard.press("Enter");
      await press("button", "Erase what is ticked");
      expect(await notice()).toBe("Erased: 1 event.");
      expect((await site.crm.get(two)).rawBody).toBeUndefined();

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
    ["dark, at 1024 px", { colorScheme: "dark", viewport: { width: 1024, height: 768 } }],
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

  test.each([true, false])("a person is erased by keyboard alone (JavaScript: %s)", async (javaScriptEnabled) => {
    const site = await startSite();
    const markup = "<i>c-1</i>";
    const ref = await site.send({ contact_id: markup, phone: "+5531966665555", email: "lia@example.com" });
    const { page } = await openPage({ javaScriptEnabled });
    const tabTo = async (role, name) => {
      const focused = page.getByRole(role, { name }).and(page.locator(":focus"));
      for (let tabs = 0; tabs < 20 && (await focused.count()) === 0; tabs++) await page.keyboard.press("Tab");
      expect(await focused.count(), name).toBe(1);
    };
    const enter = async (role, name) => {
      await tabTo(role, name);
      await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
    };
    await page.goto(site.url);
    await enter("link", "Erase a person");
    await tabTo("textbox", "phone numbers");
    await page.keyboard.type("(31) 96666-5555");
    await enter("button", "Look in every inbox");
    await tabTo("checkbox", "Erase this event");
    await page.keyboard.press("Space");
    await enter("button", "lia@example.com");
    await enter("button", "Erase what is ticked");
    expect(await page.locator(".notice:focus").textContent()).toBe("Erased: 1 event.");
    expect(await page.locator("main").textContent()).toContain(markup);
    expect((await site.crm.get(ref)).rawBody).toBeUndefined();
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
    expect(await page.locator("#body .warning").textContent()).toContain("Only the start of this body");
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

    for (let stop = 0; stop < 6; stop++) await page.keyboard.press("Tab");
    await page.keyboard.type("d-1\n");
    await page.waitForURL(`${site.url}?view=event&inbox=crm&ref=${ref}&q=d-1`);
    expect(await page.locator("time").first().textContent()).toBe("2025-01-01 22:00:00 GMT-3");
    await page.getByRole("button", { name: "Copy" }).first().click();
    await expect.poll(() => page.evaluate("navigator.clipboard.readText()")).toBe("d-1");
    await page.goto(site.url);
    expect(await page.locator("rect title").first().textContent()).toMatch(/^\d\d:00 GMT-3: 0$/);
  });

  test("the overview refreshes under the pointer and keeps the focus, or says in view that it is old", async () => {
    const site = await startSite();
    await site.send();
    const { page, faults, textLater } = await watch(site.url);
    const focused = () => page.evaluate("document.activeElement.getAttribute('href')");
    await page.getByRole("button", { name: "Pause" }).first().hover();
    await page.getByRole("link", { name: "Handled" }).focus();
    await site.send({ dies: "no plan" });
    await site.work();
    await site.crm.pause();
    await expect.poll(textLater).toMatch(/It is paused.*Handled\s+1.*no plan/s);
    expect(await focused()).toContain("state=handled");

    await page.locator("h1").selectText();
    await expect.poll(textLater).toContain("not refreshed while text is selected");
    await page.evaluate("getSelection().empty()");
    await expect.poll(textLater).not.toContain("figures are old");
    let answer;
    site.access = new Promise((resolve) => {
      answer = resolve;
    });
    await expect.poll(textLater).toContain("could not be refreshed");
    answer("write");
    await expect.poll(textLater).not.toContain("figures are old");
    site.access = false;
    await expect.poll(textLater).toContain("could not be refreshed");
    expect(faults).toEqual([]);
  });

  onBothDatabases((start) => {
    test("after a replay the events are followed while a worker runs them", async () => {
      const site = await start();
      await site.send({ dies: "no plan" });
      await site.work();
      const { page, faults, press, textLater } = await watch(`${site.url}?view=confirm&change=replay`);
      await press("button", "Replay 1 event");
      expect(await textLater()).toContain("Waiting");
      const worker = site.crm.work(() => {}, QUIET);
      onTestFinished(() => worker.stop());
      await expect.poll(textLater).toMatch(/1 event was replayed.*None of these events is waiting.*Handled/s);
      expect([faults, await page.locator("[data-live]").count()]).toEqual([[], 0]);
    });
  });

  test.each([true, false])(
    "a notice shows once, by its inbox, and takes the focus (JavaScript: %s)",
    async (javaScriptEnabled) => {
      const site = await startSite();
      const { page } = await openPage({ javaScriptEnabled });
      await page.goto(site.url);
      const card = page.getByRole("region", { name: "chat" });
      await card.getByRole("button", { name: "Pause" }).click();
      expect(await card.locator(".notice:focus").textContent()).toBe("chat: The inbox was paused.");
      await page.reload();
      expect(await page.locator(".notice").count()).toBe(0);
    },
  );

  test("the second click of a slow double click does not undo the first", async () => {
    const site = await startSite();
    const { page, press } = await openPage();
    await page.goto(site.url);
    // With animations stopped, the moment after an action lasts for as long as the test needs.
    const session = await page.context().newCDPSession(page);
    await session.send("Animation.enable");
    await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await press("button", "Pause");
    const isClickable = () =>
      page.getByRole("button", { name: "Resume" }).evaluate((button) => {
        const { x, y } = button.getBoundingClientRect();
        return document.elementFromPoint(x + 9, y + 9) === button;
      });
    expect(await isClickable()).toBe(false);
    await page.evaluate("document.getAnimations().forEach((animation) => animation.updatePlaybackRate(1))");
    await session.send("Animation.setPlaybackRate", { playbackRate: 1 });
    await expect.poll(isClickable).toBe(true);
  });

  test("after Back, the form agrees with the list", async () => {
    const site = await startSite();
    await site.send();
    const { page, press } = await openPage();
    await page.goto(`${site.url}?view=events`);
    await page.getByLabel("Person", { exact: true }).fill("c-1");
    await page.getByLabel("State").selectOption("dead");
    await press("button", "Filter");
    await page.goBack();
    await page.locator("tbody tr").waitFor();
    expect([
      await page.getByLabel("Person", { exact: true }).inputValue(),
      await page.getByLabel("State").inputValue(),
    ]).toEqual(["", ""]);
  });

  test("on a phone the events come before the filter's fields", async () => {
    const site = await startSite();
    await site.send();
    const { page } = await openPage({ viewport: { width: 320, height: 640 } });
    await page.goto(`${site.url}?view=events&type=lead.created`);
    expect((await page.locator("tbody tr").boundingBox()).y).toBeLessThan(560);
    await page.getByText("Filtered by: Type").click();
    expect(await page.getByRole("textbox", { name: "Type" }).inputValue()).toBe("lead.created");
  });

  test("forms work over plain HTTP under an app's no-referrer policy", async () => {
    const { crm } = await startSite();
    const app = express().use((req, res, next) => {
      // A browser sends this to 127.0.0.1, but to no other host over plain HTTP.
      delete req.headers["sec-fetch-site"];
      const { end } = res;
      res.end = (body) => end.call(res.set("referrer-policy", "no-referrer"), body);
      next();
    });
    const { origin } = await listen(app.use(dashboard({ inboxes: [crm], authorize: () => "write" })));
    const { page, press } = await openPage();
    await page.goto(origin);
    await press("button", "Pause");
    expect((await crm.stats()).paused).toBe(true);
  });
});

// What a refresh keeps and changes, and what needs a layout to be seen.
import { expect, test } from "vitest";
import { describeWith } from "../support/needs.js";
import { sharedChromium } from "./chromium.js";
import { QUIET, startSite } from "./site.js";

describeWith("chromium")("in Chromium", () => {
  const { openPage, watch } = sharedChromium();

  test.each([true, false])(
    "a long chat opens at the message that fails (JavaScript: %s)",
    async (javaScriptEnabled) => {
      const site = await startSite();
      for (let count = 0; count < 15; count++) await site.say(`before ${count}`);
      await site.say("the failing one");
      let last;
      for (let count = 0; count < 15; count++) last = await site.say(`after ${count}`);
      const handler = ({ event }) => event.content.text.startsWith("before") || Promise.reject(new Error("down"));
      await site.chat.workOnce(handler, { ...QUIET, backoffMs: () => 3_600_000 });
      const { page } = await openPage({ javaScriptEnabled, viewport: { width: 320, height: 800 } });
      await page.goto(`${site.url}?view=subject&inbox=chat&ref=${last}`);
      const { y } = await page.locator(".entry:focus", { hasText: "the failing one" }).boundingBox();
      expect(y).toBeGreaterThan(0);
      expect(y).toBeLessThan(700);
    },
  );

  test("a settled subject shows a new event, and a list says that it is old", async () => {
    const site = await startSite();
    const ref = await site.say("Oi");
    await site.chat.workOnce(() => {}, QUIET);
    const { page, faults, textLater } = await watch(`${site.url}?view=subject&inbox=chat&ref=${ref}`);
    await site.say("Mais uma coisa");
    await expect.poll(textLater).toContain("Mais uma coisa");
    await page.goto(`${site.url}?view=events&inbox=chat`);
    expect(await textLater()).not.toContain("may be old");
    await page.clock.runFor(60_000);
    expect(await textLater()).toContain("may be old");
    expect(faults).toEqual([]);
  });

  test("a refresh leaves a stack open and focused, though two more tries have failed", async () => {
    const site = await startSite();
    const ref = await site.send({ fails: "down" });
    const failAgain = () => site.crm.replay({ ref }).then(() => site.work());
    await site.work();
    await failAgain();
    const { page, textLater } = await watch(`${site.url}?view=event&ref=${ref}`);
    await page.locator("summary").first().press("Enter");
    await failAgain();
    await failAgain();
    await expect.poll(textLater).toContain("Try 4");
    expect(await page.locator("li:has(details[open] > summary:focus)").innerText()).toMatch(/^Try 2/);
  });

  test("tenants keep their rows under the pointer, and the notice goes when the pause does", async () => {
    const site = await startSite();
    const gone = await site.send({ tenant: "b" });
    for (const tenant of ["c", "c", "d"]) await site.send({ tenant });
    const { page, textLater } = await watch(site.url);
    await page.setViewportSize({ width: 1024, height: 600 });
    const button = page.locator('li[data-key="c"] button');
    await button.hover();
    const { x, y } = await button.boundingBox();
    await site.crm.discard({ ref: gone });
    for (const tenant of ["a", "a", "a", "d", "d", "d"]) await site.send({ tenant });
    await site.crm.pause();
    await expect.poll(textLater).toContain("This inbox is paused");
    await page.mouse.click(x + 20, y + 15);
    expect(await page.locator(".notice").textContent()).toBe("crm: The tenant c was paused.");
    await page.clock.runFor(5000);
    expect(await textLater()).toContain("was paused");
    await site.crm.resume({ tenant: "c" });
    await expect.poll(textLater).not.toContain("was paused");
  });

  test("the notice of a replay says when the event has failed again", async () => {
    const site = await startSite();
    const ref = await site.send({ dies: "no plan" });
    await site.work();
    const { press, textLater } = await watch(`${site.url}?view=event&ref=${ref}`);
    await press("button", "Replay");
    await site.work();
    await expect.poll(textLater).toContain("1 event was replayed. 1 has failed again.");
  });

  test.each([true, false])(
    "in Portuguese a date reads 28/12/2025, and a day ago is ontem (JavaScript: %s)",
    async (javaScriptEnabled) => {
      const site = await startSite();
      const ref = await site.send({ at: Date.UTC(2025, 11, 28, 15) });
      await site.pass(24 * 3_600_000);
      const { page } = await openPage({ javaScriptEnabled, locale: "pt-BR", timezoneId: "America/Sao_Paulo" });
      await page.goto(`${site.url}?view=event&ref=${ref}`);
      expect(await page.locator("dl").innerText()).toMatch(/28\/12\/2025 1[25]:00:00.*Recebido\s+ontem/s);
    },
  );

  test("at 1024 px the Event column stays wide, and on a phone times have labels and buttons fit a finger", async () => {
    const site = await startSite();
    const long = "0f8fad5bd9cb469fa16570867728950e".repeat(2);
    const ref = await site.send({ lead: long, tenant: long, fails: "down" });
    await site.work();
    const { page } = await openPage({ locale: "pt-BR", viewport: { width: 1024, height: 768 } });
    await page.goto(`${site.url}?view=events`);
    expect((await page.locator("td.wide").boundingBox()).width).toBeGreaterThan(250);
    await page.setViewportSize({ width: 320, height: 640 });
    const labelOf = (cell) => cell.ownerDocument.defaultView.getComputedStyle(cell, "::before").content;
    expect(await page.locator("td:has(time)").evaluate(labelOf)).toContain("Recebido");
    for (const view of ["overview", "events", `event&ref=${ref}`, `subject&ref=${ref}`]) {
      await page.goto(`${site.url}?view=${view}`);
      const heights = await page
        .locator(":is(button, .button, nav a):visible")
        .evaluateAll((all) => all.map((one) => one.offsetHeight));
      expect(Math.min(...heights), view).toBeGreaterThanOrEqual(44);
    }
  });
});

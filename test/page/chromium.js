import { chromium } from "playwright-core";
import { onTestFinished } from "vitest";
import { shared } from "../support/needs.js";
import { findProgram } from "../support/servers.js";

/** One browser for the tests of a `describe`. */
export function sharedChromium() {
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

  /** Opens a screen on a clock that the test moves. `textLater` gives what is in view after the next refresh is due. */
  async function watch(address) {
    const opened = await openPage();
    await opened.page.clock.install();
    await opened.page.goto(address);
    const textLater = () => opened.page.clock.runFor(2500).then(() => opened.page.locator("main").innerText());
    return { ...opened, textLater };
  }

  return { openPage, watch };
}

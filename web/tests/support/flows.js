// The page under WebDriver, in the browser that the test project names.

import { setTimeout as sleep } from "node:timers/promises";
import { By, until } from "selenium-webdriver";
import { test as base, expect, inject } from "vitest";
import { hashOf } from "./browser.js";
import { ask } from "./commandLine.js";
import { withBrowser } from "./webDriver.js";

/** Longer than a double click. */
export const DELIBERATELY = 550;

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from its pattern.
  browser: [({}, use) => withBrowser(inject("browser"), use), { scope: "worker" }],
  page: ({ browser }, use) => use(pageIn(browser)),
});

function pageIn(browser) {
  const find = (locator) => browser.wait(until.elementLocated(locator), 60_000);
  const all = (selector, read) =>
    browser.executeScript(
      `return [...document.querySelectorAll(arguments[0])].map(${read})`,
      selector,
    );
  return {
    browser,
    /** By its label, or the words on it. */
    named: (name) =>
      find(
        By.xpath(
          `//*[self::button or self::textarea or self::input][@aria-label="${name}" or normalize-space()="${name}"]`,
        ),
      ),
    cell: (name) => find(By.css(`#editor [aria-label="${name}"]`)),
    expectAll: (selector, read = (one) => one.textContent) =>
      expect.poll(() => all(selector, read)),
    expectTexts() {
      return this.expectAll("textarea", (box) => box.value);
    },
    async expectExact(spot) {
      const wanted = ask("equity", spot, "--exact").players.map(({ equity }) =>
        expect.closeTo(equity, 9),
      );
      await this.expectAll("[data-equity]", (one) => Number(one.dataset.equity)).toEqual(wanted);
    },
    async goTo(spot) {
      await browser.get(inject("address") + (spot ? hashOf(spot) : ""));
      await find(By.css("main"));
    },
    async click(name) {
      await (await this.named(name)).click();
    },
    async doubleClick(name) {
      await browser
        .actions()
        .doubleClick(await this.named(name))
        .perform();
      await sleep(DELIBERATELY);
    },
    type: (...keys) =>
      browser
        .actions()
        .sendKeys(...keys)
        .perform(),
    back: () => browser.executeScript("history.back()"),
  };
}

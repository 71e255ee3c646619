import { test as base, expect, inject } from "vitest";
import { hashOf, launch, WIDE } from "./browser.js";
import { ask, weightsOf } from "./commandLine.js";

/** A page in a browser profile of its own. `faults` gets what it throws, or asks of another host. */
async function newPage(browser, faults, { prepare, ...device }) {
  const context = await browser.newContext({ ...WIDE, ...device });
  context.setDefaultTimeout(60_000);
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("request", (request) => {
    const url = request.url().replace(/^blob:/, "");
    if (!url.startsWith(new URL(inject("address")).origin)) faults.push(`asked for ${url}`);
  });
  await prepare?.(context);
  return context.newPage();
}

/** Rids a page of what the last test left: a game with no grid has none of its panels or results. */
async function wipe(page, { viewport, hasTouch }) {
  await goTo(page, { game: "badugi", players: ["", "", "", "", ""] });
  await page.locator(".deck").waitFor();
  await page.setViewportSize(viewport);
  await page.evaluate("localStorage.clear(), dispatchEvent(new Event('storage')), scrollTo(0, 0)");
  await (hasTouch ? page.touchscreen.tap(1, 1) : page.mouse.click(1, 1));
}

/**
 * Gives each test two ways to a page, and fails it if the page has a fault. `open` loads one in a new
 * profile. `visit` takes a tenth of the time, since it follows a link in a page that tests share.
 */
export const test = base.extend({
  shared: [
    // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from its pattern.
    async ({}, use) => {
      const browser = await launch();
      await use({ browser, pages: new Map(), faults: [] });
      await browser.close();
    },
    { scope: "worker" },
  ],
  open: async ({ shared: { browser } }, use) => {
    const [pages, faults] = [[], []];
    await use(async (spot = "", device = {}) => {
      const page = await newPage(browser, faults, device);
      pages.push(page);
      await goTo(page, spot);
      await page.locator("main, .notice").first().waitFor();
      return page;
    });
    await Promise.all(pages.map((page) => page.context().close()));
    expect(faults).toEqual([]);
  },
  visit: async ({ shared: { browser, pages, faults }, task }, use) => {
    await use(async (spot = "#", device = WIDE) => {
      const kind = device.hasTouch ? "touch" : "mouse";
      if (!pages.has(kind)) pages.set(kind, await newPage(browser, faults, device));
      const page = pages.get(kind);
      await wipe(page, device);
      await goTo(page, spot);
      return page;
    });
    // A test that failed may have left its page in any state.
    if (task.result?.state === "fail") {
      for (const page of pages.values()) await page.context().close();
      pages.clear();
    }
    expect(faults.splice(0)).toEqual([]);
  },
});

export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const cell = (page, name) => page.locator(`#editor [data-cell][aria-label="${name}"]`);
export const slider = (page, name) => page.getByRole("slider", { name });
export const menu = (page, name) => page.getByRole("combobox", { name, exact: true });
export const textOf = (page, name) => field(page, name).inputValue();
export const percent = (fraction, digits = 1) => `${(100 * fraction).toFixed(digits)}%`;

export const expectText = (page, name) => expect.poll(() => textOf(page, name));
export const expectWords = (locator) => expect.poll(() => locator.innerText());

export const expectSaved = (page) =>
  expect.poll(() => page.locator(".saved-list strong").allInnerTexts());

/** Waits until player 1's text means a range, however it is written. */
export async function expectRange(page, range, options) {
  const wanted = weightsOf(range, options);
  await expect.poll(async () => weightsOf(await textOf(page, "Player 1"), options)).toEqual(wanted);
}

/** Waits until every panel shows the answer to the latest question. */
export async function settled(page) {
  await page.locator("[data-equity]").first().waitFor();
  await expect.poll(() => page.locator('[aria-busy="true"]').count()).toBe(0);
}

/** Writes saved ranges into the browser's storage, as another tab would. */
export function storeRanges(page, texts, game = "holdem") {
  const ranges = Object.entries(texts).map(([name, text]) => ({ name, game, text }));
  return page.evaluate(
    (json) => {
      localStorage.setItem("primehand.ranges", json);
      dispatchEvent(new Event("storage"));
    },
    JSON.stringify({ format: "primehand-ranges", version: 1, ranges }),
  );
}

export function equities(page) {
  const read = (elements) => elements.map((element) => Number(element.dataset.equity));
  return page.locator("[data-equity]").evaluateAll(read);
}

/** Waits until the page shows the command line's exact equities for a spot. */
export async function expectExact(page, spot) {
  const { players } = ask("equity", spot, "--exact");
  const wanted = players.map(({ equity }) => expect.closeTo(equity, 9));
  await expect.poll(() => equities(page)).toEqual(wanted);
  await expectWords(page.locator(".method")).toBe("Exact");
  return players;
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Follows a link to another spot, in the page that is open. */
export function goTo(page, spot) {
  return page.goto(inject("address") + (typeof spot === "string" ? spot : hashOf(spot)));
}

import { test as base, expect, inject } from "vitest";
import { hashOf, launch, WIDE } from "./browser.js";
import { ask } from "./commandLine.js";

/** Gives each test `open`, and fails it if a page throws or asks another host for anything. */
export const test = base.extend({
  browser: [
    // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from its pattern.
    async ({}, use) => {
      const browser = await launch();
      await use(browser);
      await browser.close();
    },
    { scope: "worker" },
  ],
  open: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (spot = "", { prepare, ...device } = {}) => {
      const context = await browser.newContext({ ...WIDE, ...device });
      contexts.push(context);
      context.setDefaultTimeout(60_000);
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("request", (request) => {
        const url = request.url().replace(/^blob:/, "");
        if (!url.startsWith(new URL(inject("address")).origin)) faults.push(`asked for ${url}`);
      });
      await prepare?.(context);
      const page = await context.newPage();
      await goTo(page, spot);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const cell = (page, name) => page.locator(`#editor [data-cell][aria-label="${name}"]`);
export const textOf = (page, name) => field(page, name).inputValue();
export const percent = (fraction, digits = 1) => `${(100 * fraction).toFixed(digits)}%`;

export const expectText = (page, name) => expect.poll(() => textOf(page, name));
export const expectWords = (locator) => expect.poll(() => locator.innerText());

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

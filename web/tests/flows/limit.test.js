// WebKit takes 100 writes to its history in ten seconds.

import { expect } from "vitest";
import { test } from "../support/flows.js";

test("ends with the right address after more writes than the browser allows", async ({ page }) => {
  await page.goTo({ players: ["22", "KK"] });
  await page.browser.executeScript(() => {
    const cell = document.querySelector('#editor [aria-label="AA"]');
    try {
      for (let writes = 0; writes < 200; writes++) history.replaceState(null, "", location.hash);
    } catch {
      // The limit is reached.
    }
    cell.click();
  });
  await expect.poll(() => page.browser.getCurrentUrl(), { timeout: 60_000 }).toContain("p=AA,+22&");
  await page.back();
  await page.expectTexts().toEqual(["22", "KK", "", ""]);
});

// Back undoes one step, and the address always ends right.

import { expect } from "vitest";
import { EACH_INPUT, testBy } from "../support/inputs.js";
import * as on from "../support/page.js";

const { test, button, cell, field, slider, expectRange, expectText, textOf } = on;
const SPOT = { players: ["22", "KK"] };

const inAddress = (page) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get("p");

testBy(EACH_INPUT, "a stroke or a slide is one step, after typing too", async (by, visit) => {
  const page = await visit(SPOT);
  await by.press(field(page, "Player 1"));
  await page.keyboard.press("End");
  await page.keyboard.type(",33");
  await by.stroke(page, ["AKs", "AQs", "AJs"]);
  await by.stroke(page, ["KQs", "KJs", "KTs"]);
  await expectRange(page, "22,33,AJs+,KTs+");
  await by.press(field(page, "Player 1"));
  await by.slide(slider(page, "Top hands"));
  await expectText(page, "Player 1").toMatch(/%$/);

  for (const range of ["22,33,AJs+,KTs+", "22,33,AJs+", "22,33", "22"]) {
    await page.goBack();
    await expectRange(page, range);
  }
});

test("two strokes of Shift and the arrows are two steps", async ({ visit }) => {
  const page = await visit({ players: ["AA,AKo", "KK"] });
  await cell(page, "AA").focus();
  const stroke = ["Shift+ArrowRight", "Shift+ArrowRight"];
  for (const key of [...stroke, "ArrowDown", "Home", ...stroke]) await page.keyboard.press(key);
  await expectRange(page, "AA,AQs+,AKo,KK,KQs");
  await page.goBack();
  await expectRange(page, "AA,AQs+,AKo");
});

testBy(EACH_INPUT, "a reload keeps the last letters typed", async (by, visit) => {
  const page = await visit(SPOT);
  await by.press(field(page, "Player 1"));
  await page.keyboard.press("End");
  await page.keyboard.type(",33,44,55");
  await page.reload();
  expect(await textOf(page, "Player 1")).toBe("22,33,44,55");
  expect(inAddress(page)).toBe("22,33,44,55");
});

testBy(EACH_INPUT, "Back closes a dialog, which leaves no step behind", async (by, visit) => {
  const page = await visit(SPOT);
  await on.storeRanges(page, { Mine: "TT" });
  const dialog = page.getByRole("dialog");
  await by.press(cell(page, "AA"));
  await by.press(button(page, "Saved ranges"));
  await dialog.waitFor();
  await page.goBack();
  await dialog.waitFor({ state: "hidden" });
  await expectRange(page, "22,AA");

  for (const name of ["Close", "Use Mine for player 1"]) {
    await by.press(button(page, "Saved ranges"));
    await by.press(button(page, name));
    await dialog.waitFor({ state: "hidden" });
  }
  await expectText(page, "Player 1").toBe("TT");
  for (const range of ["22,AA", "22"]) {
    await page.goBack();
    await expectRange(page, range);
    expect(await dialog.count()).toBe(0);
  }
});

test("Enter presses once, however long it is held", async ({ visit }) => {
  const page = await visit(SPOT);
  await cell(page, "AA").focus();
  for (let repeats = 0; repeats < 20; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expectRange(page, "22,AA");
  expect(inAddress(page)).toBe(await textOf(page, "Player 1"));
  await page.goBack();
  await expectText(page, "Player 1").toBe("22");
});

testBy(
  EACH_INPUT,
  "the address catches up once the browser takes writes again",
  async (by, visit) => {
    const page = await visit(SPOT);
    // Chromium drops writes without a word, after 200 in ten seconds, and WebKit throws.
    await page.evaluate(() => {
      history.pushState = () => {};
      history.replaceState = () => {
        throw new DOMException("too many", "SecurityError");
      };
    });
    await by.stroke(page, ["AKs", "AQs"]);
    expect(inAddress(page)).toBe("22");
    await page.evaluate("delete history.pushState, delete history.replaceState");
    await expect.poll(() => inAddress(page)).toBe(await textOf(page, "Player 1"));
    await page.goBack();
    await expectText(page, "Player 1").toBe("22");
  },
);

// A press never lands on something that has moved.

import { expect } from "vitest";
import { PHONE } from "../support/browser.js";
import { aim, drawn, EACH_INPUT, POINTERS, swipe, testBy, TOUCH } from "../support/inputs.js";
import * as on from "../support/page.js";

const { test, button, cell, centre, field, slider, textOf } = on;
const { expectRange, expectSaved, expectText } = on;
const SPOT = { players: ["QQ+,AK", "JJ,AQs"], board: "Kh 9h 4c" };
const NARROW = { viewport: PHONE.viewport };

const texts = (page) => page.locator("textarea").evaluateAll((all) => all.map((one) => one.value));
const top = async (locator) => (await locator.boundingBox()).y;

testBy(EACH_INPUT, "a double press deletes one range, and Undo reaches all", async (by, visit) => {
  const page = await visit(SPOT);
  await on.storeRanges(page, { One: "AA", Two: "KK", Three: "QQ" });
  await by.press(button(page, "Saved ranges"));
  await by.pressTwice(button(page, "Delete One"));
  await expectSaved(page).toEqual(["Two", "Three"]);
  await by.press(button(page, "Delete Three"));
  await by.press(button(page, "Delete Two"));
  await expectSaved(page).toEqual([]);

  await on.storeRanges(page, { One: "JJ" });
  for (let presses = 0; presses < 3; presses++) await by.press(button(page, "Undo"));
  await expectSaved(page).toEqual(["One (2)", "Two", "Three", "One"]);
  const stored = await page.locator(".saved-list .saved-text").allInnerTexts();
  expect(stored).toEqual(["AA", "KK", "QQ", "JJ"]);
});

testBy(EACH_INPUT, "the second half of a double press does nothing more", async (by, visit) => {
  const page = await visit({ ...SPOT, players: ["AA", "KK", "QQ", "JJ"] });
  await on.settled(page);
  await by.pressTwice(button(page, "Remove player 2"));
  expect(await texts(page)).toEqual(["AA", "QQ", "JJ", SPOT.board, ""]);

  // Without the guard, a press that gets through is heard here.
  await page.evaluate(() => (document.onmousedown = () => (window.presses += 1)));
  const pressOnce = async (locator) => {
    await page.evaluate("window.presses = 0");
    await by.pressTwice(locator);
    expect(await page.evaluate("presses")).toBeLessThan(2);
  };
  await on.goTo(page, { ...SPOT, board: "Kh 9h 4c 2d" });
  await on.settled(page);
  await pressOnce(page.getByRole("button", { name: "Deal the 7 of spades" }));
  expect(await texts(page)).toEqual([...SPOT.players, "Kh 9h 4c 2d 7s", ""]);

  await on.storeRanges(page, { Mine: "TT" });
  await by.press(button(page, "Saved ranges"));
  await pressOnce(button(page, "Use Mine for player 1"));
  expect(await texts(page)).toEqual(["TT", SPOT.players[1], "Kh 9h 4c 2d 7s", ""]);
});

testBy(POINTERS, "quick presses on things that stay all count", async (by, visit) => {
  const page = await visit({ players: ["22", "KK"] });
  await by.pressTwice(cell(page, "AA"));
  expect(await textOf(page, "Player 1")).toBe("22");
  await page.goBack();
  await expectRange(page, "22,AA");
});

testBy(EACH_INPUT, "leaving a dialog presses nothing behind it", async (by, visit) => {
  const page = await visit(SPOT, NARROW);
  await on.settled(page);
  const { x, y, width } = await button(page, "Start over").boundingBox();
  // Low on the screen, so that it is clear of the dialog.
  await page.setViewportSize({ ...NARROW.viewport, height: Math.round(y + 14) });
  await by.press(button(page, "Saved ranges"));
  const dialog = page.getByRole("dialog");
  await dialog.waitFor();
  await by.dismiss(page, { x: x + width / 2, y: y + 8 });
  await dialog.waitFor({ state: "hidden" });
  expect(await texts(page)).toEqual([...SPOT.players, SPOT.board, ""]);
});

testBy(POINTERS, "a dialog stays open at a press on its scrollbar", async (by, visit) => {
  const page = await visit(SPOT, { viewport: { width: 360, height: 300 } });
  await by.press(button(page, "Saved ranges"));
  const { x, y, width, height } = await page.getByRole("dialog").boundingBox();
  const scrolls = (panel) => panel.scrollHeight > panel.clientHeight;
  expect(await page.locator("dialog .panel").evaluate(scrolls)).toBe(true);
  await by.drag(page, [{ x: x + width - 4, y: y + height / 2 }]);
  await by.drag(page, [await centre(page.locator("dialog h2")), { x: 2, y: 2 }]);
  expect(await page.getByRole("dialog").isVisible()).toBe(true);
});

test("a scroll that starts on a slider only scrolls, but a tap moves it", async ({ visit }) => {
  const page = await visit(SPOT, PHONE);
  await on.settled(page);
  for (const name of ["Top hands", "Brush weight"]) {
    const { x, y } = await aim(slider(page, name));
    const [before, value] = [await top(slider(page, name)), await slider(page, name).inputValue()];
    await swipe(page, ...[0, 20, 50, 90].map((up) => ({ x: x + up / 10, y: y - up })));
    await expect.poll(() => top(slider(page, name))).toBeLessThan(before - 30);
    expect(await slider(page, name).inputValue()).toBe(value);
  }
  expect(await textOf(page, "Player 1")).toBe(SPOT.players[0]);
  await TOUCH.press(slider(page, "Top hands"));
  await expectText(page, "Player 1").toMatch(/^(49|50|51)%$/);
});

testBy(EACH_INPUT, "a typo locks Top hands with the grid", async (by, visit) => {
  const page = await visit({ players: ["QQ+,AKx", "JJ"] });
  await by.slide(slider(page, "Top hands"));
  expect(await textOf(page, "Player 1")).toBe("QQ+,AKx");
});

testBy(EACH_INPUT, "no panel changes size as hands are pointed at", async (by, visit) => {
  const page = await visit(
    { ...SPOT, players: ["30%", "JJ"] },
    { viewport: { width: 390, height: 844 } },
  );
  await on.settled(page);
  const heights = () =>
    page.locator(".panel").evaluateAll((all) => all.map((one) => one.offsetHeight));
  const before = await heights();
  await page.locator("#curves").scrollIntoViewIfNeeded();
  for (const [hand, first] of [
    ["AQo", "AQ"],
    ["TT", "TT"],
    ["JTs", "JT"],
  ]) {
    await by.press(page.locator(`#heat-map [aria-label^="${hand},"]`));
    const shown = page.locator("#heat-map .readings .cards").first();
    await expect.poll(() => shown.textContent()).toBe(first);
    await cell(page, hand).focus();
    await page.locator("#next-cards [data-cell]").first().focus();
    expect(await heights()).toEqual(before);
  }
});

testBy(EACH_INPUT, "the deck stays where it is as cards are picked", async (by, visit) => {
  const page = await visit({ players: ["AA", "KK"] }, NARROW);
  const deck = page.locator(".deck");
  for (const [opener, cards] of [
    ["Pick the board", ["2 of hearts", "7 of clubs", "9 of spades"]],
    ["Pick dead cards", ["3 of hearts", "8 of clubs"]],
  ]) {
    await by.press(button(page, opener));
    await page.locator(".deck :focus").waitFor();
    await drawn(page);
    const before = await top(deck);
    for (const card of cards) {
      await by.press(cell(page, card));
      await expect.poll(() => page.locator(".player-summary .stale").count()).toBe(0);
      await drawn(page);
      expect(Math.abs((await top(deck)) - before)).toBeLessThan(1);
    }
  }
  expect(await textOf(page, "Board")).toBe("2h 7c 9s");
  expect(await field(page, "Dead cards").inputValue()).toBe("3h 8c");
});

testBy(POINTERS, "a drag down the pairs paints no corner that it clips", async (by, visit) => {
  const page = await visit({ players: ["", "72o"] });
  await aim(cell(page, "22"));
  const ends = [await centre(cell(page, "AA")), await centre(cell(page, "22"))];
  await by.drag(
    page,
    ends.map(({ x, y }) => ({ x: x + 4, y: y - 4 })),
  );
  await expectRange(page, "22+");
});

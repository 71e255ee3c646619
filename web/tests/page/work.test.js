// Nothing that the user gave is lost or changed without a word.

import { expect } from "vitest";
import { EACH_INPUT, testBy } from "../support/inputs.js";
import * as on from "../support/page.js";

const { test, button, cell, field, menu, textOf } = on;
const { expectExact, expectRange, expectSaved, expectText, expectWords } = on;

async function type(by, page, name, text) {
  await by.press(field(page, name));
  await page.keyboard.type(text);
}

testBy(EACH_INPUT, "the example says so, and gives way to one's own hands", async (by, visit) => {
  const page = await visit();
  const tag = await page.locator("#players").getByText("Example", { exact: true }).boundingBox();
  expect(tag.y).toBeLessThan(200);
  // Trying the example out keeps its flop.
  await by.press(cell(page, "72o"));
  await page.reload();
  await expectText(page, "Board").toBe("Kh 9h 4c");
  await page.goBack();
  await expectText(page, "Player 1").not.toContain("72o");

  await type(by, page, "Player 1", "AsKs");
  await type(by, page, "Player 2", "QQ");
  await expectExact(page, { players: ["AsKs", "QQ"] });
  expect(await page.getByText("example").count()).toBe(0);
});

test("a board of one's own stays, even if it is the example's", async ({ visit }) => {
  const page = await visit();
  await field(page, "Board").fill("Kh 9h 4c");
  await field(page, "Player 1").fill("AA");
  await field(page, "Player 2").fill("QQ");
  await expectExact(page, { players: ["AA", "QQ"], board: "Kh 9h 4c" });
});

testBy(EACH_INPUT, "typing or painting replaces a new player's default", async (by, visit) => {
  const page = await visit({ players: ["AA", "KK"] });
  await by.press(button(page, "Start over"));
  await type(by, page, "Player 2", "QsQc");
  expect(await textOf(page, "Player 2")).toBe("QsQc");
  await by.press(button(page, "Add a player"));
  await by.stroke(page, ["AKs", "AQs", "AJs"]);
  expect(await textOf(page, "Player 3")).toBe("AJs+");

  // All hands that were asked for can be erased from.
  await by.press(button(page, "Select player 1"));
  await by.press(button(page, "All"));
  await by.press(cell(page, "AA"));
  await expectRange(page, "100%,!AA");
});

testBy(EACH_INPUT, "short deck keeps the low cards, and lets go of them", async (by, visit) => {
  const page = await visit({ players: ["22+,A2s+", "Ks 2d"], board: "Kh 9h 4c" });
  await menu(page, "Game").selectOption("short-deck");
  await by.press(cell(page, "76o"));
  for (const [opener, card] of [
    ["Pick player 2’s cards", "2 of diamonds"],
    ["Pick the board", "4 of clubs"],
  ]) {
    await by.press(button(page, opener));
    await by.press(cell(page, card));
    expect(await cell(page, card).getAttribute("aria-disabled")).toBe("true");
  }
  await menu(page, "Game").selectOption("holdem");
  await expectRange(page, "22+,A2s+,76o");
  expect([await textOf(page, "Player 2"), await textOf(page, "Board")]).toEqual(["Ks ?", "Kh 9h"]);
});

testBy(EACH_INPUT, "another game keeps the hand size and rule that apply", async (by, visit) => {
  const setting = { game: "omaha", rules: "back-straight", hole: 5 };
  const spot = { ...setting, players: ["AAKK", "QQJJT"], board: "Ts 9s 4d 2c 3h" };
  const page = await visit(spot);
  // A menu's list is the browser's own, and only keys reach it.
  if (by.name === "keyboard") await menu(page, "Game").press("ArrowDown");
  else await menu(page, "Game").selectOption("omaha-hilo");
  await expectExact(page, { ...spot, game: "omaha-hilo" });
  expect(page.url()).toContain("game=omaha-hilo&rules=back-straight&hole=5&");
  await menu(page, "Game").selectOption("razz");
  expect(page.url()).toContain("game=razz&p=");
});

testBy(EACH_INPUT, "a swapped flop card takes the same place", async (by, visit) => {
  const page = await visit({ players: ["AA", "QQ"], board: "Kh 9h 4c 2d", edit: "board" });
  await by.press(cell(page, "9 of hearts"));
  await by.press(cell(page, "7 of spades"));
  await by.press(cell(page, "3 of clubs"));
  expect(await textOf(page, "Board")).toBe("Kh 7s 4c 2d 3c");
});

testBy(EACH_INPUT, "narrowing keeps hands whole but for their live combos", async (by, visit) => {
  const page = await visit({ players: ["AK,KQo:0.5,QJs,77", "Ac Qc"], board: "Kh 9h 4c" });
  for (const name of ["Top pair", "Flush draw"]) {
    await by.press(page.getByRole("button", { name: new RegExp(`^${name}`) }));
  }
  await by.press(button(page, "Narrow to these"));
  await expectRange(page, "AK,KQo:0.5,QhJh");
});

testBy(EACH_INPUT, "saving a typo, or using another game's range, warns", async (by, visit) => {
  const page = await visit({ players: ["AA,KQx", "JJ"] });
  await on.storeRanges(page, { Aces: "AA" }, "omaha");
  await by.press(button(page, "Saved ranges"));
  await page.keyboard.type("Mine");
  await by.press(button(page, "Save"));
  await expectSaved(page).toEqual(["Mine", "Aces"]);
  await expectWords(page.getByRole("dialog").getByRole("alert")).toContain('"KQx"');
  await by.press(button(page, "Use Aces for player 1"));
  await expectWords(page.locator("body > .notice")).toContain("“Aces” was saved for Omaha");
});

// The figures of every panel rest on the same cards, and none is rounded into a falsehood.

import { expect } from "vitest";
import { ask } from "../support/commandLine.js";
import { EACH_INPUT, testBy } from "../support/inputs.js";
import * as on from "../support/page.js";

const { button, cell, expectWords, percent } = on;
const board = "Kh 9h 4c";

/** The words in each row of a panel's bars. */
function expectRows(page, title) {
  const rows = page.getByRole("region", { name: title }).locator(".bar-row:not(.bar-heads)");
  return expect.poll(async () => (await rows.allInnerTexts()).map((row) => row.split("\n")));
}

testBy(EACH_INPUT, "classes and counts leave out other players' cards", async (by, visit) => {
  const page = await visit({ players: ["KsKd", "KK,AK,QQ"], board });
  await by.press(button(page, "Select player 2"));
  await expectRows(page, "On this board").toEqual([
    ["Top pair", "40.0%", "4", expect.any(String)],
    ["Pocket pair below top", "60.0%", "6", expect.any(String)],
    ["Backdoor flush draw", "50.0%", "5", expect.any(String)],
  ]);
  await expectWords(page.locator(".player-summary").last()).toContain("10 combos");

  const omaha = { game: "omaha", board: "Ts 9s 4d 2c 3h" };
  await on.goTo(page, { ...omaha, players: ["As Ah Ks Qh", "AA"] });
  await by.press(button(page, "Select player 2"));
  const { combos } = ask("range", { ...omaha, players: ["AA"], dead: "As Ah Ks Qh" });
  await expectWords(page.locator(".player-summary").last()).toContain(`${combos} hands`);
  const counts = await page
    .locator(".wide-figures")
    .first()
    .locator(".bar-row > :last-child")
    .allInnerTexts();
  expect(counts.slice(1).reduce((sum, count) => sum + Number(count), 0)).toBe(combos);
});

testBy(EACH_INPUT, "a hand with an unknown card has classes, as a range has", async (by, visit) => {
  const page = await visit({ players: ["Qd Qc", "As ?"], board });
  await by.press(button(page, "Select player 2"));
  // Three aces and three kings, of the 46 cards that are left.
  await expectRows(page, "On this board").toContainEqual([
    "Overpair",
    "6.5%",
    "3",
    expect.any(String),
  ]);
  await expectRows(page, "On this board").toContainEqual([
    "Top pair",
    "6.5%",
    "3",
    expect.any(String),
  ]);
});

testBy(EACH_INPUT, "an outlined cell shows the equity of its chosen combos", async (by, visit) => {
  const spot = { players: ["AQs,QJs", "KQ,99"], board };
  const page = await visit(spot);
  await by.press(page.getByRole("button", { name: /^Flush draw/ }));
  const { combos } = ask("equity", spot, "--combos").players[0];
  const { equity } = combos.find(({ cards }) => cards === "AhQh");
  const outlined = page.locator("#heat-map .shown").first();
  await expect.poll(() => outlined.getAttribute("aria-label")).toBe(`AQs, ${percent(equity)}`);
});

testBy(EACH_INPUT, "low games show their lows, and hi-lo each half", async (by, visit) => {
  const page = await visit({ players: ["AA", "KK"] });
  const rowsOf = (shares) =>
    Object.entries(shares)
      .filter(([, share]) => share > 0)
      .map(([name, share]) => [name[0].toUpperCase() + name.slice(1), percent(share)]);
  const secondPlayer = async (spot) => {
    await on.goTo(page, spot);
    await on.expectExact(page, spot);
    await by.press(button(page, "Select player 2"));
    const { categories, ...rest } = ask("equity", spot, "--categories").players[1];
    const pairs = categories.map(({ category, frequency }) => [category, frequency]);
    return { ...rest, categories: Object.fromEntries(pairs) };
  };

  for (const spot of [
    { game: "razz", players: ["As 2d 7h 9c Kd Kh", "3c 4d 6s 7c Jc Jd"] },
    { game: "deuce-to-seven", players: ["Jc 8d 6s 4h 2d", "7s 5d 3h 2c ?"] },
  ]) {
    const { lows, categories } = await secondPlayer(spot);
    expect(lows["seven low"]).toBeGreaterThan(0);
    await expectRows(page, "Final hand").toEqual(
      rowsOf({ ...lows, ...categories, "high card": 0 }),
    );
  }

  const spot = { game: "stud-hilo", players: ["Kc Kd 9h 9c 3d 4d", "As 2s 5s 7s Kh Qh"] };
  const { win, high, low, lows, categories } = await secondPlayer(spot);
  // A 3, 4, 6 or 8 makes the low, and fourteen of them are among the forty cards left.
  await expectRows(page, "Final hand").toEqual(
    rowsOf({ ...categories, ...lows, "no low": 26 / 40 }),
  );
  const parts = await page.locator(".parts").last().innerText();
  const [scoop, ...halves] = [win, high, low].map((part) => percent(part, 2));
  expect(parts.split(/\s+/)).toEqual(["Scoop", scoop, "High", halves[0], "Low", halves[1]]);

  await on.goTo(page, { game: "razz", players: ["As 2d 7h 5c Kd Kh 3s", "3c 4d 6s 2c Jc Qd 8h"] });
  await expectWords(page.locator(".reason")).toMatch(/seven low beats eight low/i);
});

testBy(EACH_INPUT, "only what is certain is rounded to 0 or 100", async (by, visit) => {
  const players = ["As 2s Kh Kc", "Ah 2h Qd Jd", "Ad 2d Qc Jc", "Ac 2c Qh Jh"];
  const page = await visit({ game: "omaha-hilo", players, board: "8s 7d Kd 3c 9h" });
  await expect
    .poll(() => page.locator(".verdict").allInnerTexts())
    .toEqual(["Wins 62.5%", "Wins 12.5%", "Wins 12.5%", "Wins 12.5%"]);

  await on.goTo(page, {
    players: ["AA:0.999,JJ:0.125", "QQ"],
    board: "Kh 9h 4c 3d",
  });
  await expectWords(cell(page, "AA")).toContain("99.9%");
  await expectWords(cell(page, "JJ")).toContain("12.5%");
  await on.goTo(page, { players: ["Ks Kd", "AA:0.1,72o"], board });
  await on.settled(page);
  const next = (card) => page.getByRole("button", { name: `Deal the ${card}` });
  await expectWords(next("3 of spades")).toContain(">99");
  await expectWords(next("king of clubs")).toContain("100");
  await by.press(button(page, "Select player 2"));
  await expectWords(next("3 of spades")).toContain("<1");
});

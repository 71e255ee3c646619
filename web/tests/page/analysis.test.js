import { expect } from "vitest";
import { ask, weightsOf } from "../support/commandLine.js";
import * as on from "../support/page.js";

const { test, button, expectExact, expectText, expectWords, percent, textOf } = on;
const SPOT = { players: ["99+,AJs+,KQs,QJs:0.5,AKo", "22+,A2s+,KJo+"], board: "Kh 9h 4c" };
const labels = (locator) => locator.evaluateAll((all) => all.map((one) => one.ariaLabel));

test("maps each hand's equity, and draws each range's curve", async ({ visit }) => {
  const page = await visit(SPOT);
  await expectExact(page, SPOT);
  const { players } = ask("equity", SPOT, "--combos");

  const suited = players[0].combos.filter(({ cards }) => /^A(.)J\1$/.test(cards));
  const sum = (term) => suited.reduce((sum, combo) => sum + term(combo), 0);
  const equity = sum((combo) => combo.frequency * combo.equity) / sum((combo) => combo.frequency);
  const map = await labels(page.locator("#heat-map [data-cell]"));
  expect(map).toContain(`AJs, ${percent(equity)}`);
  expect(map).toContain("22, not held");
  await button(page, "Select player 2").click();
  await page.locator('#heat-map .hot[aria-label^="22,"]').waitFor();

  // The area under a curve is the range's equity.
  const paths = await page
    .locator(".curve")
    .evaluateAll((all) => all.map((one) => one.getAttribute("d")));
  const areas = paths.map((path) => {
    const steps = [...path.matchAll(/([\d.]+)H([\d.]+)/g)].map(([, y, x]) => [100 - y, Number(x)]);
    expect(steps).toEqual(steps.toSorted(([a], [b]) => b - a));
    return steps.reduce((sum, [y, x], at) => sum + y * (x - (steps[at - 1]?.[1] ?? 0)), 0) / 1e4;
  });
  expect(areas).toEqual(players.map(({ equity }) => expect.closeTo(equity, 3)));
  expect(await page.locator(".curve.solid").getAttribute("data-player")).toBe("1");
});

test("shows classes as bars and on the grid, and narrows to them", async ({ visit }) => {
  const page = await visit(SPOT);
  const { players, board } = SPOT;
  const { made, draws, weight } = ask("range", { players: [players[0]], board });
  const held = Object.entries({ ...made, ...draws }).filter(([, weight]) => weight > 0);
  const rows = page.locator("#classes button.bar-row");
  const shown = async () =>
    (await rows.allInnerTexts()).map((row) => row.toLowerCase().split("\n", 2));
  await expect.poll(shown).toEqual(held.map(([name, part]) => [name, percent(part / weight)]));

  await rows.filter({ hasText: "Set" }).click();
  await expect.poll(() => labels(page.locator("#editor .shown"))).toEqual(["KK", "99"]);
  await rows.filter({ hasText: "Gutshot" }).click();
  await button(page, "Narrow to these").click();
  await expectText(page, "Player 1").not.toBe(players[0]);
  const kept = weightsOf(players[0], { board, keep: "set,gutshot" });
  expect(weightsOf(await textOf(page, "Player 1"), { board })).toEqual(kept);
  await page.goBack();
  await expectText(page, "Player 1").toBe(players[0]);
});

test("maps the next cards, and deals one at a click", async ({ visit }) => {
  const page = await visit(SPOT);
  const { next_cards } = ask("equity", SPOT, "--next-cards");
  const cards = page.locator('#next-cards [aria-disabled="false"]');
  const figures = async () => (await labels(cards)).map((label) => label.split(", ")[1]).sort();
  await expect.poll(figures).toEqual(next_cards.map(({ equities }) => percent(equities[0])).sort());
  const { equities } = next_cards.find(({ card }) => card === "Th");
  await button(page, `Deal the 10 of hearts, ${percent(equities[0])}`).click();
  await expectExact(page, { ...SPOT, board: "Kh 9h 4c Th" });
});

test("names the winner of each half in hi-lo", async ({ visit }) => {
  const players = ["As 2s 3h 4d 8c Kd Qh", "Kc Ks 9c 9d 9h Tc Jd"];
  const page = await visit({ game: "stud-hilo", players });
  const seats = page.locator(".seats li");
  await expect
    .poll(() => seats.locator("b").allInnerTexts())
    .toEqual(["Best low: ", "Best high: "]);
  await expectWords(seats.last()).toContain("No low");
});

test("shows each player's five cards, who wins and why", async ({ visit }) => {
  const page = await visit();
  for (const spot of [
    { players: ["As Ks", "Qd Qc", "Ad Kc"], board: "Kh 9h 4c 2d 2s" },
    { game: "omaha-hilo", players: ["As 2s Jh Qh", "Kc Ks 9c 9d"], board: "8s 7d Kd 3c Td" },
    { game: "razz", players: ["As 2d 7h 9c Kd Kh 3s", "3c 4d 6s Tc Jc Qd 8h"] },
  ]) {
    await on.goTo(page, spot);
    const { reason, players, winners } = ask("showdown", spot);
    await expect
      .poll(async () => (await page.locator(".reason").innerText()).toLowerCase())
      .toBe(reason.toLowerCase());
    for (const [at, { best, low }] of players.entries()) {
      const seat = page.locator(".seats li").nth(at);
      const name = (card) => card.textContent + /suit-(.)/.exec(card.className)[1];
      const cards = await Promise.all(
        (await seat.locator(".card").all()).map((card) => card.evaluate(name)),
      );
      expect(cards).toEqual([...best, ...(low?.best ?? [])]);
      await expectWords(seat.locator(".verdict")).toContain(
        winners.includes(at + 1) ? "Wins" : "Loses",
      );
    }
  }
});

import { expect } from "vitest";
import { hashOf } from "../support/browser.js";
import { refusal } from "../support/commandLine.js";
import * as on from "../support/page.js";

const { test, cell, field, equities, expectExact, expectText, expectWords } = on;
const SPOT = { players: ["QQ+", "AK"], board: "Kh 9h 4c" };

test("marks each typo where it stands, keeps the text, and withdraws the results", async ({
  visit,
}) => {
  const page = await visit(SPOT);
  await expectExact(page, SPOT);
  const typed = "AK, # 🂡\nJJ, QQx, 22";
  await field(page, "Player 2").fill(typed);
  await expectWords(page.getByRole("alert")).toBe(refusal({ players: ["QQ+", typed] }));
  expect(await equities(page)).toEqual([]);
  for (const panel of ["#heat-map", "#curves", "#next-cards"]) {
    await expectWords(page.locator(`${panel}[aria-busy="true"] header`)).toContain("Out of date");
  }
  await cell(page, "AA").click({ force: true });
  await field(page, "Board").fill("Kh 9x 4c");
  await expect.poll(() => page.locator("mark").allTextContents()).toEqual(["QQx", "9x"]);

  await expect.poll(() => page.url()).toContain("9x");
  await page.reload();
  await expectText(page, "Player 2").toBe(typed);
  await field(page, "Player 2").fill("AK");
  await field(page, "Board").fill(SPOT.board);
  await expectExact(page, SPOT);
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("gives the library's message for a spot that cannot be dealt", async ({ visit }) => {
  const page = await visit();
  for (const spot of [
    { players: ["As Ks", "As Qd"] },
    { players: ["AA", "AA", "AA"] },
    { game: "short-deck", players: ["As 2s", "KK"] },
    { game: "omaha", players: ["AA", "KK$zz"] },
    { game: "best-five", players: ["As Ks Qs", "Qd Qc"] },
    { game: "razz", players: ["As 2d 3c", "QQ+"] },
  ]) {
    await on.goTo(page, spot);
    await expect.poll(() => page.getByRole("alert").allInnerTexts()).toEqual([refusal(spot)]);
    expect(await equities(page)).toEqual([]);
  }
});

test("says that it has no joker", async ({ visit }) => {
  const page = await visit({ players: ["As Joker", "KK"], board: "Jk 9h 4c" });
  const cause = "is not a card: a joker plays only with wild cards, and this page has none";
  await expect
    .poll(() => page.getByRole("alert").allInnerTexts())
    .toEqual([
      expect.stringContaining(`"Joker" ${cause}`),
      expect.stringContaining(`"Jk" ${cause}`),
    ]);
});

test("opens the example, with a message, for a damaged link", async ({ visit }) => {
  const page = await visit("#%E0%A4%A");
  await expectWords(page.getByRole("alert")).toContain("damaged");
  for (const [hash, cause] of [
    [hashOf(SPOT).slice(0, -7), "cut short"],
    [hashOf(SPOT).replace("v=1", "v=2"), "version"],
    [hashOf({ ...SPOT, game: "constructor" }), "unknown game"],
    [hashOf({ ...SPOT, rules: "trips-beat-straight" }), "no such rule"],
    [hashOf({ ...SPOT, hole: 9 }), "size"],
  ]) {
    await on.goTo(page, hash);
    await expectWords(page.getByRole("alert")).toContain(cause);
    await expect.poll(() => equities(page)).toHaveLength(2);
  }
});

test("keeps markup in a link as text", async ({ visit }) => {
  const markup = "<img/src=x><b>AA</b>";
  const page = await visit({ players: [markup, "KK"], board: markup, class: markup });
  await expectWords(page.getByRole("alert").first()).toContain("<img");
  await expectText(page, "Player 1").toBe(markup);
  expect(await page.locator("img").count()).toBe(0);
});

import { expect } from "vitest";
import { PHONE } from "../support/browser.js";
import { MOUSE, swipe } from "../support/inputs.js";
import * as on from "../support/page.js";

const { test, button, cell, centre, field, slider } = on;
const { expectExact, expectRange, expectText, expectWords } = on;
const pressed = (page, name) => cell(page, name).getAttribute("aria-pressed");
const drag = (page, from, to) => MOUSE.stroke(page, [from, to]);

test("paints and erases by dragging, a step for each stroke", async ({ visit }) => {
  const page = await visit({ players: ["22", "KK"] });
  await drag(page, "AKs", "A5s");
  await expectRange(page, "22,A5s+");
  await expectExact(page, { players: ["22,A5s+", "KK"] });
  await drag(page, "AQs", "A9s");
  await expectRange(page, "22,AKs,A8s-A5s");
  await page.goBack();
  await expectRange(page, "22,A5s+");
  await page.goBack();
  await expectText(page, "Player 1").toBe("22");
  await page.goForward();
  await expectRange(page, "22,A5s+");
});

test("paints weights, suits and single combos", async ({ visit }) => {
  const page = await visit({ players: ["22", "KK"] });
  await slider(page, "Brush weight").fill("35");
  await cell(page, "AQo").click();
  await slider(page, "Brush weight").fill("100");
  await button(page, "Only hearts").click();
  await drag(page, "KQs", "KTs");
  await page.getByRole("combobox", { name: "Hand whose suits are shown" }).selectOption("22");
  await button(page, "2 of spades, 2 of clubs").click();
  await expectRange(page, "22,!2s2c,AQo:0.35,KhQh,KhJh,KhTh");
});

test("keeps the grid in step with the text and the slider", async ({ visit }) => {
  const page = await visit({ players: ["22", "KK"] });
  await field(page, "Player 1").fill("JJ+ AKo:0.5 7h6h");
  const states = () =>
    Promise.all(["JJ", "22", "AKo", "AKs", "76s"].map((name) => pressed(page, name)));
  await expect.poll(states).toEqual(["true", "false", "mixed", "false", "mixed"]);
  await slider(page, "Top hands").fill("12");
  await expectText(page, "Player 1").toBe("12%");
  await cell(page, "72o").click();
  await expectRange(page, "12%,72o");
});

test("paints short deck's own hands", async ({ visit }) => {
  const game = { game: "short-deck" };
  const page = await visit({ ...game, players: ["20%", "KK"], board: "Kh 9h 6c 7d" });
  await cell(page, "76o").click();
  await expectRange(page, "20%,76o", game);
  expect(await page.locator("#editor [data-cell]").count()).toBe(81);
});

test("picks hands, a board and dead cards from what is left of the deck", async ({ visit }) => {
  const page = await visit({ players: ["random", "Qd Qc"] });
  await button(page, "Pick player 1’s cards").click();
  await cell(page, "ace of spades").click();
  await expectText(page, "Player 1").toBe("As ?");
  await cell(page, "queen of diamonds, in use").click({ force: true });
  await cell(page, "king of spades").click();
  await cell(page, "2 of spades").click({ force: true });
  await expectText(page, "Player 1").toBe("As Ks");

  await button(page, "Pick the board").click();
  expect(await cell(page, "ace of spades, in use").getAttribute("aria-disabled")).toBe("true");
  for (const card of ["king of hearts", "9 of hearts", "3 of clubs", "3 of clubs", "4 of clubs"]) {
    await cell(page, card).click();
  }
  await button(page, "Pick dead cards").click();
  await cell(page, "queen of hearts").click();
  await expectExact(page, { players: ["As Ks", "Qd Qc"], board: "Kh 9h 4c", dead: "Qh" });
});

test("works by keyboard alone", async ({ visit }) => {
  const page = await visit({ players: ["22", "KK"] });
  const tabTo = async (locator) => {
    await locator.waitFor();
    for (let presses = 0; presses < 60; presses++) {
      if (await locator.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press("Tab");
    }
    throw new Error(`Tab never reaches ${locator}`);
  };
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await tabTo(button(page, "Paint player 1’s range"));
  await press("Enter");
  await page.locator("#editor [data-cell]:focus").waitFor();
  await press("ArrowRight", "Space", "Shift+ArrowRight", "Shift+ArrowRight");
  await expectRange(page, "22,AJs+");
  await tabTo(button(page, "Pick the board"));
  await press("Enter");
  await page.locator("#editor .deck [data-cell]:focus").waitFor();
  await press("Enter", "ArrowDown", "End", "Enter", "ArrowLeft", "Enter");
  await expectExact(page, { players: ["22,AJs+", "KK"], board: "As 2h 3h" });
});

test("works by touch at 360 px, with nothing off the side", async ({ visit }) => {
  const page = await visit({ players: ["22", "KK"], board: "Kh 9h 4c" }, PHONE);
  await button(page, "Paint player 1’s range").tap();
  await cell(page, "QQ").tap();
  await expectRange(page, "22,QQ");

  await swipe(
    page,
    ...(await Promise.all(["AKo", "AJo", "A9o"].map((name) => centre(cell(page, name))))),
  );
  await expectExact(page, { players: ["22,QQ,A9o+", "KK"], board: "Kh 9h 4c" });
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
});

test("holds the grid still under a finger while the text above it grows", async ({ visit }) => {
  const page = await visit({ players: ["22", "KK"] }, PHONE);
  await button(page, "Only hearts").tap();
  await cell(page, "AKo").scrollIntoViewIfNeeded();
  const [start, end] = [await centre(cell(page, "AKo")), await centre(cell(page, "AJo"))];
  const height = async () => (await field(page, "Player 1").boundingBox()).height;
  const oneLine = await height();
  await swipe(page, start, end);
  await expect.poll(height).toBeGreaterThan(oneLine);
  expect(Math.abs((await centre(cell(page, "AKo"))).y - start.y)).toBeLessThan(2);
});

test("selects a player by a click or by typing, but not as Tab passes", async ({ visit }) => {
  const page = await visit({ players: ["22", "KK"], player: 2 });
  const selected = () => page.locator('.player[aria-current="true"] textarea').inputValue();
  await field(page, "Player 1").focus();
  await page.keyboard.press("Shift+Tab");
  expect(await selected()).toBe("KK");
  await field(page, "Player 1").fill("33");
  await expect.poll(selected).toBe("33");
  await field(page, "Player 2").click();
  await expect.poll(selected).toBe("KK");
});

test("clears the board, or starts over, each as a step", async ({ visit }) => {
  const players = ["As Ks", "Qd Qc", "7h 6h"];
  const page = await visit({ players, board: "Kh 9h 4c" });
  await button(page, "Clear the board").click();
  await expectText(page, "Board").toBe("");
  await button(page, "Start over").click();
  await expectText(page, "Player 1").toBe("");
  expect(await page.locator(".player").count()).toBe(2);
  await expectWords(page.locator("#heat-map header")).toContain("No result yet");
  await page.goBack();
  await expectText(page, "Player 3").toBe(players[2]);
});

test("follows the system's theme, and remembers another", async ({ open }) => {
  const page = await open({ players: ["AA", "KK"] }, { colorScheme: "light" });
  const red = async () => {
    const colour = await page.evaluate("getComputedStyle(document.body).backgroundColor");
    return Number(/\d+/.exec(colour));
  };
  await button(page, "Dark theme").waitFor();
  await page.emulateMedia({ colorScheme: "dark" });
  await button(page, "Light theme").waitFor();
  expect(await red()).toBeLessThan(64);
  await button(page, "Light theme").click();
  await page.reload();
  await button(page, "Dark theme").waitFor();
  expect(await red()).toBeGreaterThan(192);
});

// The main flows, in Firefox or WebKit.

import { setTimeout as sleep } from "node:timers/promises";
import { By, Key } from "selenium-webdriver";
import { refusal } from "../support/commandLine.js";
import { DELIBERATELY, test } from "../support/flows.js";

test("opens on the example, and answers hands typed over it", async ({ page }) => {
  await page.goTo();
  await page.expectAll(".tag").toEqual(["Example", "Example"]);
  await page.expectAll(".method").toEqual(["Exact"]);
  await page.click("Player 1");
  await page.type("AsKs");
  await page.click("Player 2");
  await page.type("QQ,JJ,TT");
  await page.browser.navigate().refresh();
  await page.expectTexts().toEqual(["AsKs", "QQ,JJ,TT", "", ""]);
  await page.expectExact({ players: ["AsKs", "QQ,JJ,TT"] });
  await page.expectAll("textarea", (box) => box.autocorrect).not.toContain(true);
});

test("paints by mouse and by keyboard, a step for each stroke", async ({ page }) => {
  await page.goTo({ players: ["22", "KK"] });
  await page.click("Player 1");
  const [from, to] = [await page.cell("AKs"), await page.cell("ATs")];
  await page.browser
    .actions()
    .move({ origin: from })
    .press()
    .move({ origin: to })
    .release()
    .perform();
  await page.expectExact({ players: ["22,ATs+", "KK"] });
  await (await page.cell("KQs")).sendKeys(Key.SPACE);
  const shifted = page.browser.actions().keyDown(Key.SHIFT);
  await shifted.sendKeys(Key.ARROW_RIGHT).keyUp(Key.SHIFT).perform();
  await page.expectExact({ players: ["22,ATs+,KJs+", "KK"] });
  await page.back();
  await page.expectExact({ players: ["22,ATs+", "KK"] });
  await page.back();
  await page.expectTexts().toEqual(["22", "KK", "", ""]);
});

test("picks a board, and narrows a range to its classes", async ({ page }) => {
  await page.goTo({ players: ["AK,QQ,77", "Js Ts"] });
  await page.click("Pick the board");
  for (const card of ["king of hearts", "9 of hearts", "4 of clubs"]) await page.click(card);
  await page.expectExact({ players: ["AK,QQ,77", "Js Ts"], board: "Kh 9h 4c" });
  await page.browser.findElement(By.css("#classes button")).click();
  await page.click("Narrow to these");
  await page.expectTexts().toEqual(["AK", "Js Ts", "Kh 9h 4c", ""]);
  await page.expectAll("#classes:focus-within h2").toHaveLength(1);
});

// On a busy machine, WebDriver may leave so long between two clicks that they are no double click.
test("takes a double click as one, and keeps saved ranges", { retry: 2 }, async ({ page }) => {
  await page.goTo({ players: ["AA", "KK", "QQ", "JJ"] });
  await page.doubleClick("Remove player 2");
  await page.expectTexts().toEqual(["AA", "QQ", "JJ", "", ""]);

  for (const name of ["One", "Two"]) {
    await page.click("Saved ranges");
    await page.type(name, Key.ENTER);
    await page.back();
    await page.expectAll("dialog[open]").toEqual([]);
    await sleep(DELIBERATELY);
  }
  await page.browser.navigate().refresh();
  await page.click("Select player 3");
  await page.click("Saved ranges");
  await page.doubleClick("Delete Two");
  await page.expectAll(".saved-list strong").toEqual(["One"]);
  await page.click("Undo");
  await page.click("Use Two for player 3");
  await page.expectTexts().toEqual(["AA", "QQ", "AA", "", ""]);
  await page.back();
  await page.expectTexts().toEqual(["AA", "QQ", "JJ", "", ""]);
});

test("marks a typo, and loads Omaha's tables", async ({ page }) => {
  const spot = { game: "omaha-hilo", players: ["As 2s 3h Kh", "AA$ds"], board: "8s 7s Kd 2c" };
  const wrong = { ...spot, players: [spot.players[0], "AA$zz"] };
  await page.goTo(wrong);
  await page.expectAll('[role="alert"]').toEqual([refusal(wrong)]);
  await page.goTo(spot);
  await page.expectExact(spot);
});

// Finding a typo, keeping one's place, and reading the page on any screen.

import { expect } from "vitest";
import { hashOf } from "../support/browser.js";
import { EACH_INPUT, testBy } from "../support/inputs.js";
import * as on from "../support/page.js";

const { test, button, cell, field, expectExact, expectRange, expectWords } = on;
const SPOT = { players: ["QQ+,AK", "JJ,AQs"], board: "Kh 9h 4c" };

testBy(EACH_INPUT, "a typo's message leads to it, in a box that has grown", async (by, visit) => {
  const page = await visit({ players: [`${"AA,\n".repeat(60)}KQx,22`, "JJ"] });
  const box = page.locator(".text-box").first();
  expect((await box.boundingBox()).height).toBeGreaterThan(400);
  await by.press(page.getByRole("alert").getByRole("button"));
  const isInSight = (mark) => {
    const { x, y, width, height } = mark.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === document.activeElement;
  };
  expect(await page.locator("mark").evaluate(isInSight)).toBe(true);
  await page.keyboard.type("KQs");
  await expectRange(page, "AA,KQs,22");
});

test("no box is corrected as it is typed in", async ({ visit }) => {
  const page = await visit(SPOT);
  await button(page, "Saved ranges").click();
  const boxes = page.locator("textarea, input[type=text]");
  const settings = await boxes.evaluateAll((all) =>
    all.map((one) => one.getAttribute("autocorrect")),
  );
  expect(settings).toEqual(Array(5).fill("off"));
});

testBy(EACH_INPUT, "the focus stays near a button that goes", async (by, visit) => {
  const page = await visit({ ...SPOT, board: "Kh 9h 4c 2d", class: "set" });
  const leavesFocusIn = async (place, locator) => {
    await by.press(locator);
    await page.locator(`${place}:focus-within`).waitFor();
  };
  await on.settled(page);
  await leavesFocusIn("#classes", button(page, "Narrow to these"));
  await on.settled(page);
  await leavesFocusIn("#editor", page.getByRole("button", { name: "Deal the 7 of spades" }));
  await leavesFocusIn("#board", button(page, "Clear the board"));

  await by.press(button(page, "Saved ranges"));
  await page.keyboard.type("Mine");
  for (const name of ["Save", "Delete Mine", "Undo"]) {
    await leavesFocusIn("dialog .panel", button(page, name));
  }
  await leavesFocusIn("header", button(page, "Use Mine for player 1"));

  await on.goTo(page, { players: ["", ...Array(8).fill("random")] });
  await field(page, "Player 9").waitFor();
  await page.getByText("No result yet").first().waitFor();
  await leavesFocusIn("#players", button(page, "Add a player"));
  await leavesFocusIn("#players", button(page, "Remove player 10"));
});

testBy(EACH_INPUT, "neither a link's full stop nor AA:0 is taken for damage", async (by, visit) => {
  const page = await visit(`${hashOf(SPOT)}).`);
  await expectExact(page, SPOT);
  await field(page, "Player 1").fill("AA:0");
  await expectWords(page.getByRole("alert")).toContain("the range is empty");
  expect(await page.getByText("typo").count()).toBe(0);
  await by.press(cell(page, "KK"));
  await expectRange(page, "KK");
});

test.for([
  ["worker*.js", SPOT],
  ["*.bin", { game: "omaha", players: ["AAKK", "QQJJ"], board: "Ts 9s 4d 2c 3h" }],
])("says when %s is slow to arrive, and goes on if it does", async ([file, spot], { open }) => {
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  const prepare = async (context) => {
    await context.route(`**/${file}`, (route) => arrived.then(() => route.continue()));
    await context.clock.install();
  };
  const page = await open(spot, { prepare });
  await page.clock.fastForward(10_000);
  await expectWords(page.getByRole("alert")).toContain("have not arrived");
  expect(await page.getByText("Working…").count()).toBe(0);
  arrive();
  await expectExact(page, spot);
  expect(await page.getByRole("alert").count()).toBe(0);
});

/** In the page: the least size and contrast among the heat map's labels. */
function faintestLabel() {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const luminance = (...layers) => {
    for (const colour of layers) {
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
    }
    const linear = (part) => (part > 0.04045 ? ((part + 0.055) / 1.055) ** 2.4 : part / 12.92);
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((part) =>
      linear(part / 255),
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const panel = getComputedStyle(document.querySelector("#heat-map")).backgroundColor;
  const labels = [...document.querySelectorAll("#heat-map small")].map((label) => {
    const { color, fontSize } = getComputedStyle(label);
    const { backgroundColor, opacity } = getComputedStyle(label.parentElement);
    const ratio = luminance(color) / luminance(panel, backgroundColor);
    return [parseFloat(fontSize), opacity * Math.max(ratio, 1 / ratio)];
  });
  return [0, 1].map((at) => Math.min(...labels.map((label) => label[at])));
}

/** In the page: the controls that stick out of their panels, and the labels that overflow a cell. */
function cutOff() {
  const sticksOut = (inner, outer) => {
    const [own, room] = [inner.getBoundingClientRect(), outer.getBoundingClientRect()];
    return own.left < room.left - 0.5 || own.right > room.right + 0.5;
  };
  const within = (selector, holder) =>
    [...document.querySelectorAll(selector)].filter((one) => sticksOut(one, one.closest(holder)));
  return [...within("main button, main select", ".panel"), ...within(".grid small", "button")].map(
    (one) => one.textContent,
  );
}

test.for(["light", "dark"])(
  "is legible at every width, in the %s",
  async (colorScheme, { open }) => {
    const spot = { players: ["40%", "JJ,AQs"], board: SPOT.board };
    const page = await open(spot, { colorScheme, hasTouch: true });
    for (const view of [{ edit: "board" }, { class: "top pair" }]) {
      await on.goTo(page, { ...spot, ...view });
      await on.settled(page);
      for (const width of [320, 360, 390, 820, 1280]) {
        await page.setViewportSize({ width, height: 800 });
        expect(await page.evaluate(cutOff)).toEqual([]);
        expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
        const [size, contrast] = await page.evaluate(faintestLabel);
        expect(size).toBeGreaterThanOrEqual(10);
        expect(contrast).toBeGreaterThanOrEqual(4.5);
        expect((await page.locator("#classes .bar").first().boundingBox()).width).toBeGreaterThan(
          60,
        );
      }
    }
  },
);

test("forced colours show the focus and the selected player", async ({ open }) => {
  const page = await open(SPOT, { forcedColors: "active" });
  const outlines = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) => all.map((one) => getComputedStyle(one).outlineStyle));
  expect(await outlines(".player")).toEqual(["solid", "none"]);
  await field(page, "Player 2").focus();
  expect(await outlines(".player .text-box")).toEqual(["none", "solid"]);
  await page.keyboard.press("Tab");
  expect(await outlines(":focus")).toEqual(["solid"]);
});

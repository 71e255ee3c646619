// The same deeds by mouse, keyboard and touch, so that one test can be run with each.

import { setTimeout as sleep } from "node:timers/promises";
import { PHONE, WIDE } from "./browser.js";
import { cell, centre, test } from "./page.js";

/** In milliseconds: between the halves of a double click, and between presses that are not one. */
const QUICKLY = 120;
const DELIBERATELY = 550;

const sessions = new WeakMap();
const lastPresses = new WeakMap();

async function send(page, method, event) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  await sessions.get(page).send(`Input.${method}`, event);
}

// Each event is given its time, so that a double click stays one on a busy machine.
async function dragMouse(page, [start, ...points], time, clickCount = 1) {
  const mouse = (type, point, buttons) => {
    const button = type === "mouseMoved" && !buttons ? "none" : "left";
    const event = { type, ...point, button, buttons, clickCount, timestamp: time / 1000 };
    return send(page, "dispatchMouseEvent", event);
  };
  await mouse("mouseMoved", start, 0);
  await mouse("mousePressed", start, 1);
  for (const point of points) await mouse("mouseMoved", point, 1);
  await mouse("mouseReleased", points.at(-1) ?? start, 0);
}

async function dragFinger(page, [start, ...points], time) {
  const touch = (type, after, ...touchPoints) =>
    send(page, "dispatchTouchEvent", { type, touchPoints, timestamp: (time + after) / 1000 });
  await touch("touchStart", 0, start);
  for (const [step, point] of points.entries()) await touch("touchMove", step + 1, point);
  // A finger that rests before it lifts does not fling the page.
  await touch("touchEnd", points.length > 0 ? 200 : 1);
}

/** Brings something into view, and gives its centre once it has stayed there for a frame. */
export async function aim(locator) {
  await locator.evaluate((element) => element.scrollIntoView({ block: "nearest" }));
  const first = await centre(locator);
  await drawn(locator.page());
  const { x, y } = await centre(locator);
  return x === first.x && y === first.y ? first : aim(locator);
}

function pointer(name, device, dragAt) {
  const drag = async (page, points) => {
    const last = lastPresses.get(page);
    const isNear = last && Math.hypot(last.x - points[0].x, last.y - points[0].y) < 30;
    if (isNear) await sleep(Math.max(0, last.time + DELIBERATELY - Date.now()));
    const time = Date.now();
    await dragAt(page, points, time);
    lastPresses.set(page, { ...points[0], time });
    await drawn(page);
    return time;
  };
  const press = async (locator) => drag(locator.page(), [await aim(locator)]);
  return {
    name,
    device,
    drag,
    press,
    async pressTwice(locator) {
      const [page, point] = [locator.page(), await aim(locator)];
      const time = await drag(page, [point]);
      await sleep(QUICKLY);
      await dragAt(page, [point], time + QUICKLY, 2);
      await drawn(page);
    },
    /** Paints along a row of the grid. */
    async stroke(page, names) {
      await aim(cell(page, names[0]));
      await drag(page, await Promise.all(names.map((name) => centre(cell(page, name)))));
    },
    /** Moves a slider to the right, by several steps. */
    async slide(slider) {
      const { x, y } = await aim(slider);
      const points = [-60, -30, 0, 30].map((more) => ({ x: x + more, y }));
      await drag(slider.page(), points);
    },
    /** Presses outside the dialog, where something else lies behind. */
    dismiss: (page, behind) => drag(page, [behind]),
  };
}

export const MOUSE = pointer("mouse", WIDE, dragMouse);
export const TOUCH = pointer("touch", PHONE, dragFinger);

async function keys(locator, ...keys) {
  await locator.focus();
  for (const key of keys) await locator.page().keyboard.press(key);
  await drawn(locator.page());
}

export const KEYBOARD = {
  name: "keyboard",
  device: WIDE,
  async press(locator) {
    const isBox = await locator.evaluate((element) => element.matches("textarea, input"));
    await (isBox ? keys(locator) : keys(locator, "Enter"));
  },
  pressTwice: (locator) => keys(locator, "Enter", "Enter"),
  stroke: (page, [first, ...rest]) =>
    keys(cell(page, first), "Space", ...rest.map(() => "Shift+ArrowRight")),
  slide: (slider) => keys(slider, "PageUp", "ArrowRight", "ArrowRight"),
  dismiss: (page) => page.keyboard.press("Escape"),
};

export const swipe = (page, ...points) => TOUCH.drag(page, points);

/** Waits until what has happened is on the screen. */
export function drawn(page) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

/** A test for each input. Its `visit` gives a page on the device that goes with the input. */
export function testBy(inputs, title, run) {
  test.for(inputs)(`${title}, by $name`, (by, { visit }) =>
    run(by, (spot, options) => visit(spot, { ...by.device, ...options })),
  );
}

export const POINTERS = [MOUSE, TOUCH];
export const EACH_INPUT = [MOUSE, KEYBOARD, TOUCH];

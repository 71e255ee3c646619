import { readFileSync } from "node:fs";
import { expect } from "vitest";
import * as on from "../support/page.js";

const { test, button, field, expectExact, expectText, expectWords } = on;
const SPOT = { players: ["QQ+,AK:0.5", "JJ"] };
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const names = on.expectSaved;

/** Opens the page, runs a function in it, and loads it again. */
async function openAfter(open, change, argument) {
  const page = await open(SPOT);
  await page.evaluate(change, argument);
  await page.reload();
  return page;
}

async function save(page, name) {
  await button(page, "Saved ranges").click();
  await page.getByLabel("Save player 1’s range as").fill(name);
  await button(page, "Save").click();
}

function importText(page, text) {
  const file = { name: "ranges.json", mimeType: "application/json", buffer: Buffer.from(text) };
  return page.locator("input[type=file]").setInputFiles(file);
}

test("shares the whole state by a link", async ({ open }) => {
  const page = await open(SPOT, { permissions: ["clipboard-read", "clipboard-write"] });
  await field(page, "Board").fill("Kh 9h 4c");
  await field(page, "Player 2").fill("JJ+ # a & b");
  await page.locator("#classes button", { hasText: "Set" }).click();
  await button(page, "Copy link").click();
  await button(page, "Copied").waitFor();
  const link = await page.evaluate("navigator.clipboard.readText()");
  await expect.poll(() => page.url()).toBe(link);

  const other = await open(new URL(link).hash);
  await expectText(other, "Player 2").toBe("JJ+ # a & b");
  await expectExact(other, { players: [SPOT.players[0], "JJ+"], board: "Kh 9h 4c" });
  await expectWords(other.locator("#editor .shown")).toContain("KK");
});

test("undoes a spell of typing with one Back", async ({ visit }) => {
  const page = await visit(SPOT);
  await field(page, "Player 2").press("End");
  await page.keyboard.type(",TT,99");
  await expectExact(page, { players: [SPOT.players[0], "JJ,TT,99"] });
  await page.goBack();
  await expectExact(page, SPOT);
});

test("keeps named ranges, and carries them to another browser", async ({ open }) => {
  const name = "<i>3-bet</i> & __proto__";
  const page = await open(SPOT);
  await save(page, name);
  await page.reload();
  await button(page, "Saved ranges").click();
  await button(page, `Delete ${name}`).click();
  await button(page, "Undo").click();
  await names(page).toEqual([name]);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export").click(),
  ]);

  const other = await open({ players: ["22", "JJ"] });
  await button(other, "Saved ranges").click();
  await importText(other, readFileSync(await download.path()));
  await button(other, `Use ${name} for player 1`).click();
  await expectExact(other, SPOT);
});

test("reads version 1 from storage, and loses nothing to a damaged import", async ({ open }) => {
  const stored = fixture("ranges-1.json");
  const store = (json) => localStorage.setItem("primehand.ranges", json);
  const page = await openAfter(open, store, stored);
  await button(page, "Saved ranges").click();
  await importText(page, stored.slice(0, -20));
  await expectWords(page.getByRole("alert")).toContain("was not imported");
  await names(page).toEqual(["Button open", "Aces ♠"]);
});

const BAD_STORAGE = {
  blocked: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  },
  full: () => {
    // The blank page that a tab starts on has no storage.
    if (location.protocol === "about:") return;
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  },
};

test.for(Object.keys(BAD_STORAGE))("works on when storage is %s", async (state, { open }) => {
  const page = await open(SPOT, {
    prepare: (context) => context.addInitScript(BAD_STORAGE[state]),
  });
  await save(page, "Mine");
  await expectWords(page.getByRole("alert")).toContain(`storage is ${state}`);
  await button(page, "Use Mine for player 1").click();
  await button(page, "Dark theme").click();
  await expectExact(page, SPOT);
});

test("sets aside a stored list that it cannot read", async ({ open }) => {
  const store = () => localStorage.setItem("primehand.ranges", "{ broken");
  const page = await openAfter(open, store);
  await button(page, "Saved ranges").click();
  await expectWords(page.getByRole("alert")).toContain("could not be read");
  await button(page, "Close").click();
  await save(page, "Mine");
  await names(page).toEqual(["Mine"]);
  expect(await page.evaluate("localStorage['primehand.ranges.unread']")).toBe("{ broken");
});

import { gzipSync } from "node:zlib";
import { expect } from "vitest";
import { ask } from "../support/commandLine.js";
import * as on from "../support/page.js";

const { test, button, field, equities, expectExact, expectWords, percent, textOf } = on;

test("opens on a worked example, with under 1.5 MB and without Omaha's tables", async ({
  open,
}) => {
  const fetched = [];
  const prepare = (context) => context.on("response", (response) => fetched.push(response));
  const page = await open("", { prepare });
  const players = [await textOf(page, "Player 1"), await textOf(page, "Player 2")];
  const [first] = await expectExact(page, { players, board: await textOf(page, "Board") });
  await expectWords(page.locator(".player .figures").first()).toMatch(
    new RegExp(
      [first.equity, first.win, first.tie].map((share) => percent(share, 2)).join(".*"),
      "s",
    ),
  );
  const names = fetched.map((response) => response.url());
  expect(names.filter((name) => name.endsWith(".wasm"))).toHaveLength(1);
  expect(names.filter((name) => name.endsWith(".bin"))).toEqual([]);
  const sizes = names.map(async (name) => gzipSync(await (await fetch(name)).arrayBuffer()).length);
  expect((await Promise.all(sizes)).reduce((sum, size) => sum + size)).toBeLessThan(1.5e6);
});

const SPOTS = [
  { players: ["QQ+,AK:0.5", "15%"] },
  { players: ["As ?", "JJ", "7h 6h"], board: "Kh 9h 4c 2d", dead: "Ac" },
  {
    game: "short-deck",
    rules: "trips-beat-straight",
    players: ["20%", "JTs"],
    board: "Kh 9h 6c 7d",
  },
  { game: "omaha", players: ["As Ah Ks Qh", "JT98-8765"], board: "Ts 9s 4d 2c" },
  { game: "omaha", hole: 5, players: ["AAKK", "QQJJT"], board: "Ts 9s 4d 2c 3h" },
  { game: "omaha-hilo", players: ["As 2s 3h Kh", "AA$ds"], board: "8s 7s Kd 2c" },
  { game: "stud", players: ["As Ah 7d 2c 3c 9d", "Kc Qc Jc 4c 4d 8h"], dead: "5c" },
  { game: "stud-hilo", players: ["As 2s 5d 7c Kh Qh", "Kc Kd 9h 9c 3d 4d"] },
  { game: "razz", players: ["As 2d 7h 9c Kd Kh", "3c 4d 6s Tc Jc Qd"] },
  { game: "deuce-to-seven", players: ["7s 5d 3h 2c ?", "Jc 8d 6s 4h 2d"] },
  { game: "badugi", players: ["As 2d 4h ?", "Qc 9d 6s 3h"] },
  { game: "three-card", players: ["Qs Js ?", "9h 9d 4c"] },
  { game: "best-five", players: ["As Ks 7h", "Qd Qc ?"], board: "Kd 9s 4s" },
  {
    game: "best-five",
    hole: 8,
    players: ["As Ks 7h 2c 3c 8d 8h Jc", "Qd Qc Jd 5s 5h 6c Td 2h"],
    board: "Kd 9s 4s 9c",
  },
];

test("gives the command line's exact figures in every game", async ({ visit }) => {
  const page = await visit();
  for (const spot of SPOTS) {
    await on.goTo(page, spot);
    await expectExact(page, spot);
  }
});

test("has an example that works for every game in the menu", async ({ visit }) => {
  const page = await visit();
  const menu = page.getByRole("combobox", { name: "Game" });
  await menu.waitFor();
  const games = await menu.locator("option").evaluateAll((all) => all.map(({ value }) => value));
  expect(new Set(games)).toEqual(new Set(SPOTS.map(({ game }) => game ?? "holdem")));
  for (const game of games) {
    await menu.selectOption(game);
    await expect.poll(() => equities(page)).toHaveLength(2);
    expect(await page.getByRole("alert").count()).toBe(0);
  }
});

test("counts an Omaha range", async ({ visit }) => {
  const options = { game: "omaha", board: "Ts 9s 4d Ac" };
  const page = await visit({ ...options, players: ["AA,KK$ds", "Qs Qh Js Jh"] });
  const { combos } = ask("range", { ...options, players: ["AA,KK$ds"], dead: "Qs Qh Js Jh" });
  await expectWords(page.locator(".player-summary").first()).toContain(
    `${combos.toLocaleString("en-US")} hands`,
  );
});

test("seats two to ten players", async ({ visit }) => {
  const board = "Kh 9h 4c 2d 3s";
  const players = ["As Ks", ...[..."QJT8765"].map((rank) => `${rank}d ${rank}c`), "Ad Ac"];
  const page = await visit({ players, board });
  await button(page, "Add a player").click();
  await expect.poll(() => equities(page)).toHaveLength(10);
  expect(await button(page, "Add a player").isDisabled()).toBe(true);
  await field(page, "Player 10").scrollIntoViewIfNeeded();
  expect((await page.locator("#editor").boundingBox()).y).toBeGreaterThanOrEqual(0);

  await on.goTo(page, { players: ["As Ks", "Qd Qc", "random"], board });
  await expect.poll(() => equities(page)).toHaveLength(3);
  await button(page, "Remove player 2").click();
  await expectExact(page, { players: ["As Ks", "random"], board });
  expect(await button(page, "Remove player 2").count()).toBe(0);
});

const CROWD = { players: ["10%", "20%", "30%", "40%", "50%", "60%", "70%", "random"] };

/** Records each state that the players' panel is ever in. */
function watch(context) {
  return context.addInitScript(() => {
    window.states = [];
    const record = () => {
      const all = (selector) => [...document.querySelectorAll(selector)];
      window.states.push({
        text: all("textarea")[0]?.value,
        equity: Number(all("[data-equity]")[0]?.dataset.equity),
        error: parseFloat(all(".figures .error")[0]?.textContent.slice(1)) / 100,
      });
    };
    const everything = { subtree: true, childList: true, attributes: true };
    new MutationObserver(record).observe(document, everything);
  });
}

test("sharpens a sample, which agrees with the command line's", async ({ open }) => {
  const page = await open(CROWD, { prepare: watch });
  const samples = async () => (await page.evaluate("states")).filter(({ error }) => error > 0);
  await expect
    .poll(async () => new Set((await samples()).map(({ error }) => error)).size > 1)
    .toBe(true);
  await expectWords(page.locator(".method")).toContain("Sample of");
  const seen = await samples();
  const [first, last] = [seen[0], seen.at(-1)];
  expect(last.error).toBeLessThan(first.error);
  const [theirs] = ask("equity", CROWD, "--trials=20000", "--seed=1").players;
  const error = Math.hypot(last.error, theirs.std_error);
  expect(Math.abs(last.equity - theirs.equity)).toBeLessThan(6 * error);
});

test("never shows an older question's result beside newer text", async ({ open }) => {
  const players = ["72o", ...CROWD.players.slice(1)];
  const page = await open({ players }, { prepare: watch });
  await expect.poll(() => equities(page)).toHaveLength(players.length);
  for (const text of ["72o,82o", "72o,92o", "AA"]) await field(page, "Player 1").fill(text);
  await expect.poll(async () => (await equities(page))[0]).toBeGreaterThan(0.25);
  const shown = (await page.evaluate("states")).filter(
    ({ text, equity }) => text === "AA" && equity,
  );
  expect(Math.min(...shown.map(({ equity }) => equity))).toBeGreaterThan(0.25);
});

test("says so when its files cannot be fetched, and tries Omaha's again", async ({ open }) => {
  const refuse = (files) => (context) =>
    context.route(files, (route) => route.fulfill({ status: 503 }), { times: 1 });
  const broken = await open("", { prepare: refuse("**/*.wasm") });
  await expectWords(broken.getByRole("alert")).toContain("could not be loaded");

  const spot = SPOTS.find(({ game }) => game === "omaha");
  const page = await open(spot, { prepare: refuse("**/*.bin") });
  await expectWords(page.getByRole("alert")).toContain("tables could not be loaded");
  await field(page, "Dead cards").fill("2d");
  await expectExact(page, { ...spot, dead: "2d" });
});

test("a box takes a pasted sheet, and a comment with a question mark", async ({ visit }) => {
  const page = await visit({ players: ["AA", "KK"], board: "Kh 9h 4c" });
  await field(page, "Player 1").fill("AA\t100%\nKQs\t50%");
  await field(page, "Player 2").fill("# call?\nQQ+,AKs:0.5");
  await expectExact(page, { players: ["AA,KQs:0.5", "QQ+,AKs:0.5"], board: "Kh 9h 4c" });
  await expectWords(page.locator("#players")).toContain("is read as a sheet");
});

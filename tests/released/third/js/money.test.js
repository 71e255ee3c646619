// Money in every call, with each option by its name, and the calls for environments.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as ph from "primehand";

const [HANDS, TURN] = [["AhKh", "QsQc", "9h8h"], "7h4h2c9d"];
const rounded = (numbers) => Array.from(numbers, (number) => number.toFixed(4));

test("one table has a rake, a chip and a button", () => {
  const options = { board: "2c3d7h8sJc", bets: [1, 1], chip: 0.25, button: 0 };
  for (const rake of [0.25, ["0.25"]]) {
    const [pot] = ph.showdown(["AsKd", "AhKc"], { ...options, rake }).pots;
    assert.deepEqual([pot.chips, pot.rake, pot.payouts], [2, 0.25, [0.75, 1]]);
  }
});

test("many tables are paid from cards or from strengths", () => {
  const house = { bets: [[5, 5]], rake: 1, button: [0] };
  assert.deepEqual([...ph.showdownMany([["2c3c", "2d3d"]], ["AsKsQsJsTs"], house).payouts], [4, 5]);
  const shape = { players: 3, boardCount: 1, lowStrengths: [0, 1, 0] };
  const chips = { folded: [0, 0, 1], deadMoney: 12, rake: 1, button: 1 };
  assert.deepEqual(ph.settle([9, 4, 99], [10, 10, 10], { ...shape, ...chips }), {
    winners: Uint8Array.of(1, 1, 0),
    payouts: Float64Array.of(21, 20, 0),
  });
});

test("equity has expected payouts, two parts and lows", () => {
  const hiLo = { board: "3c4d7h9s9d", game: "omaha-hilo", categories: true };
  const chips = { bets: [2.5, 2, 1], folded: [2], deadMoney: 1, rake: 2, chip: 0.5 };
  const [own] = ph.equity(["As2sKdKh", "QsQdJcTc", "????"], { ...hiLo, ...chips }).players;
  assert.deepEqual(
    [own.high, own.low, own.lows["seven low"], own.expectedPayout, own.payoutStdError],
    [0.5, 0.5, 1, 4.5, null],
  );
});

test("many all-ins have expected payouts and dead cards", () => {
  const options = { dead: "", folded: [0, 0, 0], deadMoney: 0, rake: [0], chip: 10 };
  const found = ph.expectedPayouts([HANDS], [TURN], [100, 100, 30], options);
  assert.deepEqual(rounded(found), ["71.1905", "148.0952", "10.7143"]);
  const equities = ph.equityMany([HANDS.slice(0, 2)], [TURN], { dead: ["9h8h"] });
  assert.deepEqual(rounded(equities), ["0.3095", "0.6905"]);
});

test("hands meet random ones, and tables are completed", () => {
  const sample = { opponents: [3], trials: 10, seed: 1, progress: () => undefined };
  assert.deepEqual(ph.equityVsRandom(["AsKs"], ["QsJsTs"], sample), Float64Array.of(1));
  const layout = { players: 2, hole: 2, boardCards: 5 };
  const { holes, boards } = new ph.Dealer(1).complete(
    [51, 47, 255, 255],
    Array(5).fill(255),
    layout,
  );
  assert.deepEqual([holes[0], holes[1], new Set([...holes, ...boards]).size], [51, 47, 9]);
});

// Rake, chip and button, `settle`, and expected payouts. Values written out are model-labelled.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Dealer, equity, equityAsync, equityMany, expectedPayouts } from "primehand";
import { settle, showdown, showdownMany } from "primehand";
import { assertNear, countedEquities, indices } from "./support.js";

const [HANDS, TURN] = [["AhKh", "QsQc", "9h8h"], "7h4h2c9d"];
const PAYOUTS = [1495 / 21, 3110 / 21, 75 / 7];

const paid = (hands, options) => showdown(hands, options).players.map((seat) => seat.payout);
const split = (options) =>
  paid(["AsKd", "AhKc", null], { board: "2c3d7h8sJc", folded: [2], ...options });

test("a showdown takes a rake, a chip and a button", () => {
  const options = { board: "3sJh2hTcKs", bets: [4.24, 3.87], rake: 0.39 };
  const [pot] = showdown(["AhKd", "2c2d"], options).pots;
  assert.deepEqual([pot.chips, pot.rake, pot.payouts], [7.74, 0.39, [0, 7.35]]);
  const stud = { game: "stud", bets: [30n, 60n, 60n], rake: [1, 5] };
  assert.deepEqual(showdown(["As", "Ks", "Qs"], stud).pots[1].payouts, [0n, 55n, 0n]);
  assert.deepEqual(split({ bets: [2, 2, 1], chip: 0.01 }), [2.5, 2.5, 0]);
  assert.deepEqual(split({ bets: [25, 25, 25], chip: 25, button: 0 }), [25, 50, 0]);
  assert.throws(() => split({ bets: [2, 2, 1], rake: 5.01 }), /5\.01 is more than the 5\.00/);
  assert.throws(() => split({ bets: [2, 2, 1], chip: 0 }), /the chip is 0/);
});

test("settle and the batch pay as a showdown does, past the first chunk too", () => {
  const [count, game] = [4200, "omaha-hilo"];
  const { holes, boards, layout } = new Dealer(1, { game }).deal(count, 3);
  const bets = Array.from({ length: 3 * count }, (_, at) => 5 + ((at * at) % 23));
  const [rake, button] = [7, 3].map((size) => Array.from({ length: count }, (_, at) => at % size));
  const found = showdownMany(holes, boards, { ...layout, bets, rake, button, deadMoney: 1 });
  for (let at = 0; at < count; at += 59) {
    const own = (array, each, row = at) => array.slice(row * each, (row + 1) * each);
    const hands = [0, 1, 2].map((seat) => own(holes, 4, 3 * at + seat));
    const chips = { bets: own(bets, 3), rake: rake[at], button: button[at], deadMoney: 1 };
    assert.deepEqual(paid(hands, { game, board: own(boards, 5), ...chips }), [
      ...own(found.payouts, 3),
    ]);
  }
  const options = { players: 3, lowStrengths: found.lowStrengths, rake, button, deadMoney: 1 };
  for (const strengths of [found.strengths, Array.from(found.strengths, (own) => own * 1000)]) {
    const { winners, payouts } = found;
    assert.deepEqual(settle(strengths, bets, options), { winners, payouts });
  }
  rake[4100] = 999;
  assert.throws(() => settle(found.strengths, bets, options), {
    row: 4100,
    message: /^table 4100: a rake of 999/,
  });
});

test("settle takes rows, and refuses what is no table", () => {
  assert.deepEqual(settle([[2, 1]], [[4n, 4n]]).payouts, BigUint64Array.of(8n, 0n));
  const twice = [[Uint16Array.of(2, 1), [1, 2]]];
  assert.deepEqual(settle(twice, [[4, 4]]).payouts, Float64Array.of(4, 4));
  assert.throws(() => settle([1, 2], [4, 4]), /players: expected/);
  assert.throws(() => settle([[1, -2]], [4, 4]), /strengths\[0\]\[1\] is -2/);
  assert.throws(() => settle([[1, 2], [1]], [4, 4]), /strengths\[1\] must be a row of 2/);
  assert.throws(() => settle([[1, 2]], [[4], [4]]), /each row of bets must have 2/);
  assert.throws(() => settle([[1, 2]], [4, 4], { rake: [1, 1] }), /rake must have 1/);
});

test("expected payouts keep a short stack's cards out of the deck", async () => {
  assertNear(expectedPayouts([HANDS], [TURN], [100, 100, 30]), PAYOUTS);
  const options = { board: TURN, bets: [1, 1, 0.3, 0], folded: [3] };
  const inMoney = [...PAYOUTS.map((chips) => chips / 100), 0];
  const folded = [[false, false, false, true]];
  assertNear(expectedPayouts([[...HANDS, "????"]], [TURN], [options.bets], { folded }), inMoney);
  for (const report of [
    equity([...HANDS, "??"], options),
    await equityAsync([...HANDS, "??"], options),
  ]) {
    assertNear(
      report.players.map((own) => own.expectedPayout),
      inMoney,
    );
  }
  assert.throws(() => expectedPayouts([HANDS], [TURN], [1, 1, 0.3], { rake: 2.5 }), {
    row: 0,
    message: /^row 0: a rake of 2\.50 is more than the 2\.30/,
  });
  assert.throws(() => expectedPayouts([HANDS], [TURN], [1, -1, 1]), /player 2's bet is -1/);
});

test("dead cards serve for all the rows, or are each one's own", () => {
  const [holes, boards] = [Array(2).fill(HANDS.slice(0, 2)), [TURN, TURN]];
  const [live] = countedEquities(holes[0].map(indices), indices(TURN));
  const [dead] = equity(holes[0], { board: TURN, dead: "9h8h" }).players;
  assertNear(equityMany(holes, boards, { dead: "9h8h" })[2], dead.equity);
  const each = equityMany(holes, boards, { dead: [null, ["9h", "8h"]] });
  assertNear([each[0], each[2]], [live, dead.equity]);
  assert.throws(() => equityMany(holes, boards, { dead: ["9h"] }), /the cards of 2 rows, not 1/);
});

test("hi-lo equity has two parts, and lows", () => {
  const options = { board: "3c4d7h9s9d", game: "omaha-hilo", categories: true };
  const [{ high, low, lows }] = equity(["As2sKdKh", "QsQdJcTc"], options).players;
  assert.deepEqual(
    [high, low, lows],
    [0.5, 0.5, { "five low": 0, "six low": 0, "seven low": 1, "eight low": 0 }],
  );
});

test("a row is paid by its own amounts and the chip", () => {
  const first = (bets, options) =>
    expectedPayouts([HANDS, HANDS], [TURN, TURN], [[2, 2, 1], bets], { rake: 1, ...options })[2];
  const one = (options) =>
    equity(HANDS, { board: TURN, bets: [2, 2, 1], rake: 1, ...options }).players[2].expectedPayout;
  assertNear([first([2, 2, 1]), first([2, 2, 0.5]), one()], Array(3).fill(10 / 42));
  const inCents = [first([2, 2, 1], { chip: 0.01 }), one({ chip: 0.01 })];
  assertNear(inCents, [12 / 42, 12 / 42]);
  assertNear(one({ rake: 0.1 + 0.2 }), one({ rake: 0.3 }));
});

test("a pot that the others have folded needs no cards", () => {
  const found = expectedPayouts([[null, null]], [null], [[1, 1]], { folded: [[false, true]] });
  assert.deepEqual(found, Float64Array.of(2, 0));
});

// Wild cards.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bestFive, describe, evaluate, evaluateMany, Rank, showdown, strength } from "primehand";

test("hands with wild cards", () => {
  const wild = "2,joker";
  assert.deepEqual(evaluate("As Ah Ad 2c Jk", { wild }), new Rank(1, "wild"));
  assert.equal(strength([48, 49, 50, 52, 53], { wild }), 7475);
  assert.deepEqual([...evaluateMany(Uint8Array.of(51, 47, 43, 39, 52), 5, { wild })], [7462]);

  const options = { board: "Kh 9h 4h", wild: "bug" };
  const { best, playsAs, wilds } = describe("Ah Jk", options);
  assert.deepEqual([best[2], playsAs[2], wilds], ["Jk", "Qh", 1]);
  assert.deepEqual(bestFive("Ah Jk", options), best);
});

test("a showdown with wild cards", () => {
  const options = {
    board: "Jk Qs Js 9d 9c",
    bets: [30, 10],
    rake: 1,
    wild: "2,joker",
  };
  const [first, second] = showdown(["As Ks", ["2h", "Jk"]], options).players;
  assert.deepEqual([first.payout, second.payout, second.hand.rank.strength], [20, 19, 7470]);
});

// Wild cards. The core's own tests prove the ranks; these prove each way of asking for them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bestFive, describe, equity, evaluate, evaluateMany, Rank, strength } from "primehand";
import solver from "pokersolver";
import { randomHands, spell } from "./support.js";

test("a hand in every form", () => {
  const wild = "2,joker";
  for (const [cards, options] of [
    ["As Ah 2c Jk Joker", { wild }],
    ["As Ah 2c Jk Jk", { wild }],
    ["As Ah Ad Jk 2c", { wild, game: "stud" }],
    ["As 🃏", { wild, board: "Ah 2c Jk" }],
    [["As", "Jk"], { wild, board: ["Ah", "2c", "Ad"] }],
    [["Jk", "Jk", "As", "Ah", "2c"], { wild }],
    [Uint8Array.of(51, 50, 0, 52, 53), { wild }],
  ]) {
    assert.deepEqual(evaluate(cards, options), new Rank(1, "wild"));
    assert.equal(strength(cards, options), 7475);
  }
  assert.throws(() => new Rank(14, "wild").compare(evaluate("As Ks Qs Js Ts")), /a wild rank/);
});

test("which cards play, and as what", () => {
  assert.deepEqual(describe("9s 8h 2c 6d 5s Kd", { wild: "2" }), {
    category: "straight",
    description: "straight, nine high",
    best: ["9s", "8h", "2c", "6d", "5s"],
    playsAs: ["9s", "8h", "7s", "6d", "5s"],
    wilds: 1,
    rank: new Rank(1618, "wild"),
    low: null,
  });
  assert.deepEqual(bestFive("Ks Kh Jk 7c 4d", { wild: "bug" }), ["Ks", "Kh", "Jk", "7c", "4d"]);
});

test("the quick way, the general way and arrays agree, as the wild cards change", () => {
  for (const size of [5, 6, 7]) {
    // A jack gives way to each joker.
    const hands = randomHands(500, size).map((hand) =>
      hand.map((card) => ({ 38: 52, 39: 53 })[card] ?? card),
    );
    const lists = ["joker", "2,bug"];
    const flat = lists.map((wild) => evaluateMany(Uint8Array.from(hands.flat()), size, { wild }));
    hands.forEach((hand, row) => {
      lists.forEach((wild, list) => {
        const { rank } = describe(hand, { wild });
        assert.deepEqual(evaluate(hand, { wild }), rank);
        assert.deepEqual([strength(hand, { wild }), flat[list][row]], Array(2).fill(rank.strength));
      });
    });
    const [holes, boards] = [
      hands.map((hand) => hand.slice(0, 2)),
      hands.map((hand) => hand.slice(2)),
    ];
    assert.deepEqual(evaluateMany(holes, 2, { boards, wild: "joker" }), flat[0]);
  }
  const options = { boards: ["Jk Ah Ad"], wild: "bug" };
  assert.deepEqual([...evaluateMany([["Jk As", null]], 2, options)], [7475, 0]);
});

test("pokersolver's deuces wild names the same categories", () => {
  const names = {
    "Four Wild Cards": "five of a kind",
    "Wild Royal Flush": "royal flush",
    "Natural Royal Flush": "royal flush",
  };
  for (const hand of randomHands(5000, 5)) {
    const { name } = solver.Hand.solve(spell(hand), "deuceswild");
    const { category } = evaluate(hand, { wild: "2" });
    // Its game pays nothing below three of a kind.
    const paid = ["one pair", "two pair"].includes(category) ? "high card" : category;
    assert.equal(paid, names[name] ?? name.toLowerCase(), spell(hand).join(" "));
  }
});

test("errors", () => {
  const calls = [
    evaluate,
    strength,
    describe,
    (cards, options) => evaluateMany([cards], 5, options),
  ];
  for (const [cards, wild, kind, message] of [
    ["As Ks Qs Js Jk", undefined, "bad-card", /the option wild/],
    [[51, 47, 43, 39, 52], undefined, "bad-card", /the option wild/],
    ["As Ks Qs Js Jk", "2", "bad-card", /include joker or bug/],
    [[51, 47, 43, 52, 52], "joker", "repeated-card", /card 5 is 52 again/],
    [[51, 47, 43, 39, 256 + 52], "joker", "bad-card", /card 5 is 308/],
    ["Jk Jk As Ks Jk", "bug", "repeated-card", /card 5 is a third joker/],
    ["2s 2s As Ks Qs", "2", "repeated-card", /2s appears twice/],
    ["As Ks Qs Js Ts", "twos", "bad-argument", /names no wild card/],
  ]) {
    for (const call of calls) assert.throws(() => call(cards, { wild }), { kind, message });
  }
  assert.throws(() => evaluate("As Ks Qs Js Ts", { wild: 2 }), TypeError);
  assert.throws(
    () => evaluate("As 2d 3c 4h 5s", { game: "razz", wild: "2" }),
    /razz takes no wild/,
  );
  assert.throws(() => equity(["AA", "KK"], { wild: "2" }), /ranges take no wild cards/);
  assert.throws(() => equity(["As Jk", "KK"]), /ranges take no wild cards/);
});

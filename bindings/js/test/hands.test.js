import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { bestFive, CARDS, describe, evaluate, evaluateMany, outs, Rank } from "primehand";
import { scoreEuler, showdown, strength } from "primehand";
import solver from "pokersolver";
import {
  indices,
  NAMES,
  omahaStrength,
  outsideData,
  peerStrength,
  randomHands,
} from "./support.js";
import { spell, subsets, unseen } from "./support.js";

test("import and require give one instance", () => {
  assert.equal(createRequire(import.meta.url)("primehand").Rank, Rank);
  assert.deepEqual(CARDS, NAMES);
});

test("every way to give a hand agrees with the peer", () => {
  for (const size of [5, 6, 7]) {
    const hands = randomHands(5000, size);
    assert.deepEqual(
      [...evaluateMany(Uint8Array.from(hands.flat()), size)],
      hands.map(peerStrength),
    );
    for (const hand of hands) {
      const [names, wanted] = [spell(hand), peerStrength(hand)];
      const quick = [hand, Uint8Array.from(hand), names, names.join(" "), names.join("")];
      for (const cards of [...quick, Int32Array.from(hand), names.join(", ").toUpperCase()]) {
        assert.equal(strength(cards), wanted);
        assert.equal(evaluate(cards).classId, 7463 - wanted);
      }
      assert.equal(evaluate(names.slice(0, 2), { board: hand.slice(2) }).strength, wanted);
    }
  }
});

test("Omaha plays two cards of the hand", () => {
  for (const hole of [4, 5, 6]) {
    const deals = randomHands(300, hole + 5).map((cards) => [
      cards.slice(0, hole),
      cards.slice(hole),
    ]);
    const wanted = deals.map(([hand, board]) => omahaStrength(hand, board));
    assert.deepEqual(
      deals.map(([hand, board]) => strength(hand, { board, game: "Omaha" })),
      wanted,
    );
    const boards = deals.flatMap(([, board]) => board);
    assert.deepEqual(
      [
        ...evaluateMany(
          deals.flatMap(([hand]) => hand),
          hole,
          { boards, game: "omaha" },
        ),
      ],
      wanted,
    );
  }
});

test("the other rankings know their best hands", () => {
  const best = [
    ["As Ks Qs Js Ts", { game: "short-deck" }, 1404],
    ["Ac 2d 3h 4s 5c Kd Kh", { game: "razz" }, 6175],
    ["7c 5d 4h 3s 2c", { game: "deuce-to-seven" }, 7462],
    ["Ac 2d 3h 4s", { game: "badugi" }, 1092],
    ["Ac Kc Qc", { game: "three-card" }, 741],
    ["2c 2d 2h 2s Ac Kc Qc Jc Tc", { game: "best-five" }, 7462],
  ];
  for (const [cards, options, classes] of best) {
    const { classId, strength } = evaluate(cards, options);
    assert.deepEqual([classId, strength], [1, classes]);
  }
  const both = evaluate("Ac 2d Kh Ks", { board: "3h 4s 5c Qd Qh", game: "omaha-hilo" });
  assert.deepEqual([both.category, both.low.classId], ["straight", 1]);
});

test("ranks compare only within a ranking, and never as text", () => {
  const [flush, straight] = [evaluate("2c 4c 6c 8c Tc"), evaluate("Ac Kd Qh Js Tc")];
  assert.ok(flush.compare(straight) > 0);
  assert.deepEqual(new Rank(1600), straight);
  assert.throws(() => flush > straight, TypeError);
  assert.throws(() => flush.compare(new Rank(1, "ace-to-five")), TypeError);
  assert.throws(() => (flush.strength = 1), TypeError);
});

test("the best five make the hand, and an incomplete hand has no rank", () => {
  for (const hand of randomHands(300, 7)) {
    assert.equal(peerStrength(indices(bestFive(hand).join(""))), peerStrength(hand));
  }
  const { rank, startingHand } = describe("As Ah");
  assert.deepEqual([rank, startingHand], [null, { name: "AA", place: 1 }]);
});

test("showdowns have pokersolver's winners", () => {
  for (const cards of randomHands(500, 13).map(spell)) {
    const [board, hands] = [cards.slice(8), [0, 2, 4, 6].map((at) => cards.slice(at, at + 2))];
    const solved = hands.map((hand) => solver.Hand.solve([...hand, ...board]));
    const winners = solver.Hand.winners(solved).map((hand) => solved.indexOf(hand));
    assert.deepEqual(showdown(hands, { board }).winners, winners);
  }
});

test("chips are never rounded", () => {
  const payouts = (options) =>
    showdown(["AsAh", "KsKh", null], {
      board: "2c 3d 8h 9s Jc",
      folded: [2],
      ...options,
    }).players.map((seat) => seat.payout);
  assert.deepEqual(payouts({ bets: [50, 100, 20], deadMoney: 3 }), [123, 50, 0]);
  assert.deepEqual(payouts({ bets: [0.1, "0.20", 0.1] }), [0.3, 0.1, 0]);
  assert.deepEqual(payouts({ bets: [2n ** 60n + 1n, 2n ** 60n + 2n, 1] }), [
    2n ** 61n + 3n,
    1n,
    0n,
  ]);
  assert.throws(() => payouts({ bets: [2 ** 53, 1, 1] }), /too large for a number/);
  assert.throws(
    () => payouts({ bets: [2 ** 52, 2 ** 52, 1] }),
    /9007199254740993 chips are too many/,
  );
  assert.throws(() => payouts({ bets: [2n ** 63n, 2n ** 63n, 0n] }), { name: "PrimehandError" });
  assert.throws(() => payouts({ bets: [1n, 0.5, 1] }), TypeError);
});

test("two boards share the pot", () => {
  const outcome = showdown(["AsAh", "KsKh"], {
    boards: ["2c3d8h9sJc", "Kc3h8d9dJd"],
    bets: [10n, 10n],
  });
  assert.deepEqual(
    outcome.boards.map((board) => board.players[0].payout),
    [10n, 0n],
  );
});

test("outs are the cards after which a player leads", () => {
  const [hands, board] = [["Ah Kh", "Qs Qd"].map(indices), indices("2h 7h 9c")];
  const leads = ([card]) =>
    peerStrength([...hands[0], ...board, card]) > peerStrength([...hands[1], ...board, card]);
  const wanted = spell([...subsets(unseen(...hands, board), 1)].filter(leads).flat());
  assert.deepEqual(Object.keys(outs(hands, { board }).players[0].outs).sort(), wanted.sort());
});

test("player 1 wins 376 of Project Euler's deals", () => {
  const file = outsideData("p054_poker.txt");
  assert.deepEqual(scoreEuler(file), {
    player1: 376,
    player2: 624,
    ties: 0,
    deals: 1000,
    titleLines: [],
  });
  assert.equal(scoreEuler(`${file.toString().trim()}\n`.repeat(100)).player1, 37_600);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import * as ph from "primehand";
import { randomHands } from "./support.js";

const board = "2c 3d 8h 9s Jc";
const hands = ["AsAh", "KsKh"];
const weights = Array(1326).fill(1);
const game = { game: "holdem", rules: "standard" };
const table = { players: 2, hole: 2, boardCards: 5, ...game };

/** Each call, with arguments that it accepts. */
const CALLS = [
  [ph.evaluate, "AsAh", { board, ...game }],
  [ph.strength, [0, 1, 2, 3, 4, 5, 6]],
  [ph.describe, ["As", "Ah"], { board }],
  [ph.parseCards, "As"],
  [ph.scoreEuler, "2c 3d 8h 9s Jc As Ah Ks Kh Kd", { multiDeck: true }],
  [ph.outs, hands, { board: "2c3d8h", dead: "4c" }],
  [ph.showdown, hands, { board, bets: [1, 2], deadMoney: 1, folded: [0] }],
  [ph.showdown, hands, { boards: [board] }],
  [ph.equity, hands, { board, dead: "4c", seed: 1, hole: 2, combos: true, categories: true }],
  [ph.estimate, hands, { trials: 10 }],
  [ph.estimate, hands, { precision: 0.1, nextCards: true, board: "2c3d8h" }],
  [ph.evaluateMany, [0, 1, 2, 3, 4], 5, game],
  [ph.evaluateMany, hands, 2, { boards: [board], players: 2 }],
  [
    ph.showdownMany,
    hands,
    [board],
    { ...table, boardCount: 1, bets: [1, 2], folded: [0, 1], deadMoney: [1] },
  ],
  [ph.showdownMany, [51, 50, 47, 46], [0, 5, 10, 15, 20], { players: 2 }],
  [ph.equityMany, hands, [board], table],
  [ph.classifyMany, ["AsAh"], [board], { boardCards: 5, ...game }],
  [ph.boardEquities, [board], { boardCards: 5, opponent: weights, ...game }],
  [ph.equityHistograms, board, { bins: 3 }],
  [ph.potential, "AsAh", board, game],
  [(...given) => new ph.Rank(...given), 1, "standard", 1],
  [
    (seed, options, ...deal) => new ph.Dealer(seed, options).deal(...deal),
    1,
    { stream: 1, known: ["As"], boards: [""], dead: "2c", ...game },
    1,
    2,
    { hole: 2 },
  ],
  [(cards, given) => new ph.River(cards).against(given), board, weights],
  [
    (rounds, cards, at) => [new ph.Indexer(rounds).index(cards), new ph.Indexer([2]).cards(at)],
    [2],
    hands,
    [1],
  ],
  [
    (given, options) => new ph.Range(given).report(options),
    { AsAh: 1 },
    { board, keep: ["overpair"], ...game },
  ],
  [
    (given, cards, other) => [new ph.Range(given).weight(cards), new ph.Range("AA").union(other)],
    weights,
    "AsAh",
    "KK",
  ],
  [
    (text, options, known) => new ph.OmahaRange(text, options).report(known),
    "AA",
    { hole: 4 },
    { board, game: "omaha" },
  ],
];

const ODD = [
  ...[undefined, null, true, {}, () => 1, Symbol("odd"), new DataView(new ArrayBuffer(8))],
  ...[
    0,
    1,
    3,
    8,
    11,
    52,
    255,
    256,
    -1,
    1.5,
    NaN,
    Infinity,
    2 ** 32,
    2 ** 53,
    1e300,
    1n,
    -1n,
    2n ** 64n,
  ],
  ...[
    "",
    " ",
    "As",
    "AsAs",
    "As?",
    "\ud800",
    "é\0",
    "omaha-hilo",
    "razz",
    "short-deck",
    "(".repeat(1e5),
    "As".repeat(300),
  ],
  ...[
    [],
    [[]],
    [""],
    [null],
    Array(3),
    Array(300).fill(0),
    Array(300).fill("As"),
    new Uint8Array(10).fill(255),
  ],
];

/** The value with each of its parts, or the whole, replaced. */
function* damaged(value, odd) {
  if (typeof value !== "object") return;
  for (const key of Object.keys(value).slice(0, 10)) {
    for (const part of [odd, ...damaged(value[key], odd)]) {
      yield Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: part });
    }
  }
}

test("no argument makes the module trap, or gets an error of JavaScript's own", () => {
  for (const [call, ...sound] of CALLS) {
    call(...sound);
    for (const given of ODD.flatMap((odd) => [...damaged(sound, odd)])) {
      try {
        call(...given);
      } catch (error) {
        const isOurs =
          error instanceof ph.PrimehandError ||
          (error instanceof TypeError && /expected|unknown option|bigint/.test(error.message));
        if (!isOurs)
          assert.fail(
            `${call.name || call}(${inspect(given, { maxStringLength: 20, maxArrayLength: 9 })}): ${error.stack}`,
          );
      }
    }
  }
  assert.equal(ph.strength("As Ks Qs Js Ts"), 7462);
});

test("a wrong type is a TypeError, and bad input has the library's words", () => {
  const mistyped = [
    () => ph.evaluate(5),
    () => ph.evaluate([0, 1, 2, 3, 4, 5, null]),
    () => ph.evaluate("AsAh", board),
    () => ph.evaluate("AsAh", { board, gmae: "razz" }),
    () => ph.evaluateMany(new Uint8Array(7)),
    () => ph.equity("AA"),
    () => ph.equity(hands, { exact: "yes" }),
  ];
  for (const call of mistyped) assert.throws(call, TypeError);
  for (const last of [0, 52, 64 + 7, 256 + 7, 2 ** 32 + 7, -1, 6.5]) {
    assert.throws(() => ph.strength([0, 1, 2, 3, 4, 5, last]), ph.PrimehandError);
  }
  assert.throws(() => ph.evaluate("As Ks Qs Js As"), {
    kind: "repeated-card",
    message: /As appears twice/,
  });
  assert.throws(() => ph.evaluate("As Ks Qs Js Tx"), {
    kind: "bad-card",
    place: "hand",
    column: 13,
    length: 2,
  });
  assert.throws(() => ph.equity(["AA", "KKx"]), { kind: "bad-range", player: 1 });
  assert.throws(() => ph.evaluate("As Ks Qs Js Ts 2c 3c 4c"), { kind: "bad-count" });
});

test("the quick path takes no text that the library reads otherwise", () => {
  const outcome = (call) => {
    try {
      return call().strength;
    } catch (error) {
      return error.message;
    }
  };
  const pieces = [
    "As",
    "Kd",
    " ",
    " ",
    "Qh",
    "Jc",
    "9s",
    "8d",
    "2c",
    "3h",
    "A",
    "/",
    "10s",
    "\u0141s",
  ];
  for (const order of randomHands(20_000, 24)) {
    const text = order.map((at) => pieces[at] ?? "").join("");
    assert.equal(
      outcome(() => ph.evaluate(text)),
      outcome(() => ph.evaluate(text, game)),
      text,
    );
  }
});

// Oracles and helpers that owe nothing to primehand.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import peer from "@pokertools/evaluator";

export const NAMES = [..."23456789TJQKA"].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));
export const indices = (text) => text.match(/\S\S/g).map((name) => NAMES.indexOf(name));
export const spell = (cards) => Array.from(cards, (card) => NAMES[card]);

/** No suit outranks another, so the peer's other order of suits does no harm. */
export const peerStrength = (cards) => 7463 - peer.evaluate(Array.from(cards));

export function* subsets(items, size) {
  if (size === 0) yield [];
  for (let at = 0; size > 0 && at + size <= items.length; at++) {
    for (const rest of subsets(items.slice(at + 1), size - 1)) yield [items[at], ...rest];
  }
}

export function omahaStrength(hole, board) {
  const hands = [...subsets(hole, 2)].flatMap((two) =>
    [...subsets(board, 3)].map((three) => [...two, ...three]),
  );
  return Math.max(...hands.map(peerStrength));
}

export const unseen = (...seen) => [...NAMES.keys()].filter((card) => !seen.flat().includes(card));

/** Each player's share of the pot over every run-out. */
export function countedEquities(
  hands,
  board,
  strengthOf = (hand, full) => peerStrength([...hand, ...full]),
) {
  const runouts = [...subsets(unseen(...hands, board), 5 - board.length)];
  const shares = hands.map(() => 0);
  for (const runout of runouts) {
    const strengths = hands.map((hand) => strengthOf(hand, [...board, ...runout]));
    const winners = [...hands.keys()].filter(
      (player) => strengths[player] === Math.max(...strengths),
    );
    for (const player of winners) shares[player] += 1 / winners.length / runouts.length;
  }
  return shares;
}

export function randomHands(count, size, seed = 54) {
  const deck = [...NAMES.keys()];
  return Array.from({ length: count }, () => {
    for (let at = 0; at < size; at++) {
      seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
      const other = at + Math.floor((seed / 2 ** 32) * (deck.length - at));
      [deck[at], deck[other]] = [deck[other], deck[at]];
    }
    return deck.slice(0, size);
  });
}

export function assertNear(found, wanted, margin = 1e-9) {
  const [a, b] = [found, wanted].map((value) => (typeof value === "number" ? [value] : [...value]));
  assert.equal(a.length, b.length);
  a.forEach((value, at) =>
    assert.ok(Math.abs(value - b[at]) <= margin, `${value} is not ${b[at]}`),
  );
}

export function outsideData(file) {
  assert.ok(process.env.PRIMEHAND_DATA, `set PRIMEHAND_DATA to the folder that holds ${file}`);
  return readFileSync(join(process.env.PRIMEHAND_DATA, file));
}

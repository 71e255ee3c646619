import assert from "node:assert/strict";
import { test } from "node:test";
import {
  boardEquities,
  COMBOS,
  equityHistograms,
  Indexer,
  potential,
  Range,
  River,
} from "primehand";
import { assertNear, countedEquities, indices, peerStrength, subsets, unseen } from "./support.js";

const [hero, heroAt] = [indices("AhKh"), COMBOS.indexOf("AhKh")];

function beaten(board) {
  const own = peerStrength([...hero, ...board]);
  const others = [...subsets(unseen(hero, board), 2)].map((hand) =>
    peerStrength([...hand, ...board]),
  );
  const [win, tie] = [
    others.filter((other) => other < own),
    others.filter((other) => other === own),
  ];
  return { win: win.length, tie: tie.length, total: others.length };
}

test("a river counts what each combo beats, for many rows of weights", () => {
  const board = indices("Ks 9d 7c 4h 2s");
  const river = new River(board);
  assert.equal(river.strengths[heroAt], peerStrength([...hero, ...board]));
  const found = river.against(new Float32Array(40 * 1326).fill(1));
  for (const [name, count] of Object.entries(beaten(board)))
    assert.equal(found[name][39 * 1326 + heroAt], count);
});

test("board equities, histograms and potential agree with counts", () => {
  const turn = indices("Qh 9h 7c 4d");
  const equities = boardEquities(["2c3c4c", turn], { opponent: new Range("JsJd") });
  assertNear(equities[1326 + heroAt], countedEquities([hero, indices("JsJd")], turn)[0]);
  assert.ok(Number.isNaN(equities[0]));

  const wanted = Array(10).fill(0);
  for (const card of unseen(hero, turn)) {
    const { win, tie, total } = beaten([...turn, card]);
    wanted[Math.min(Math.floor((5 * (2 * win + tie)) / total), 9)]++;
  }
  assert.deepEqual(
    [...equityHistograms(turn, { bins: 10 }).subarray(10 * heroAt, 10 * heroAt + 10)],
    wanted,
  );
  const { win, tie, total } = beaten(turn);
  assertNear(potential(hero, turn).strength, (win + tie / 2) / total);
});

test("an indexer has the published sizes, and goes there and back", () => {
  assert.deepEqual(
    [[2], [2, 3], [2, 3, 1, 1]].map((rounds) => new Indexer(rounds).size),
    [169, 1_286_792, 2_428_287_420],
  );
  const turns = new Indexer([4]);
  const all = Float64Array.from({ length: turns.size }, (_, index) => index);
  assert.deepEqual(turns.index(turns.cards(all)), all);
  assert.equal(
    turns.multiplicity(all).reduce((sum, count) => sum + count),
    270_725,
  );
});

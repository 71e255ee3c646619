// Races the built package against its peers, in short turns, and keeps the best turn of each.
//
//     npm run bench [hands|wild|equity|turns|size|memory]     all, or one part

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { monitorEventLoopDelay } from "node:perf_hooks";
import process from "node:process";
import { gzipSync } from "node:zlib";
import peer from "@pokertools/evaluator";
import solver from "pokersolver";
import { describe, equity, equityAsync, evaluate, evaluateMany, strength } from "primehand";
import { randomHands, spell } from "../test/support.js";

/** Too many for a branch predictor to learn. Each turn takes the next part of them. */
const HANDS = 2 ** 17;
const HANDS_A_TURN = 2 ** 13;
const SOLVER_HANDS_A_TURN = 50;
const TURNS = 640;

function timed(run) {
  const start = performance.now();
  const result = run();
  return [(performance.now() - start) / 1000, result];
}

/** Each contestant gets a loop of its own, so that its call is compiled for it alone. */
function summing(call, hands, count = HANDS_A_TURN) {
  const body = `let sum = 0; for (let at = first; at < end; at++) sum += ${call}; return sum;`;
  const calls = { peer: peer.evaluate, Hand: solver.Hand, evaluate, strength };
  const make = new Function(...Object.keys(calls), `return (hands, first, end) => { ${body} };`);
  const loop = make(...Object.values(calls));
  return { count, run: (first) => loop(hands, first, first + count) };
}

function raceHands() {
  const lists = randomHands(HANDS, 7);
  const [flat, names] = [Uint8Array.from(lists.flat()), lists.map(spell)];
  const texts = names.map((hand) => hand.join(" "));
  // All the hands at once take about as long as the peer's turn.
  const many = { count: HANDS, run: () => evaluateMany(flat, 7) };
  const theirs = summing("7463 - peer(hands[at])", lists);
  const solved = summing("Hand.solve(hands[at]).rank", names, SOLVER_HANDS_A_TURN);
  const rows = [
    ["@pokertools/evaluator", theirs, theirs],
    ["evaluateMany", many, theirs],
    ["strength(indices)", summing("strength(hands[at])", lists), theirs],
    ["evaluate(indices)", summing("evaluate(hands[at]).strength", lists), theirs],
    ["pokersolver", solved, solved],
    ["strength(text)", summing("strength(hands[at])", texts), solved],
    ["evaluate(text)", summing("evaluate(hands[at]).strength", texts), solved],
    ["evaluate(names)", summing("evaluate(hands[at]).strength", names), solved],
  ];
  const means = race(rows);
  rows.forEach(([name, contestant], row) => {
    if (contestant !== solved) assert.equal(means[row], means[0], name);
  });
}

/** Five cards with deuces wild. */
function raceWild() {
  const lists = randomHands(HANDS, 5);
  const [flat, names] = [Uint8Array.from(lists.flat()), lists.map(spell)];
  const texts = names.map((hand) => hand.join(" "));
  const solved = summing('Hand.solve(hands[at], "deuceswild").rank', names, SOLVER_HANDS_A_TURN);
  const evaluated = (hands) => summing('evaluate(hands[at], { wild: "2" }).strength', hands);
  const [, ...means] = race([
    ["pokersolver, deuces wild", solved, solved],
    ["evaluateMany", { count: HANDS, run: () => evaluateMany(flat, 5, { wild: "2" }) }, solved],
    ["evaluate(indices)", evaluated(lists), solved],
    ["evaluate(text)", evaluated(texts), solved],
    ["evaluate(names)", evaluated(names), solved],
  ]);
  assert.equal(new Set(means).size, 1);
}

/** Prints each contestant's time and its lead over its rival. Returns the mean of its results. */
function race(rows) {
  const best = rows.map(() => Infinity);
  const sums = rows.map(() => 0);
  for (let turn = 0; turn < TURNS; turn++) {
    rows.forEach(([, { run, count }], row) => {
      // No contestant finds its hands in the cache because another has just read them.
      const [seconds, result] = timed(() => run(((turn + 2 * row) * HANDS_A_TURN) % HANDS));
      best[row] = Math.min(best[row], (1e9 * seconds) / count);
      sums[row] += typeof result === "number" ? result : result.reduce((a, b) => a + b);
    });
  }
  rows.forEach(([name, , rival], row) => {
    const ratio = best[rows.findIndex(([, other]) => other === rival)] / best[row];
    console.log(
      `${name.padEnd(24)}${best[row].toFixed(1).padStart(9)} ns${ratio.toFixed(1).padStart(8)}x`,
    );
  });
  return rows.map(([, { count }], row) => sums[row] / count / TURNS);
}

function raceEquity() {
  const cargo = [
    "build",
    "--release",
    "--example",
    "native",
    "--message-format",
    "json-render-diagnostics",
  ];
  const built = execFileSync("cargo", cargo, {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  const native = JSON.parse(built.match(/"executable":(".*?")/)[1]);
  for (const board of ["", "Ks 9h 4h", "Qc 7d 2h"]) {
    for (const players of [
      ["QQ+,AK", "22+,A2s+,KQo"],
      ["15%", "40%"],
      ["random", "random"],
    ]) {
      const request = JSON.stringify({ players, board, exact: true });
      let [ours, theirs] = [Infinity, Infinity];
      for (let turn = 0; turn < 5; turn++) {
        const [seconds, wanted] = execFileSync(native, [request], { encoding: "utf8" })
          .split(" ")
          .map(Number);
        theirs = Math.min(theirs, seconds);
        for (const end = performance.now() + 100; performance.now() < end;) {
          const [taken, report] = timed(() => equity(players, { board, exact: true }));
          assert.ok(Math.abs(report.players[0].equity - wanted) < 1e-12);
          ours = Math.min(ours, taken);
        }
      }
      const times = `${(1000 * ours).toFixed(3)} ms, native ${(1000 * theirs).toFixed(3)} ms`;
      console.log(
        `${`${players.join(" v ")} ${board}`.padEnd(34)}${times}: ${(ours / theirs).toFixed(2)}x`,
      );
    }
  }
}

/** The longest that `equityAsync` holds the thread, in the first seconds of awkward questions. */
async function timeTurns() {
  const river = { game: "omaha", board: "Jd8c4h2s6d" };
  for (const [range, players, options] of [
    ["*", 2, { ...river, hole: 6 }],
    ["AA,KK,QQ", 3, { ...river, exact: true }],
    ["TT+,AT+,KT+,QT+,JT", 10, {}],
    ["10%", 10, {}],
    ["15%", 9, { game: "omaha" }],
    ["$ds", 7, { game: "omaha", hole: 6 }],
  ]) {
    const delays = monitorEventLoopDelay({ resolution: 1 });
    const signal = AbortSignal.timeout(3000);
    delays.enable();
    const end = await equityAsync(Array(players).fill(range), { ...options, signal }).then(
      (report) => report.method,
      (error) => error.kind ?? "stopped",
    );
    delays.disable();
    console.log(`${`${players} × ${range}`.padEnd(34)}${(delays.max / 1e6).toFixed(0)} ms, ${end}`);
  }
}

function weigh() {
  for (const name of ["browser.js", "primehand.wasm", "omaha.bin"]) {
    const { length } = gzipSync(readFileSync(new URL(`../dist/${name}`, import.meta.url)));
    console.log(`${name.padEnd(24)}${(length / 1000).toFixed(0).padStart(9)} kB gzipped`);
  }
}

/** The whole process's, as the package hides its module. The tests watch the module's own. */
function watchMemory() {
  const hands = randomHands(1000, 7).map(spell);
  for (let millions = 1; millions <= 4; millions++) {
    for (let call = 0; call < 1e6; call++) {
      const hand = hands[call % hands.length];
      if (call % 10 === 0) describe(hand);
      else evaluate(hand);
    }
    const megabytes = (process.memoryUsage().rss / 1e6).toFixed(0);
    console.log(
      `${`after ${millions} million calls`.padEnd(24)}${megabytes.padStart(9)} MB resident`,
    );
  }
}

const parts = {
  hands: raceHands,
  wild: raceWild,
  equity: raceEquity,
  turns: timeTurns,
  size: weigh,
  memory: watchMemory,
};
for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts))
  await parts[part]();

// Equity: at once, or between other tasks.

import type * as wasm from "../generated/glue.js";
import { BETTING, withBetting } from "./betting.js";
import { cards, KNOWN_CARDS } from "./cards.js";
import * as check from "./check.js";
import { mistyped } from "./errors.js";
import { GAME } from "./games.js";
import { ask, call, newSeed } from "./module.js";
import { heldBy, OmahaRange } from "./omaha-range.js";
import { Range } from "./range.js";
import type { AsyncEquityOptions, EquityOptions, Player } from "./types/equity.js";
import type { EquityReport, Estimate } from "./types/results.js";

/** In milliseconds: how long to work before giving way, and how often to tell of progress. */
const TURN = 8;
const BETWEEN_REPORTS = 100;

/** An expected payout is no exact amount, so 0.1 + 0.2 may stand for 30 cents. */
const PLACES = 9;

const OPTIONS = {
  ...KNOWN_CARDS,
  ...GAME,
  ...BETTING,
  exact: check.flag,
  trials: check.uint64,
  precision: check.finite,
  seed: check.uint64,
  hole: check.small,
  categories: check.flag,
  combos: check.flag,
  nextCards: check.flag,
};

const ASYNC_OPTIONS = {
  ...OPTIONS,
  signal: (value: unknown, name: string): AbortSignal =>
    typeof (value as Partial<AbortSignal>).throwIfAborted === "function"
      ? (value as AbortSignal)
      : mistyped(name, "an AbortSignal", value),
  progress: check.callback,
};

const holdings = check.listOf((player, name) =>
  player instanceof Range || player instanceof OmahaRange ? player : cards(player, name),
);

function question(players: unknown, options: object): wasm.Question {
  const held = holdings(players, "players");
  const seed = newSeed();
  const texts = held.map((own) => (own instanceof Range || own instanceof OmahaRange ? [] : own));
  const request = check.request({ players: texts, seed, ...withBetting(options, PLACES).request });
  const asked = call((glue) => new glue.Question(request));
  held.forEach((own, player) => {
    if (own instanceof Range) call(() => asked.seat_range(player, String(own)));
    if (own instanceof OmahaRange)
      heldBy(own).use((range) => asked.seat_omaha_range(player, range));
  });
  return asked;
}

/** The module gives a seed as text when a number would round it. */
function finish(answer: unknown): EquityReport {
  const report = answer as EquityReport;
  const seed: unknown = report.seed;
  return typeof seed === "string" ? { ...report, seed: BigInt(seed) } : report;
}

/** Each player's expected share of the pot. One player alone meets a random hand. */
export function equity(players: readonly Player[], options?: EquityOptions): EquityReport {
  const asked = question(players, check.options(options, OPTIONS));
  return finish(ask(() => asked.equity()));
}

/** How `equity` would answer, and about how long it would take. */
export function estimate(players: readonly Player[], options?: EquityOptions): Estimate {
  const asked = question(players, check.options(options, OPTIONS));
  return ask(() => asked.estimate()) as Estimate;
}

/** The same answer as `equity`, worked out in short turns so that other tasks can run. */
export async function equityAsync(
  players: readonly Player[],
  options?: AsyncEquityOptions,
): Promise<EquityReport> {
  const { signal, progress, ...rest } = check.options(options, ASYNC_OPTIONS);
  signal?.throwIfAborted();
  const asked = question(players, rest);
  const steps = call(() => asked.steps());
  const soFar = (): unknown => ask(() => steps.report());
  try {
    let reported = -Infinity;
    for (let isLeft = true; isLeft;) {
      await nextTask();
      signal?.throwIfAborted();
      const end = performance.now() + TURN;
      do isLeft = call(() => steps.step());
      while (isLeft && performance.now() < end);
      // Until some work is done, a sample has no report to go with its progress.
      if (progress && isLeft && steps.progress() > 0 && end >= reported + BETWEEN_REPORTS) {
        const partial = soFar();
        progress(steps.progress(), partial === null ? null : finish(partial));
        reported = performance.now();
      }
    }
    const report = finish(soFar());
    progress?.(1, report);
    return report;
  } finally {
    steps.free();
  }
}

/** A timer would not do: browsers hold each back for 4 ms, or a second in a hidden tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === "function") {
      setImmediate(resolve);
      return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

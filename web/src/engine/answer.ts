// Answers a question, a part at a time. This runs in the worker.

import { equityAsync, type EquityOptions, estimate, showdown } from "primehand";
import { gameOptions } from "../poker/games";
import { hasGridRange, hasNextCard, isShowdown, layOut } from "../poker/layout";
import { check, equityOptions } from "./check";
import type { Equity, Question, Tell } from "./messages";
import { summarize } from "./summarize";

/** A count whose estimate is longer than this has a sample shown while it runs. */
const BRIEF_SECONDS = 0.15;
const FIRST_SAMPLE = { precision: 0.003 };

export async function answer(question: Question, tell: Tell, signal: AbortSignal): Promise<void> {
  const layout = layOut(question);
  const faults = check(question);
  tell({ faults, summaries: summarize(question, layout) });
  if (faults.length > 0) return;

  const { players, board } = question;
  const isOver = isShowdown(layout);
  if (isOver) {
    // With bets there is a pot, which names the winners of each half.
    const bets = players.map(() => 1);
    tell({ showdown: showdown(players, { ...gameOptions(question), board, bets }) });
  }

  const onGrid = players.map((_, player) => hasGridRange(layout, player));
  const main = { ...equityOptions(question), combos: onGrid.includes(true) };
  const extras = { nextCards: hasNextCard(layout), categories: !isOver && onGrid.includes(false) };
  const hasExtras = extras.nextCards || extras.categories;
  if (hasExtras && !estimate(players, main).exact) {
    // One sample gives everything at once.
    const both = (equity: Equity): void => tell({ equity, details: equity });
    return solve(players, { ...main, ...extras }, both, signal);
  }
  await solve(players, main, (equity) => tell({ equity }), signal);
  if (!hasExtras) return;
  const detailed = { ...main, ...extras, combos: false };
  await solve(players, detailed, (details) => tell({ details }), signal);
}

/** Tells of ever better figures, until the last. */
async function solve(
  players: string[],
  options: EquityOptions,
  tell: (equity: Equity) => void,
  signal: AbortSignal,
): Promise<void> {
  // A newer question may be waiting to be heard.
  await nextTask();
  signal.throwIfAborted();
  const { exact, seconds } = estimate(players, options);
  const isLong = exact && seconds > BRIEF_SECONDS;
  // Ranges that seldom fit together can be counted, but not sampled.
  const sample = isLong
    ? await equityAsync(players, { ...options, ...FIRST_SAMPLE, signal }).catch(() => null)
    : null;
  const progress = (done: number, soFar: Equity["report"] | null): void => {
    const report = soFar ?? sample;
    if (report && done < 1) tell({ report, progress: done });
  };
  progress(0, null);
  tell({ report: await equityAsync(players, { ...options, signal, progress }), progress: null });
}

function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

import { describe, type KnownCardsOptions, OmahaRange, Range } from "primehand";
import { gameOptions } from "../poker/games";
import { deadTo, hasGridRange, type Layout } from "../poker/layout";
import { handSize, unlessRefused } from "../poker/reading";
import { textOf } from "../state/spot";
import type { Question, Summary } from "./messages";

/** Counts each range, less the cards that are known to be elsewhere, and describes each known hand. */
export function summarize(question: Question, layout: Layout): Summary[] {
  const { game, holdings, hole } = layout;
  const noBoard = gameOptions(question);
  const onBoard = { ...noBoard, board: question.board };

  return holdings.map(({ hand, weights }, player) => {
    // A range is still counted while the board is half typed.
    const count = <T>(range: { report: (known: KnownCardsOptions) => T } | null): T | null =>
      range &&
      (unlessRefused(() => range.report({ ...onBoard, dead: deadTo(layout, player) })) ??
        unlessRefused(() => range.report(noBoard)));

    if (hasGridRange(layout, player)) {
      return { range: count(weights && unlessRefused(() => new Range(weights))) };
    }
    if (game.ranges === "omaha" && (!hand || handSize(hand) < hole)) {
      const text = textOf(question, player);
      return { omahaRange: count(unlessRefused(() => new OmahaRange(text, { hole }))) };
    }
    const canTell = hand && (game.boardSize === 0 || hand.unknown === 0);
    return { hand: canTell ? unlessRefused(() => describe(hand.cards, onBoard)) : null };
  });
}

import { describe, OmahaRange } from "primehand";
import { gameOptions } from "../poker/games";
import type { Layout } from "../poker/layout";
import { handSize, readRange, unlessRefused } from "../poker/reading";
import type { Question, Summary } from "./messages";

/** Counts each range, and describes each known hand. */
export function summarize(question: Question, layout: Layout): Summary[] {
  const { game, holdings, hole } = layout;
  const onBoard = { ...gameOptions(question), board: question.board };
  const known = { ...onBoard, dead: question.dead };
  // A range is still counted while the board is half typed.
  const count = <T>(report: (options: typeof known) => T): T | null =>
    unlessRefused(() => report(known)) ??
    unlessRefused(() => report({ ...known, board: "", dead: "" }));

  return question.players.map((text, player) => {
    const hand = holdings[player]?.hand;
    if (hand && (game.ranges !== "omaha" || handSize(hand) >= hole)) {
      const canTell = game.boardSize === 0 || hand.unknown === 0;
      return { hand: canTell ? unlessRefused(() => describe(hand.cards, onBoard)) : null };
    }
    if (game.ranges === "omaha") {
      const range = unlessRefused(() => new OmahaRange(text, { hole }));
      return { omahaRange: range && count((options) => range.report(options)) };
    }
    const range = readRange(text, game);
    return { range: range && count((options) => range.report(options)) };
  });
}

// One hand, and outs.

import { cards as checkCards, KNOWN_CARDS } from "./cards.js";
import { listOf, options as checkOptions, request } from "./check.js";
import { GAME } from "./games.js";
import { ask } from "./module.js";
import { type Rank, type RankId, rankOf } from "./rank.js";
import type { BoardOptions, Cards, KnownCardsOptions } from "./types/common.js";
import type { Hand, Outs } from "./types/results.js";
import { usualStrength, usualStrengthOnBoard } from "./usual.js";

/** The hold'em ranks met so far, by strength. */
const usualRanks = new Array<Rank | undefined>(2 ** 13).fill(undefined);

function handRequest(cards: unknown, options: unknown): string {
  const hand = checkCards(cards, "cards");
  return request({ cards: hand, ...checkOptions(options, { board: checkCards, ...GAME }) });
}

function anyRank(cards: unknown, options: unknown): Rank {
  const question = handRequest(cards, options);
  return rankOf(ask((glue) => glue.rank(question)) as RankId);
}

/** Ranks a complete hand, with a board or without. */
export function evaluate(cards: Cards, options?: BoardOptions): Rank {
  const usual = options === undefined ? usualStrength(cards) : usualStrengthOnBoard(cards, options);
  if (usual === 0) return anyRank(cards, options);
  return (usualRanks[usual] ??= anyRank(cards, options));
}

/** `evaluate(cards, options).strength`, a little sooner. */
export function strength(cards: Cards, options?: BoardOptions): number {
  const usual = options === undefined ? usualStrength(cards) : usualStrengthOnBoard(cards, options);
  return usual === 0 ? anyRank(cards, options).strength : usual;
}

/** Says what a hand is and which cards play. Unlike `evaluate`, it takes incomplete hands. */
export function describe(cards: Cards, options?: BoardOptions): Hand {
  const question = handRequest(cards, options);
  return withRanks(ask((glue) => glue.describe(question)) as Hand);
}

/** The cards that play, the most significant first; a game or a hand may have under five. */
export function bestFive(cards: Cards, options?: BoardOptions): string[] {
  return describe(cards, options).best;
}

/** Tries each unseen card as the next. A lone hand's outs are the cards that raise its class. */
export function outs(hands: readonly Cards[], options?: KnownCardsOptions): Outs {
  const question = request({
    hands: listOf(checkCards)(hands, "hands"),
    ...checkOptions(options, { ...KNOWN_CARDS, ...GAME }),
  });
  const found = ask((glue) => glue.outs(question)) as Outs;
  for (const player of found.players) withRanks(player.now);
  return found;
}

/** Finishes a hand that has come from the module, which only names its ranks. */
export function withRanks(hand: Hand & { class?: unknown }): Hand {
  delete hand.class;
  hand.rank &&= rankOf(hand.rank as unknown as RankId);
  hand.low &&= withRanks(hand.low);
  return hand;
}

// One hand, and outs.

import { cards as checkCards, cardsOrJokers, KNOWN_CARDS } from "./cards.js";
import { listOf, options as checkOptions, request, text } from "./check.js";
import { GAME } from "./games.js";
import { ask } from "./module.js";
import { type Rank, type RankId, rankOf } from "./rank.js";
import type { Cards, HandOptions, KnownCardsOptions } from "./types/common.js";
import type { Hand, Outs } from "./types/results.js";
import { usualStrength, usualStrengthOnBoard, usualWildStrength } from "./usual.js";

/** The hold'em ranks met so far, by strength. */
const usualRanks = new Array<Rank | undefined>(2 ** 13).fill(undefined);
/** The same where cards are wild. */
const wildRanks = usualRanks.slice();

const OPTIONS = { board: cardsOrJokers, ...GAME, wild: text };

function handRequest(cards: unknown, options: unknown): string {
  const hand = cardsOrJokers(cards, "cards");
  return request({ cards: hand, ...checkOptions(options, OPTIONS) });
}

function anyRank(cards: unknown, options: unknown): Rank {
  const question = handRequest(cards, options);
  return rankOf(ask((glue) => glue.rank(question)) as RankId);
}

function unusualRank(cards: unknown, options: unknown): Rank {
  const wild = usualWildStrength(cards, options);
  return wild === 0 ? anyRank(cards, options) : (wildRanks[wild] ??= anyRank(cards, options));
}

/** Ranks a complete hand, with a board or without. */
export function evaluate(cards: Cards, options?: HandOptions): Rank {
  const usual = options === undefined ? usualStrength(cards) : usualStrengthOnBoard(cards, options);
  if (usual === 0) return unusualRank(cards, options);
  return (usualRanks[usual] ??= anyRank(cards, options));
}

/** `evaluate(cards, options).strength`, a little sooner. */
export function strength(cards: Cards, options?: HandOptions): number {
  const usual = options === undefined ? usualStrength(cards) : usualStrengthOnBoard(cards, options);
  return usual || usualWildStrength(cards, options) || anyRank(cards, options).strength;
}

/**
 * Says what a hand is and which cards play. Unlike `evaluate`, it takes incomplete hands, unless
 * cards are wild.
 */
export function describe(cards: Cards, options?: HandOptions): Hand {
  const question = handRequest(cards, options);
  return withRanks(ask((glue) => glue.describe(question)) as Hand);
}

/** The cards that play, the most significant first; a game or a hand may have under five. */
export function bestFive(cards: Cards, options?: HandOptions): string[] {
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
export function withRanks(hand: Hand & { class?: unknown; strength?: unknown }): Hand {
  delete hand.class;
  delete hand.strength;
  hand.rank &&= rankOf(hand.rank as unknown as RankId);
  hand.low &&= withRanks(hand.low);
  return hand;
}

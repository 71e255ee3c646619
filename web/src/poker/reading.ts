// What the package makes of a field's text. The worker says what is wrong with any that it cannot read.

import { CARDS, COMBOS, type Game, parseCards, PrimehandError, Range } from "primehand";
import { ALL_HANDS } from "../state/spot";

const UNKNOWN_CARD = "?";
export const NO_WEIGHTS = new Float64Array(COMBOS.length);

export interface Hand {
  cards: string[];
  unknown: number;
}

export interface Holding {
  /** Null unless the player is given as cards. */
  hand: Hand | null;
  /** Each combo's weight, in the games with a grid. Null if the text cannot be read. */
  weights: Float64Array | null;
}

/** Gives null where the package refuses the input. */
export function unlessRefused<T>(ask: () => T): T | null {
  try {
    return ask();
  } catch (error) {
    if (error instanceof PrimehandError) return null;
    throw error;
  }
}

export const isBlank = (text: string): boolean => text.trim() === "";

export function readCards(text: string): string[] | null {
  return unlessRefused(() => [...parseCards(text)].flatMap((index) => CARDS[index] ?? []));
}

export function writeCards(cards: readonly string[], unknown = 0): string {
  return [...cards, ...UNKNOWN_CARD.repeat(unknown)].join(" ");
}

function readWeights(hands: string | number[], game: Game): Float64Array | null {
  try {
    return new Range(hands, { game: game.name }).weights;
  } catch (error) {
    if (!(error instanceof PrimehandError)) throw error;
    // A range such as `AA:0` is refused for being empty. Only a typo has a place in the text.
    return error.line === null && error.column === null ? NO_WEIGHTS : null;
  }
}

/** The combos that a hand such as `As ?` may be. */
function weightsOfHand(hand: Hand, game: Game): Float64Array {
  if (handSize(hand) < game.usualHole) return NO_WEIGHTS;
  const weights = COMBOS.map((combo) => Number(hand.cards.every((card) => combo.includes(card))));
  return readWeights(weights, game) ?? NO_WEIGHTS;
}

export function writeRange(weights: Float64Array): string {
  if (weights.every((weight) => weight === 1)) return ALL_HANDS;
  if (weights.every((weight) => weight === 0)) return "";
  // The spaces let a long range wrap between its tokens.
  return new Range(weights).toString().replaceAll(",", ", ");
}

/** A click changes one player's text, so the others' are not read again. */
const lately = new Map<string, Holding>();
const MOST_REMEMBERED = 40;

export function readHolding(text: string, game: Game): Holding {
  const key = `${game.name} ${text}`;
  const holding = lately.get(key) ?? readAnew(text, game);
  if (lately.size >= MOST_REMEMBERED) lately.clear();
  lately.set(key, holding);
  return holding;
}

function readAnew(text: string, game: Game): Holding {
  const parts = text.split(UNKNOWN_CARD);
  const cards = readCards(parts.join(" "));
  const unknown = parts.length - 1;
  const fits = cards !== null && cards.length + unknown <= game.holeSizes[1];
  const hand = fits && !isBlank(text) ? { cards, unknown } : null;
  if (game.ranges !== "holdem") return { hand, weights: null };
  if (hand) return { hand, weights: weightsOfHand(hand, game) };
  return { hand, weights: isBlank(text) ? NO_WEIGHTS : readWeights(text, game) };
}

export const handSize = (hand: Hand): number => hand.cards.length + hand.unknown;

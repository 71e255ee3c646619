// What the package makes of a field's text. The worker says what is wrong with any that it cannot read.

import { CARDS, COMBOS, type Game, parseCards, PrimehandError, Range } from "primehand";
import { ANY_HAND } from "../state/spot";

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

export function readRange(text: string, game: Game): Range | null {
  return unlessRefused(() => new Range(text, { game: game.name }));
}

export function writeRange(weights: Float64Array): string {
  if (weights.every((weight) => weight === 1)) return ANY_HAND;
  if (weights.every((weight) => weight === 0)) return "";
  // The spaces let a long range wrap between its tokens.
  return new Range(weights).toString().replaceAll(",", ", ");
}

export function readHolding(text: string, game: Game): Holding {
  const parts = text.split(UNKNOWN_CARD);
  const cards = readCards(parts.join(" "));
  const unknown = parts.length - 1;
  const fits = cards !== null && cards.length + unknown <= game.holeSizes[1];
  const hand = fits && !isBlank(text) ? { cards, unknown } : null;
  if (game.ranges !== "holdem") return { hand, weights: null };
  const range = readRange(hand ? hand.cards.join("") : text, game);
  return { hand, weights: range?.weights ?? (fits ? NO_WEIGHTS : null) };
}

export const handSize = (hand: Hand): number => hand.cards.length + hand.unknown;

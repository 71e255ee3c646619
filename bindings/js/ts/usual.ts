// The quick path for one hold'em hand, given as indices or as the names in `CARDS`. Anything else,
// right or wrong, has strength 0 here and goes the general way.

import { CARDS } from "../generated/names.js";
import {
  call,
  isStarted,
  strengthOfFive,
  strengthOfSeven,
  strengthOfSix,
  wildStrength,
} from "./module.js";

const NO_CARD = 255;
const MOST_CARDS = 7;
/** A count of cards that says that they could not be read. */
const UNREAD = MOST_CARDS + 1;
const SPACE = 32;
/** A longer list of wild cards is left for the general way, which checks its size. */
const LONGEST_LIST = 256;

/** Each card's index, by the two ASCII codes of its name. */
const BY_CODES = new Uint8Array(128 * 128).fill(NO_CARD);
[...CARDS, "Jk"].forEach(
  (name, index) => (BY_CODES[(name.charCodeAt(0) << 7) | name.charCodeAt(1)] = index),
);

const hand = new Int32Array(MOST_CARDS);

function cardAt(text: string, at: number): number {
  const rank = text.charCodeAt(at);
  const suit = text.charCodeAt(at + 1);
  return (rank | suit) < 128 ? BY_CODES[(rank << 7) | suit] : NO_CARD;
}

/** Adds cards to `hand`, which holds `count`, and returns the new count. */
function add(cards: unknown, count: number): number {
  if (typeof cards === "string") {
    let at = 0;
    while (at + 1 < cards.length && count < MOST_CARDS) {
      hand[count++] = cardAt(cards, at);
      at += at + 2 < cards.length && cards.charCodeAt(at + 2) === SPACE ? 3 : 2;
    }
    return at === cards.length ? count : UNREAD;
  }
  if (!isUsualList(cards) || count + cards.length > MOST_CARDS) return UNREAD;
  for (let at = 0; at < cards.length; at++) {
    const card = cards[at];
    if (isInt32(card)) hand[count++] = card;
    else if (typeof card === "string" && card.length === 2) hand[count++] = cardAt(card, 0);
    else return UNREAD;
  }
  return count;
}

const isUsualList = (cards: unknown): cards is ArrayLike<unknown> =>
  Array.isArray(cards) || cards instanceof Uint8Array;

const isInt32 = (card: unknown): card is number => typeof card === "number" && (card | 0) === card;

function strengthOfHand(count: number): number {
  if (count === 7)
    return strengthOfSeven(hand[0], hand[1], hand[2], hand[3], hand[4], hand[5], hand[6]);
  if (count === 6) return strengthOfSix(hand[0], hand[1], hand[2], hand[3], hand[4], hand[5]);
  return count === 5 ? strengthOfFive(hand[0], hand[1], hand[2], hand[3], hand[4]) : 0;
}

export function usualStrength(cards: unknown): number {
  if (isUsualList(cards) && cards.length === 7) {
    const a = cards[0],
      b = cards[1],
      c = cards[2],
      d = cards[3];
    const e = cards[4],
      f = cards[5],
      g = cards[6];
    if (
      isInt32(a) &&
      isInt32(b) &&
      isInt32(c) &&
      isInt32(d) &&
      isInt32(e) &&
      isInt32(f) &&
      isInt32(g)
    ) {
      return strengthOfSeven(a, b, c, d, e, f, g);
    }
  }
  return strengthOfHand(add(cards, 0));
}

const isPlainObject = (options: unknown): options is Record<string, unknown> =>
  typeof options === "object" &&
  options !== null &&
  Object.getPrototypeOf(options) === Object.prototype;

/** The same for two hole cards, with options that hold a board and nothing else. */
export function usualStrengthOnBoard(cards: unknown, options: unknown): number {
  if (!isPlainObject(options)) return 0;
  for (const name in options) if (name !== "board") return 0;
  return add(cards, 0) === 2 ? strengthOfHand(add(options.board, 2)) : 0;
}

/** The list of wild cards that the module has read. */
let chosenWilds: string | undefined;

function chooseWilds(list: string): boolean {
  if (list.length > LONGEST_LIST || !isStarted() || !call((glue) => glue.choose_wilds(list)))
    return false;
  chosenWilds = list;
  return true;
}

/** The same with options that hold the wild cards, and perhaps a board. */
export function usualWildStrength(cards: unknown, options: unknown): number {
  if (!isPlainObject(options)) return 0;
  for (const name in options) if (name !== "wild" && name !== "board") return 0;
  const { wild, board } = options;
  if (typeof wild !== "string" || (wild !== chosenWilds && !chooseWilds(wild))) return 0;
  let count = add(cards, 0);
  if (board !== undefined) count = count === 2 ? add(board, 2) : UNREAD;
  return wildStrength(count, hand[0], hand[1], hand[2], hand[3], hand[4], hand[5], hand[6]);
}

// Long arrays: their checks, and their passage through the module a chunk at a time.

import { GAMES } from "../generated/names.js";
import { cardIndices, countCards } from "./cards.js";
import { anyList, isList, whole } from "./check.js";
import { classOf, mistyped, placing, prefixed, PrimehandError, refuse } from "./errors.js";

export const MISSING = 255;
/** In a hand of any game. */
const MOST_CARDS = Math.max(...GAMES.map((game) => game.mostCards));

/** Small enough to stay in the cache, and to keep the module's memory flat. */
export const ROWS_AT_A_TIME = 4096;

/** Cards in rows of one length. */
export interface CardRows {
  cards: Uint8Array;
  width: number;
  count: number;
}

export const NO_CARDS = new Uint8Array();

/** Whether it is an array of hands, and not one flat array of indices. */
export function hasRows(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length > 0 && typeof value[0] !== "number";
}

/** How many hands each row has, if the first is several hands and not one hand's cards. */
export function playersIn(rows: unknown, name: string): number | undefined {
  const first: unknown = hasRows(rows) ? rows[0] : null;
  const isHand = (item: unknown): boolean =>
    typeof item === "string" ? (countCards(item) ?? 1) !== 1 : item === null || isList(item);
  if (!Array.isArray(first) || !first.some(isHand)) return undefined;
  const row = (rows as unknown[]).findIndex(
    (hands) => !Array.isArray(hands) || hands.length !== first.length,
  );
  if (row < 0) return first.length;
  const message = `row ${row}, ${name}: expected ${first.length} hands, with null for an empty seat`;
  throw new PrimehandError("bad-count", message, { row });
}

const index = whole(0, MISSING);

/** A `Uint8Array` would wrap 256 round to a card, so other arrays are checked as they are copied. */
function flatCards(value: unknown, name: string): Uint8Array {
  if (classOf(value) === "Uint8Array") return value as Uint8Array;
  const list = anyList(value, name);
  const cards = new Uint8Array(list.length);
  for (let at = 0; at < list.length; at++) {
    const card = list[at];
    const isByte = typeof card === "number" && (card & MISSING) === card;
    cards[at] = isByte ? card : index(card, `${name}[${at}]`);
  }
  return cards;
}

/** Flat indices need a width, which has this name. Hands are padded to it, or else to the longest. */
export function cardRows(
  value: unknown,
  name: string,
  width: number | undefined,
  widthName: string,
  jokers = false,
): CardRows {
  if (hasRows(value)) return paddedRows(value, name, width, jokers);
  const cards = flatCards(value, name);
  if (cards.length === 0) return { cards, width: width ?? MOST_CARDS, count: 0 };
  if (width === undefined) return mistyped(widthName, "the number of cards in a row", width);
  return { cards, width, count: countRows(cards.length, width, name) };
}

function paddedRows(
  given: unknown[],
  name: string,
  wanted: number | undefined,
  jokers: boolean,
): CardRows {
  const players = playersIn(given, name);
  const rowOf = (hand: number): number => Math.floor(hand / (players ?? 1));
  const rows = Array.from(players ? given.flat() : given, (hand, at) =>
    placing(
      () => (hand === null ? NO_CARDS : cardIndices(hand, name, jokers)),
      (error) => prefixed(`row ${rowOf(at)}`, error, { row: rowOf(at) }),
    ),
  );
  const width =
    wanted ??
    Math.min(
      rows.reduce((most, row) => Math.max(most, row.length), 0),
      MOST_CARDS,
    );
  const cards = new Uint8Array(rows.length * width).fill(MISSING);
  rows.forEach((hand, at) => {
    if (hand.length > width) {
      const row = rowOf(at);
      const message = `row ${row}, ${name}: ${hand.length} cards are more than ${width}`;
      throw new PrimehandError("bad-count", message, { row });
    }
    cards.set(hand, at * width);
  });
  return { cards, width, count: rows.length };
}

export function countRows(length: number, width: number, name: string): number {
  if (length === 0) return 0;
  if (length % width === 0) return length / width;
  return refuse(`${name} has ${length} entries, which do not make rows of ${width}`, "bad-count");
}

export function withLength<T extends ArrayLike<unknown>>(
  array: T,
  wanted: number,
  name: string,
): T {
  if (array.length === wanted) return array;
  return refuse(`${name} must have ${wanted} entries, not ${array.length}`, "bad-count");
}

export function reals(value: unknown, name: string): Float64Array {
  if (classOf(value) === "Float64Array") return value as Float64Array;
  return Float64Array.from(anyList(value, name), (item, at) =>
    typeof item === "number" ? item : mistyped(`${name}[${at}]`, "a number", item),
  );
}

/** Cuts a chunk's part from an array that has so many entries for each row. */
export type Cut = <T extends { subarray(start: number, end: number): T }>(
  array: T,
  each: number,
) => T;

/** The module counts rows from the start of a chunk, so its errors are renumbered. */
export function inChunks(rows: number, most: number, work: (cut: Cut) => void): void {
  // Even with no rows, the library must see the shape and the game.
  for (let first = 0; first === 0 || first < rows; first += most) {
    const end = Math.min(first + most, rows);
    placing(
      () => {
        work((array, each) => array.subarray(first * each, end * each));
      },
      (error) => {
        if (error.row === null) return error;
        const row = first + error.row;
        const message = error.message.replace(/^(row|table) \d+/, `$1 ${row}`);
        return new PrimehandError(error.kind, message, { ...error, row });
      },
    );
  }
}

// Cards, as text or as lists.

import { CARDS } from "../generated/names.js";
import { isList, json, listOf, text } from "./check.js";
import { mistyped, placing, prefixed, PrimehandError } from "./errors.js";
import { call } from "./module.js";

const INDICES = new Map<unknown, number>(
  CARDS.flatMap((name, index) => [[name, index] as const, [index, index] as const]),
);

/** The indices of the cards in a text, in any spelling. Repeats are kept. */
export function parseCards(cards: string): Uint8Array {
  return readText(text(cards, "cards"), false);
}

function readText(cards: string, jokers: boolean): Uint8Array {
  return call((glue) => glue.cards_of_text(cards, jokers));
}

/** How many cards a text has beside any `?`, or null if it cannot be read. */
export function countCards(cards: string): number | null {
  try {
    return readText(text(cards, "cards").replaceAll("?", " "), true).length;
  } catch (error) {
    if (error instanceof PrimehandError) return null;
    throw error;
  }
}

/** Puts null for each hand that was not shown, such as "????", in hands or rows of them. */
export function withoutUnshown(hands: unknown): unknown {
  if (typeof hands === "string")
    return hands.includes("?") && countCards(hands) === 0 ? null : hands;
  return Array.isArray(hands) && typeof hands[0] !== "number" ? hands.map(withoutUnshown) : hands;
}

const cardItems = listOf((value, name) => {
  if (typeof value === "string" || typeof value === "number") return value;
  return mistyped(name, "a card's name or index", value);
});

/** Checks cards for a request. Text is left for the library, which knows whose it is. */
export function cards(value: unknown, name: string): string | number[] {
  return checkCards(value, name, false);
}

/** The same for a request that may have wild cards. The library refuses a joker if it has none. */
export function cardsOrJokers(value: unknown, name: string): string | number[] {
  return checkCards(value, name, true);
}

function checkCards(value: unknown, name: string, jokers: boolean): string | number[] {
  if (typeof value === "string") return text(value, name);
  if (!isList(value)) mistyped(name, "cards, as text or an array", value);
  const items = cardItems(value, name);
  const usual = items.map((item) => INDICES.get(item));
  if (usual.every((index) => index !== undefined)) return usual;
  return placing(
    () => Array.from(call((glue) => glue.cards_of_list(json(items), jokers))),
    (error) =>
      new PrimehandError(
        error.kind === "repeated-card" ? error.kind : "bad-card",
        `${name}, ${error.message}`,
      ),
  );
}

export function cardIndices(value: unknown, name: string, jokers = false): Uint8Array {
  const checked = checkCards(value, name, jokers);
  if (typeof checked !== "string") return Uint8Array.from(checked);
  return placing(
    () => readText(checked, jokers),
    (error) => prefixed(name, error),
  );
}

/** The checks of the options that name cards out of play. */
export const KNOWN_CARDS = { board: cards, dead: cards };

export function handOrNone(value: unknown, name: string): string | number[] {
  return value === null ? [] : cardsOrJokers(value, name);
}

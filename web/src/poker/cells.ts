// Where each of the package's combos lies on the grid: suited above the pairs, offsuit below.

import { COMBOS, type Game } from "primehand";
import { rankOf, ranksOf, suitOf } from "../ui/cardNames";
import { deckOf } from "./games";

export interface Combo {
  /** Its place among a range's weights. */
  index: number;
  name: string;
  cards: [string, string];
}

export interface Cell {
  /** Such as "AKs". */
  name: string;
  isPair: boolean;
  combos: Combo[];
}

/** As many as an offsuit hand has. */
export const MOST_COMBOS = 12;

const COMBOS_OF_CELL = new Map<string, Combo[]>();
for (const [index, name] of [...COMBOS.entries()].reverse()) {
  const [high, low] = [name.slice(0, 2), name.slice(2)];
  const cell = cellName(rankOf(high), rankOf(low), suitOf(high) === suitOf(low));
  const combo: Combo = { index, name, cards: [high, low] };
  COMBOS_OF_CELL.set(cell, [...(COMBOS_OF_CELL.get(cell) ?? []), combo]);
}

function cellName(high: string, low: string, suited: boolean): string {
  return high === low ? high + low : high + low + (suited ? "s" : "o");
}

export function isBlocked({ cards }: Combo, blockers: string[]): boolean {
  return cards.some((card) => blockers.includes(card));
}

export function cellsOf(game: Game): Cell[][] {
  const ranks = ranksOf(deckOf(game));
  return ranks.map((down, row) =>
    ranks.map((across, column) => {
      const name = row < column ? cellName(down, across, true) : cellName(across, down, false);
      return { name, isPair: row === column, combos: COMBOS_OF_CELL.get(name) ?? [] };
    }),
  );
}

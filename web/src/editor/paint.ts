import { type Cell, cellsOf, type Combo } from "../poker/cells";
import { gameOf } from "../poker/games";
import { readHolding, writeRange } from "../poker/reading";
import { selectedText, type Spot, withSelectedText } from "../state/spot";
import { suitOf } from "../ui/cardNames";

export interface Brush {
  weight: number;
  /** If there is one, only the combos that hold a card of this suit are painted. */
  suit: string | null;
}

export function combosUnder({ suit }: Brush, cell: Cell): Combo[] {
  return cell.combos.filter(({ cards }) => !suit || cards.some((card) => suitOf(card) === suit));
}

/** What a stroke that starts on these combos lays down: nothing, if they are painted already. */
export function strokeWeight(brush: Brush, weights: Float64Array, combos: Combo[]): number {
  return combos.every(({ index }) => weights[index] === brush.weight) ? 0 : brush.weight;
}

/** Gives some combos of the selected player's range a weight. Text with a typo is left alone. */
export function painted(spot: Spot, combos: Combo[], weight: number): Spot {
  const game = gameOf(spot);
  const before = readHolding(selectedText(spot), game).weights;
  if (!before || combos.every(({ index }) => before[index] === weight)) return spot;
  const weights = new Float64Array(before.length);
  // Hands that are not in this game's deck are not carried over.
  for (const cell of cellsOf(game).flat()) {
    for (const { index } of cell.combos) weights[index] = before[index] ?? 0;
  }
  for (const { index } of combos) weights[index] = weight;
  return withSelectedText(spot, writeRange(weights));
}

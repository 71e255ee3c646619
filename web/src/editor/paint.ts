import { type Game, GAMES } from "primehand";
import { type Cell, cellsOf, type Combo } from "../poker/cells";
import { gameOf } from "../poker/games";
import { NO_WEIGHTS, readHolding, writeRange } from "../poker/reading";
import { ANY_HAND, selectedText, type Spot, withRange } from "../state/spot";
import { suitOf } from "../ui/cardNames";

const HOLDEM = GAMES[0] as Game;

export interface Brush {
  weight: number;
  /** If there is one, only the combos that hold a card of this suit are painted. */
  suit: string | null;
  /** Whether the range is a new player's `random`, which a stroke replaces and so cannot erase from. */
  replaces: boolean;
}

export function combosUnder({ suit }: Brush, cell: Cell): Combo[] {
  return cell.combos.filter(({ cards }) => !suit || cards.some((card) => suitOf(card) === suit));
}

/** What a stroke that starts on these combos lays down: nothing, if they are painted already. */
export function strokeWeight(brush: Brush, weights: Float64Array, combos: Combo[]): number {
  const isPainted = combos.every(({ index }) => weights[index] === brush.weight);
  return isPainted && !brush.replaces ? 0 : brush.weight;
}

/** What a stroke adds to or erases from. */
function paintOf(spot: Spot, game: Game): Float64Array | null {
  const text = selectedText(spot);
  return text === ANY_HAND ? NO_WEIGHTS : readHolding(text, game).weights;
}

/** Gives some combos of the selected player's range a weight. Text with a typo is left alone. */
export function painted(spot: Spot, combos: Combo[], weight: number): Spot {
  const game = gameOf(spot);
  const before = paintOf(spot, game);
  if (!before || combos.every(({ index }) => before[index] === weight)) return spot;
  // Short deck's grid lacks the hands with a 2 to 5. They stay as hold'em reads them.
  const weights = (game === HOLDEM ? before : (paintOf(spot, HOLDEM) ?? NO_WEIGHTS)).slice();
  for (const cell of cellsOf(game).flat()) {
    for (const { index } of cell.combos) weights[index] = before[index] ?? 0;
  }
  for (const { index } of combos) weights[index] = weight;
  return withRange(spot, writeRange(weights));
}

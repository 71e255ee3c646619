import { type Draw, DRAWS, MADE_HANDS, type MadeHand, Range, type RangeReport } from "primehand";
import type { Spot } from "../state/spot";
import { cellsOf, isBlocked } from "./cells";
import { gameOptions } from "./games";
import { blockersOf, deadTo, layOut } from "./layout";
import { unlessRefused, writeRange } from "./reading";

/** The classes that are chosen, of those that the range has. */
export function chosenClasses(report: RangeReport, names: string[]): (MadeHand | Draw)[] {
  const counts = { ...report.made, ...report.draws };
  return [...MADE_HANDS, ...DRAWS].filter((name) => names.includes(name) && counts[name]?.combos);
}

/** The names of the combos that have a chosen class, or null if none is chosen. */
export function combosOfClasses(report: RangeReport, names: string[]): Set<string> | null {
  const chosen = chosenClasses(report, names);
  const hands = report.hands.filter(({ made, draws }) =>
    chosen.some((name) => name === made || draws?.includes(name as Draw)),
  );
  return chosen.length > 0 ? new Set(hands.map((hand) => hand.cards)) : null;
}

/**
 * The text of the selected player's range, with only those classes left. A hand stays whole if it
 * would lose only blocked combos: on a king-high flop, top pair keeps `AK`, and not twelve combos.
 */
export function narrowed(spot: Spot, keep: (MadeHand | Draw)[]): string | null {
  const layout = layOut(spot);
  const before = layout.holdings[spot.selected]?.weights;
  const known = { ...gameOptions(spot), board: spot.board, dead: deadTo(layout, spot.selected) };
  const kept = before && unlessRefused(() => new Range(before).keep(keep, known).weights);
  if (!before || !kept) return null;

  const blockers = blockersOf(layout, spot.selected);
  for (const { combos } of cellsOf(layout.game).flat()) {
    const live = combos.filter((combo) => before[combo.index] && !isBlocked(combo, blockers));
    if (live.length === 0 || !live.every(({ index }) => kept[index])) continue;
    for (const { index } of combos) kept[index] = before[index] ?? 0;
  }
  return writeRange(kept);
}

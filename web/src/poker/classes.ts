import { type Draw, DRAWS, MADE_HANDS, type MadeHand, type RangeReport } from "primehand";
import type { Spot } from "../state/spot";
import { gameOf, gameOptions } from "./games";
import { readRange, unlessRefused, writeRange } from "./reading";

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

/** The text of the selected player's range, with only those classes left. */
export function narrowed(spot: Spot, keep: (MadeHand | Draw)[]): string | null {
  const range = readRange(spot.players[spot.selected] ?? "", gameOf(spot));
  const options = { ...gameOptions(spot), board: spot.board, keep };
  return range && unlessRefused(() => writeRange(range.report(options).weights));
}

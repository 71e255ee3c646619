import { combosOfClasses } from "../poker/classes";
import type { View } from "../view";

/** The selected player's combos of the chosen classes, or null if none is chosen. */
export function shownCombos({ spot, answer }: View): Set<string> | null {
  const range = answer.summaries?.value[spot.selected]?.range;
  return range ? combosOfClasses(range, spot.classes) : null;
}

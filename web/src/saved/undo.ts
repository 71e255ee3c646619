import { isSame, merge, type SavedRange } from "./format";

/** A range that was deleted or replaced. */
export interface Loss {
  range: SavedRange;
  /** Its place in the list. */
  at: number;
  replacement?: SavedRange;
}

/**
 * The list with a lost range back in its place. If another tab has given its name to a different
 * range since, that one stays, and this one gets a number.
 */
export function restored(ranges: SavedRange[], { range, at, replacement }: Loss): SavedRange[] {
  const others = ranges.filter((other) => !replacement || !isSame(other, replacement));
  return others.toSpliced(at, 0, ...merge(others, [range]).slice(others.length));
}

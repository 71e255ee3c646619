// What ranges hold.

import type { Draw, KnownCardsOptions, MadeHand } from "./common.js";

export interface RangeReportOptions extends KnownCardsOptions {
  /** Keep only the combos that have one of these classes on the board. */
  keep?: readonly (MadeHand | Draw)[] | undefined;
}

export interface OmahaRangeOptions {
  /** How many cards a hand has: by default 4, unless the text spells out longer hands. */
  hole?: number | undefined;
}

/** What is left of a range beside the board and the dead cards. */
export interface RangeReport {
  /** Its shortest text. */
  range: string;
  combos: number;
  /** The sum of their weights. */
  weight: number;
  /** That weight, as a fraction of all the combos that could be dealt. */
  fraction: number;
  hands: WeightedHand[];
  /** In the order of `COMBOS`. */
  weights: Float64Array;
  /** On a board, every class in order; otherwise empty. */
  made: Partial<Record<MadeHand, RangeCount>>;
  draws: Partial<Record<Draw, RangeCount>>;
  /** With `keep`, the share of the range's weight that was kept. */
  kept: number | null;
  notes: string[];
}

/** One hand of a range. On a board, a two-card hand has its class. */
export interface WeightedHand {
  cards: string;
  weight: number;
  made?: MadeHand;
  draws?: Draw[];
}

/** A part of a range. */
export interface RangeCount {
  combos: number;
  weight: number;
  /** Of the range's weight. */
  share: number;
}

/** What is left of an Omaha range beside the board and the dead cards. */
export interface OmahaRangeReport {
  hole: number;
  combos: number;
  weight: number;
  /** That weight, as a fraction of all the hands that could be dealt. */
  fraction: number;
  suits: Record<string, RangeCount>;
  pairs: Record<string, RangeCount>;
  notes: string[];
}

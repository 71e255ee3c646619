// Equity.

import type { OmahaRange } from "../omaha-range.js";
import type { Range } from "../range.js";
import type { Cards, KnownCardsOptions } from "./common.js";
import type { BettingOptions } from "./hands.js";
import type { EquityReport } from "./results.js";

/** Cards (in text, each `?` is an unknown one), a range or its text, or `"random"`. */
export type Player = Cards | Range | OmahaRange;

/**
 * Give at most one of `exact`, `trials` and `precision`. With none, what is quick is exact. With
 * `bets`, each player has an `expectedPayout`.
 */
export interface EquityOptions extends KnownCardsOptions, BettingOptions {
  /** Count every deal. */
  exact?: boolean | undefined;
  /** Sample this many deals. */
  trials?: number | undefined;
  /** Sample until each standard error is at most this. */
  precision?: number | undefined;
  /** Repeats a sample. */
  seed?: number | bigint | undefined;
  /** How many cards the hands of an Omaha range have. */
  hole?: number | undefined;
  /** Also count how often each player makes each category, and each low. */
  categories?: boolean | undefined;
  /** Also work out each combo's equity and, on a board, each class's. */
  combos?: boolean | undefined;
  /** On a flop or turn, also work out the equities after each next card. */
  nextCards?: boolean | undefined;
}

export interface AsyncEquityOptions extends EquityOptions {
  /** Stops the work. The promise is then rejected with the signal's reason. */
  signal?: AbortSignal | undefined;
  /**
   * Told about ten times a second, and at the end, what fraction is done, with the report so far.
   * Part of an exact count is no estimate, so its report is null until the end.
   */
  progress?: ((done: number, report: EquityReport | null) => void) | undefined;
}

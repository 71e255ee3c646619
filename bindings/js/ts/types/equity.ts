// Equity.

import type { OmahaRange } from "../omaha-range.js";
import type { Range } from "../range.js";
import type { Cards, Draw, KnownCardsOptions, MadeHand } from "./common.js";

/** Cards (in text, each `?` is an unknown one), a range or its text, or `"random"`. */
export type Player = Cards | Range | OmahaRange;

/** Give at most one of `exact`, `trials` and `precision`. With none, what is quick is exact. */
export interface EquityOptions extends KnownCardsOptions {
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
  /** Also count how often each player makes each category. */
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

/** The answer to an equity question. */
export interface EquityReport {
  method: "exact" | "monte-carlo";
  players: PlayerEquity[];
  /** How many deals were counted. In an exact answer each counts by its weight. */
  deals: number;
  /** How many random deals were played; null if the answer is exact. */
  trials: number | null;
  /** What repeats those deals; null if the answer is exact. */
  seed: number | bigint | null;
  /** Whether this is a sample that has not reached its goal. */
  interrupted: boolean;
  /** Empty unless asked for. */
  nextCards: NextCard[];
  /** Remarks on tokens in the players' text that other tools read differently. */
  notes: string[];
}

/** One player's results, as fractions of 1. */
export interface PlayerEquity {
  equity: number;
  /** How often the player takes the whole pot. */
  win: number;
  /** How often the player takes a part of it. */
  tie: number;
  /** That of `equity`; null if it is exact. */
  stdError: number | null;
  /** If asked for: how often the player ends with each category. */
  categories: Record<string, number>;
  /** If asked for: each combo that was dealt, by a name such as "AsKs". */
  combos: Record<string, ComboEquity>;
  /** With `combos`, on a board: each class that the player holds. */
  made: Partial<Record<MadeHand, ComboEquity>>;
  draws: Partial<Record<Draw, ComboEquity>>;
}

/** How a combo fares, or a class of them. */
export interface ComboEquity {
  /** How often the player holds it, given the other players' ranges. */
  frequency: number;
  equity: number;
}

/** A card that can come next, and each player's equity after it. */
export interface NextCard {
  card: string;
  chance: number;
  equities: number[];
}

/** How an equity question would be answered. */
export interface Estimate {
  exact: boolean;
  /** Roughly how long native code would take on one thread. */
  seconds: number;
}

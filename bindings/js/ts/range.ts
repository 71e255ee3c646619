// Ranges of two-card hands.

import { COMBOS } from "../generated/names.js";
import { cards as checkCards, KNOWN_CARDS } from "./cards.js";
import * as check from "./check.js";
import { classOf, mistyped, refuse } from "./errors.js";
import { UNRANKED_GAME } from "./games.js";
import { ask, call } from "./module.js";
import { reals } from "./rows.js";
import type { Cards, Draw, GameOptions, KnownCardsOptions, MadeHand } from "./types/common.js";
import type { RangeReport, RangeReportOptions } from "./types/ranges.js";

interface Contents {
  text: string;
  weights: number[];
  notes: string[];
}

const REPORT_OPTIONS = { ...KNOWN_CARDS, ...UNRANKED_GAME };
const classNames = check.listOf(check.text);

const weightedCombos = check.listOf((entry) => {
  const [combo, weight] = entry as [unknown, unknown];
  return [checkCards(combo, "hands"), check.finite(weight, `the weight of ${String(combo)}`)];
});

function read(hands: unknown, options: unknown): unknown {
  const game = check.options(options, UNRANKED_GAME);
  if (typeof hands === "string") {
    return ask((glue) => glue.range_of_text(check.request({ range: hands, ...game })));
  }
  if (check.isList(hands)) {
    const weights = comboWeights(hands, "hands");
    return ask((glue) => glue.range_of_weights(weights));
  }
  const kind = classOf(hands);
  if (kind !== "Map" && kind !== "Object") mistyped("hands", "text, weights or a map", hands);
  const entries =
    kind === "Map" ? [...(hands as Map<unknown, unknown>)] : Object.entries(hands as object);
  const combos = check.json(weightedCombos(entries, "hands"));
  return ask((glue) => glue.range_of_combos(combos));
}

/** Checks a weight for each combo. */
export function comboWeights(value: unknown, name: string): Float64Array {
  const weights = value instanceof Range ? value.weights : reals(value, name);
  if (weights.length === COMBOS.length) return weights;
  return refuse(`${name} must have ${COMBOS.length} weights, not ${weights.length}`);
}

/** Two-card combos with weights. It never changes, and is never empty. */
export class Range implements Iterable<string> {
  readonly #contents: Contents;

  /**
   * From text such as `"QQ+,AK:0.5"` or `"15%"`, from weights in the order of `COMBOS`, or from
   * combos with their weights. The game tells which deck the text is for.
   */
  constructor(
    hands:
      | string
      | ArrayLike<number>
      | Readonly<Record<string, number>>
      | ReadonlyMap<Cards, number>
      | Range,
    options?: GameOptions,
  ) {
    this.#contents = hands instanceof Range ? hands.#contents : (read(hands, options) as Contents);
  }

  /** Remarks on tokens that other tools read differently. */
  get notes(): string[] {
    return [...this.#contents.notes];
  }

  /** A copy of the weights, in the order of `COMBOS`. */
  get weights(): Float64Array {
    return Float64Array.from(this.#contents.weights);
  }

  /** How many combos it has, whatever their weights. */
  get size(): number {
    return this.#contents.weights.filter((weight) => weight > 0).length;
  }

  /** 0 for two cards that are not in the range. */
  weight(cards: Cards): number {
    const combo = check.json(checkCards(cards, "cards"));
    return this.#contents.weights[call((glue) => glue.combo_index(combo))];
  }

  has(cards: Cards): boolean {
    return this.weight(cards) > 0;
  }

  /** The combos that hold none of these cards. */
  without(dead: Cards): Range {
    return new Range(this.report({ dead: checkCards(dead, "dead") }).weights);
  }

  /** The combos that have one of these classes on the board. */
  keep(classes: readonly (MadeHand | Draw)[], options: KnownCardsOptions): Range {
    if (classNames(classes, "classes").length === 0) refuse("name at least one class to keep");
    const checked = check.options(options, REPORT_OPTIONS) as KnownCardsOptions;
    return new Range(this.report({ ...checked, keep: classes }).weights);
  }

  /** Each combo takes the greater weight. */
  union(other: Range | string): Range {
    return this.#combine("union", other);
  }

  /** Each combo takes the lesser weight. */
  intersection(other: Range | string): Range {
    return this.#combine("intersection", other);
  }

  /** The other's weights are taken from these. */
  difference(other: Range | string): Range {
    return this.#combine("difference", other);
  }

  /** Counts what the board and the dead cards leave, and on a board sorts it into classes. */
  report(options?: RangeReportOptions): RangeReport {
    const checked = check.options(options, { ...REPORT_OPTIONS, keep: classNames });
    const question = check.request({ range: this.#contents.text, ...checked });
    const report = ask((glue) => glue.range_report(question)) as RangeReport;
    return { ...report, weights: Float64Array.from(report.weights) };
  }

  /** The names of its combos, in the order of `COMBOS`. */
  [Symbol.iterator](): Iterator<string> {
    return COMBOS.filter((_, index) => this.#contents.weights[index] > 0).values();
  }

  /** Its shortest text. */
  toString(): string {
    return this.#contents.text;
  }

  toJSON(): string {
    return this.#contents.text;
  }

  #combine(operation: string, other: unknown): Range {
    const second = other instanceof Range ? String(other) : check.text(other, "other");
    const question = check.request({ operation, ranges: [this.#contents.text, second] });
    return new Range((ask((glue) => glue.combine_ranges(question)) as Contents).weights);
  }
}

// Every combo on a board.

import type * as wasm from "../generated/glue.js";
import { COMBOS } from "../generated/names.js";
import { cardIndices, cards } from "./cards.js";
import * as check from "./check.js";
import { GAME } from "./games.js";
import { Held } from "./held.js";
import { call } from "./module.js";
import { comboWeights, Range } from "./range.js";
import { cardRows, countRows, inChunks, reals } from "./rows.js";
import type { Cards, GameOptions } from "./types/common.js";
import type { BoardsOptions, Matchups, Potential, Rows } from "./types/tables.js";

/** Each of these rows has an entry for every combo. */
const WIDE_ROWS_AT_A_TIME = 16;

/** A board of five cards, on which every combo has been ranked. */
export class River {
  /** In the order of `COMBOS`; 0 where the board blocks the combo. */
  readonly strengths: Uint16Array;
  readonly #river: Held<wasm.River>;

  constructor(board: Cards, options?: GameOptions) {
    const request = check.request({
      board: cards(board, "board"),
      ...check.options(options, GAME),
    });
    this.#river = new Held((glue) => new glue.River(request));
    this.strengths = this.#river.use((river) => river.strengths());
  }

  /** `weights` has an entry for each combo, or is many such rows. The results have its length. */
  against(weights: ArrayLike<number> | Range): Matchups {
    const all = weights instanceof Range ? weights.weights : reals(weights, "weights");
    const rows = countRows(all.length, COMBOS.length, "weights");
    const [win, tie, total] = [0, 1, 2].map(() => new Float64Array(all.length));
    inChunks(rows, WIDE_ROWS_AT_A_TIME, (cut) => {
      const part = (array: Float64Array): Float64Array => cut(array, COMBOS.length);
      this.#river.use((river) => {
        river.against(part(all), part(win), part(tie), part(total));
      });
    });
    return { win, tie, total };
  }
}

/**
 * (boards, 1,326): each combo's exact equity against the opponent's weights, or a random hand. It is
 * NaN where the board blocks the combo. A flat array of boards needs `boardCards`.
 */
export function boardEquities(
  boards: Rows,
  options?: BoardsOptions & { opponent?: ArrayLike<number> | Range | undefined },
): Float64Array {
  const checks = { ...GAME, boardCards: check.whole(1, 5), opponent: comboWeights };
  const { boardCards, opponent, ...game } = check.options(options, checks);
  const rows = cardRows(boards, "boards", boardCards, "boardCards");
  const equities = new Float64Array(rows.count * COMBOS.length);
  inChunks(rows.count, WIDE_ROWS_AT_A_TIME, (cut) => {
    const [some, out] = [cut(rows.cards, rows.width), cut(equities, COMBOS.length)];
    call((glue) => {
      glue.board_equities(check.request(game), some, rows.width, opponent, out);
    });
  });
  return equities;
}

/** (1,326, bins): how many run-outs give each combo each river equity against a random hand. */
export function equityHistograms(
  board: Cards,
  options?: GameOptions & { bins?: number | undefined },
): Uint16Array {
  const indices = cardIndices(board, "board");
  const { bins = 50, ...game } = check.options(options, { ...GAME, bins: check.whole(1, 10_000) });
  return call((glue) => glue.equity_histograms(check.request(game), indices, bins));
}

/** A hand's strength against a random one, and its chances to pass it or be passed by the river. */
export function potential(hand: Cards, board: Cards, options?: GameOptions): Potential {
  const request = check.request({
    hand: cards(hand, "hand"),
    board: cards(board, "board"),
    ...check.options(options, GAME),
  });
  const [strength, positive, negative] = call((glue) => glue.potential(request));
  return { strength, positive, negative };
}

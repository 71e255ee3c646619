// Many hands or tables at once.

import * as check from "./check.js";
import { refuse } from "./errors.js";
import { gameNamed } from "./games.js";
import { call, newSeed } from "./module.js";
import { cardRows, ROWS_AT_A_TIME } from "./rows.js";
import { BOARDS, positive, seatsOf, Tables } from "./table-cards.js";
import type * as types from "./types/tables.js";

/** Hold'em hands are ranked so quickly that the cost of a call would show in a smaller chunk. */
const USUAL_ROWS_AT_A_TIME = 4 * ROWS_AT_A_TIME;

/** The library's jobs end at multiples of this, so the chunks do not change what a seed gives. */
const SAMPLED_ROWS_AT_A_TIME = 1024;

/**
 * The strength of each hand; in a hi-lo game, of its high. A flat array has `width` cards for each
 * hand, and an array of hands needs no width.
 */
export function evaluateMany(
  cards: types.Holes,
  width?: number,
  options?: types.EvaluateManyOptions,
): Uint16Array {
  const checks = { ...BOARDS, boards: check.anyList, players: positive, wild: check.text };
  const { boards, ...shape } = check.options(options, checks);
  const hands = cardRows(
    cards,
    "cards",
    width === undefined ? width : positive(width, "width"),
    "width",
    shape.wild !== undefined,
  );
  if (hands.width === 0) refuse("cards has no cards", "bad-count");
  const tables = new Tables(
    hands.cards,
    boards,
    { ...shape, players: seatsOf(cards, shape, "cards") ?? 1, hole: hands.width },
    "cards",
  );
  const isUsual = !boards && !shape.rules && gameNamed(shape.game) === gameNamed();
  const strengths = new Uint16Array(hands.count);
  tables.inChunks(
    (cut, request, holes, boards) => {
      const out = cut(strengths, tables.players);
      call((glue) => {
        if (shape.wild !== undefined)
          glue.rank_wild_tables(shape.wild, request, holes, boards, out);
        else if (!(isUsual && glue.rank_usual_rows(holes, hands.width, out)))
          glue.rank_tables(request, holes, boards, out);
      });
    },
    isUsual ? USUAL_ROWS_AT_A_TIME : ROWS_AT_A_TIME,
  );
  return strengths;
}

const VS_RANDOM = {
  ...BOARDS,
  hole: positive,
  opponents: (value: unknown, name: string): Uint8Array =>
    Uint8Array.from(check.listOf(check.small)(check.isList(value) ? value : [value], name)),
  trials: check.uint64,
  seed: check.uint64,
  progress: check.callback,
};

/** Each hand's sampled equity against random opponents. The rows may be on different streets. */
export function equityVsRandom(
  holes: types.Rows,
  boards?: types.Rows | null,
  options?: types.VsRandomOptions,
): Float64Array {
  const {
    opponents = Uint8Array.of(1),
    trials = 1000n,
    seed = BigInt(newSeed()),
    progress,
    ...shape
  } = check.options(options, VS_RANDOM);
  const tables = new Tables(holes, boards, { ...shape, players: 1 });
  if (opponents.length !== 1) tables.forEachPlayer(opponents, "opponents");
  const equities = new Float64Array(tables.count);
  let done = 0;
  tables.inChunks((cut, ...cards) => {
    const [against, out] = [
      opponents.length === 1 ? opponents : cut(opponents, 1),
      cut(equities, 1),
    ];
    call((glue) => {
      glue.equities_vs_random(...cards, against, trials, seed, done, out);
    });
    done += out.length;
    progress?.(done < tables.count ? done / tables.count : 1);
  }, SAMPLED_ROWS_AT_A_TIME);
  return equities;
}

/** What each two hole cards make and draw to, on a board each. */
export function classifyMany(
  holes: types.Rows,
  boards: types.Rows,
  options?: types.BoardsOptions,
): types.Classes {
  const shape = { ...check.options(options, BOARDS), players: 1, hole: 2 };
  const tables = new Tables(holes, check.anyList(boards, "boards"), shape);
  const [made, draws] = [new Uint8Array(tables.count), new Uint8Array(tables.count)];
  tables.inChunks((cut, ...cards) => {
    call((glue) => {
      glue.classify_rows(...cards, cut(made, 1), cut(draws, 1));
    });
  });
  return { made, draws };
}

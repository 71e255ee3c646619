// The cards of many tables, and their shape.

import * as check from "./check.js";
import { mistyped, refuse } from "./errors.js";
import { GAME, gameNamed } from "./games.js";
import { type CardRows, cardRows, countRows, type Cut, hasRows, inChunks } from "./rows.js";
import { NO_CARDS, playersIn, ROWS_AT_A_TIME, withLength } from "./rows.js";
import type { Game } from "./types/common.js";

export const positive = check.whole(1, 255);

/** The checks of the options that give a shape. */
export const BOARDS = { ...GAME, boardCards: check.small };
export const TABLES = { ...BOARDS, players: positive, hole: positive, boardCount: positive };

interface Shape {
  game?: string;
  rules?: string;
  players?: number;
  hole?: number | undefined;
  boardCards?: number;
  boardCount?: number;
  /** Where cards are wild, there may be jokers. */
  wild?: string;
}

/** Checks that there are so many boards. Unless it is given, a flat array's length tells their size. */
function boardRows(
  boards: unknown,
  count: number,
  { boardCards: size, wild }: Shape,
  game: Game,
): CardRows {
  if (size === undefined && !hasRows(boards)) {
    const { length } = check.anyList(boards, "boards");
    size = count === 0 ? game.boardSize : length / count;
    if (!Number.isInteger(size)) {
      refuse(`boards has ${length} entries, which do not make ${count} boards`, "bad-count");
    }
  }
  const rows = cardRows(boards, "boards", size, "boardCards", wild !== undefined);
  if (rows.count === count || (rows.count === 0 && size === 0)) return rows;
  return refuse(`there must be ${count} boards, not ${rows.count}`, "bad-count");
}

/** How many sit at each table, as the rows or the options say. */
export function seatsOf(holes: unknown, { players }: Shape, name: string): number | undefined {
  const found = playersIn(holes, name) ?? players;
  if (players === undefined || found === players) return found;
  return refuse(
    `each row of ${name} must have ${players} hands, not ${String(found)}`,
    "bad-count",
  );
}

/** The cards of many tables, once their shape is known. */
export class Tables {
  readonly count: number;
  readonly players: number;
  readonly boardCount: number;
  readonly hole: number;
  readonly boardCards: number;
  readonly #request: string;
  readonly holes: Uint8Array;
  readonly boards: Uint8Array;

  constructor(holes: unknown, boards: unknown, shape: Shape, name = "holes") {
    const players =
      seatsOf(holes, shape, name) ?? mistyped("players", "the number at each table", undefined);
    const { boardCount = 1 } = shape;
    const game = gameNamed(shape.game);
    const hole = shape.hole ?? (hasRows(holes) ? undefined : game.usualHole);
    const read = cardRows(holes, name, hole, "hole");
    // Where nobody has shown a card, the hands are of the usual size and all missing.
    const hands = read.width > 0 ? read : cardRows(holes, name, game.usualHole, "hole");
    this.count = countRows(hands.cards.length, hands.width * players, name);

    const rows = boardRows(boards ?? NO_CARDS, this.count * boardCount, shape, game);

    this.players = players;
    this.boardCount = boardCount;
    this.hole = hands.width;
    this.holes = hands.cards;
    this.boards = rows.cards;
    this.boardCards = rows.width;
    const boardCards = check.small(rows.width, "the number of cards on a board");
    const sizes = { players, hole: hands.width, boardCards, boardCount };
    this.#request = check.request({ game: shape.game, rules: shape.rules, ...sizes });
  }

  inChunks(
    work: (cut: Cut, request: string, holes: Uint8Array, boards: Uint8Array) => void,
    most = ROWS_AT_A_TIME,
  ): void {
    inChunks(this.count, most, (cut) => {
      const holes = cut(this.holes, this.players * this.hole);
      work(cut, this.#request, holes, cut(this.boards, this.boardCount * this.boardCards));
    });
  }

  /** Checks that an array has an entry for each player. */
  forEachPlayer<T extends ArrayLike<unknown>>(array: T, name: string): T {
    return withLength(array, this.count * this.players, name);
  }
}

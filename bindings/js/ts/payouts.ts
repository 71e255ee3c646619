// Many tables' winners and payouts, from their cards or from the caller's own strengths.

import { withoutUnshown } from "./cards.js";
import * as check from "./check.js";
import { asNumbers, chipsOf } from "./chips.js";
import { classOf, mistyped, refuse } from "./errors.js";
import { gameNamed } from "./games.js";
import { call } from "./module.js";
import { countRows, type Cut, inChunks, ROWS_AT_A_TIME, withLength } from "./rows.js";
import { flags, forEachTable, orLone, orRows, rowLength } from "./seats.js";
import { positive, Tables, TABLES } from "./table-cards.js";
import type * as types from "./types/tables.js";

type Counts = BigUint64Array;
type Chunk = [Counts, Uint8Array, Counts, Counts, Uint8Array, Uint8Array, Counts];

/** Whole numbers up to `most`, in an array of the kind that `make` makes. */
function wholes<T extends Uint8Array | Uint32Array>(
  make: new (length: number) => T,
  most: number,
): check.Check<T> {
  const whole = check.whole(0, most);
  return (value, name) => {
    const list = check.anyList(value, name);
    const numbers = new make(list.length);
    if (
      classOf(value).startsWith("Uint") &&
      (value as T).BYTES_PER_ELEMENT <= numbers.BYTES_PER_ELEMENT
    ) {
      numbers.set(value as T);
      return numbers;
    }
    for (let at = 0; at < list.length; at++) {
      const item = list[at];
      const fits = typeof item === "number" && item >>> 0 === item && item <= most;
      numbers[at] = fits ? item : whole(item, `${name}[${at}]`);
    }
    return numbers;
  };
}

const CHIPS = {
  folded: check.anyList,
  deadMoney: orLone(chipsOf),
  rake: orLone(chipsOf),
  button: orLone(wholes(Uint8Array, 255)),
};

/** The chips of so many tables, and the arrays for what becomes of them. */
class Chips {
  readonly #players: number;
  readonly #isBig: boolean;
  readonly #hasBets: boolean;
  readonly #arrays: Chunk;

  constructor(count: number, players: number, bets: unknown, given: check.Checked<typeof CHIPS>) {
    const { folded, deadMoney, rake, button } = given;
    const [seats, nothing] = [count * players, new BigUint64Array(1)];
    const stakes = bets === undefined ? undefined : orRows(chipsOf, players)(bets, "bets");
    const folds = folded && orRows(flags, players)(folded, "folded");
    this.#players = players;
    this.#hasBets = stakes !== undefined;
    this.#isBig = [stakes, deadMoney, rake].some((chips) => chips?.isBig);
    this.#arrays = [
      stakes ? withLength(stakes.chips, seats, "bets") : new BigUint64Array(),
      folds ? withLength(folds, seats, "folded") : new Uint8Array(),
      forEachTable(deadMoney?.chips ?? nothing, count, "deadMoney"),
      forEachTable(rake?.chips ?? nothing, count, "rake"),
      button ? forEachTable(button, count, "button") : new Uint8Array(),
      new Uint8Array(seats),
      new BigUint64Array(stakes ? seats : 0),
    ];
  }

  /** A chunk's part of each array, in the order that the module takes them. */
  cut(cut: Cut): Chunk {
    const [bets, folded, deadMoney, rake, button, winners, payouts] = this.#arrays;
    const each = this.#players;
    const own = <T extends Counts | Uint8Array>(all: T): T =>
      all.length === 1 ? all : (cut(all as Uint8Array, 1) as T);
    return [
      cut(bets, each),
      cut(folded, each),
      own(deadMoney),
      own(rake),
      own(button),
      cut(winners, each),
      cut(payouts, each),
    ];
  }

  results(): { winners: Uint8Array; payouts: Float64Array | BigUint64Array | null } {
    const [, , , , , winners, payouts] = this.#arrays;
    if (!this.#hasBets) return { winners, payouts: null };
    return { winners, payouts: this.#isBig ? payouts : asNumbers(payouts) };
  }
}

const SHOWDOWNS = { ...TABLES, bets: check.anyList, ...CHIPS };

/** Ranks and pays many tables. */
export function showdownMany(
  holes: types.Holes,
  boards: types.Rows | null,
  options?: types.ShowdownManyOptions,
): types.Outcomes;
/** If an amount is a bigint, so are the payouts. */
export function showdownMany(
  holes: types.Holes,
  boards: types.Rows | null,
  options: types.ShowdownManyOptions<bigint | number>,
): types.Outcomes<BigUint64Array>;
export function showdownMany(
  holes: unknown,
  boards: unknown,
  options?: unknown,
): types.Outcomes<unknown> {
  const given = check.options(options, SHOWDOWNS);
  const tables = new Tables(withoutUnshown(holes), boards, given);
  const chips = new Chips(tables.count, tables.players, given.bets, given);

  const hands = tables.players * tables.boardCount;
  const { isSplit } = gameNamed(given.game);
  const strengths = new Uint16Array(tables.count * hands);
  const lows = new Uint16Array(isSplit ? strengths.length : 0);
  tables.inChunks((cut, ...cards) => {
    call((glue) => {
      glue.settle_cards(...cards, cut(strengths, hands), cut(lows, hands), ...chips.cut(cut));
    });
  });
  return { strengths, lowStrengths: isSplit ? lows : null, ...chips.results() };
}

const SETTLEMENTS = {
  players: positive,
  boardCount: positive,
  lowStrengths: check.anyList,
  ...CHIPS,
};

/** How many boards each table has, if strengths are shaped (tables, boards, players). */
function boardsIn(strengths: unknown): number | undefined {
  const first: unknown = Array.isArray(strengths) ? strengths[0] : null;
  return Array.isArray(first) && check.isList(first[0]) ? first.length : undefined;
}

/** Turns such strengths into a row for each board. */
function eachBoard(strengths: unknown, name: string, boards: number): unknown {
  if (boardsIn(strengths) === undefined) return strengths;
  if (rowLength(strengths, name) === boards) return (strengths as unknown[]).flat();
  return refuse(`each table of ${name} must have ${boards} boards`, "bad-count");
}

/** Pays the pots of any game from your own strengths: the greater wins, and 0 is no hand. */
export function settle(
  strengths: types.Strengths,
  bets: types.PerPlayer<number>,
  options?: types.SettleOptions,
): types.Settlements;
/** If an amount is a bigint, so are the payouts. */
export function settle(
  strengths: types.Strengths,
  bets: types.PerPlayer<bigint | number>,
  options?: types.SettleOptions<bigint | number>,
): types.Settlements<BigUint64Array>;
export function settle(
  strengths: unknown,
  bets: unknown,
  options?: unknown,
): types.Settlements<unknown> {
  const given = check.options(options, SETTLEMENTS);
  const { lowStrengths } = given;
  const boardCount = given.boardCount ?? boardsIn(strengths) ?? 1;
  const players =
    given.players ??
    rowLength(eachBoard(strengths, "strengths", boardCount), "strengths") ??
    mistyped("players", "the number at each table", undefined);
  const read = (value: unknown, name: string): Uint32Array =>
    orRows(wholes(Uint32Array, 2 ** 32 - 1), players)(eachBoard(value, name, boardCount), name);
  const highs = read(strengths, "strengths");
  const lows = lowStrengths
    ? withLength(read(lowStrengths, "lowStrengths"), highs.length, "lowStrengths")
    : new Uint32Array();
  const hands = players * boardCount;
  const count = countRows(highs.length, hands, "strengths");
  const chips = new Chips(count, players, check.anyList(bets, "bets"), given);
  inChunks(count, ROWS_AT_A_TIME, (cut) => {
    call((glue) => {
      const halves = [cut(highs, hands), cut(lows, hands)] as const;
      glue.settle_strengths(players, boardCount, ...halves, ...chips.cut(cut));
    });
  });
  return chips.results();
}

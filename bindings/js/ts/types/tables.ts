// Many hands or tables at once. Results are flat: a row after a row.

import type { Cards, GameOptions, KnownCardsOptions, WildOptions } from "./common.js";

/** One flat array of indices, with 255 for a missing card; or an array of hands, with null for none. */
export type Rows = ArrayLike<number> | readonly (Cards | null)[];

/** The same, or a row of hands for each table. */
export type Holes = Rows | readonly (readonly (Cards | null)[])[];

export interface BoardsOptions extends GameOptions {
  /** How many cards each board has in a flat array. By default the length of the array tells. */
  boardCards?: number | undefined;
}

export interface EvaluateManyOptions extends BoardsOptions, WildOptions {
  /** A board for each row. */
  boards?: Rows | null | undefined;
  /** With `boards`: how many hands share each. By default 1. */
  players?: number | undefined;
}

export interface TableOptions extends BoardsOptions {
  /** How many sit at each table. A row of hands for each table needs none. */
  players?: number | undefined;
  /** How many cards a hand has in a flat array: by default the game's usual number. */
  hole?: number | undefined;
}

/** (tables, players): one flat array, or a row for each table. */
export type PerPlayer<T> = ArrayLike<T> | readonly ArrayLike<T>[];

/** The same, or with several boards (tables, boards, players). */
export type Strengths = PerPlayer<number> | readonly (readonly ArrayLike<number>[])[];

export interface ChipsOptions<Chips = number> {
  /** True or 1 for each player who has folded. */
  folded?: PerPlayer<boolean | number> | undefined;
  /** What is in the main pot but is nobody's bet: one amount, or one for each table. */
  deadMoney?: Chips | ArrayLike<Chips> | undefined;
  /** What the house takes: one amount, or one for each table. */
  rake?: Chips | ArrayLike<Chips> | undefined;
}

export interface PayingOptions<Chips = number> extends ChipsOptions<Chips> {
  /** How many boards each table has. By default 1. */
  boardCount?: number | undefined;
  /** The player who has the button, by default the last: one, or one for each table. */
  button?: number | ArrayLike<number> | undefined;
}

export interface ShowdownManyOptions<Chips = number> extends TableOptions, PayingOptions<Chips> {
  /** The whole chips that each player has put in. */
  bets?: PerPlayer<Chips> | undefined;
}

export interface SettleOptions<Chips = number> extends PayingOptions<Chips> {
  /** How many sit at each table. Strengths that come in rows need none. */
  players?: number | undefined;
  /** The best low takes half. Here too the greater wins, and 0 is no low. */
  lowStrengths?: Strengths | undefined;
}

export interface AllInOptions extends TableOptions {
  /** Cards that are out of play: text for all the rows, or an array with each row's. */
  dead?: string | readonly (Cards | null)[] | undefined;
}

/** Amounts are whole chips, or money such as `2.5`. */
export interface ExpectedPayoutsOptions extends AllInOptions, ChipsOptions {
  /** The smallest amount that can be raked. Give `0.01` for money, since `2.00` is a whole number. */
  chip?: number | undefined;
}

export interface VsRandomOptions extends Omit<TableOptions, "players"> {
  /** From 1 to 9: one number, or one for each row. By default 1. */
  opponents?: number | ArrayLike<number> | undefined;
  /** The random deals for each row. By default 1,000. */
  trials?: number | bigint | undefined;
  /** By default a random one. */
  seed?: number | bigint | undefined;
  /** Told the part that is done, after every 1,024 rows. Throw from it to stop. */
  progress?: ((done: number) => void) | undefined;
}

/** The layout of tables that a dealer is to complete. */
export type CompleteOptions = Pick<
  ShowdownManyOptions,
  "players" | "hole" | "boardCards" | "boardCount"
>;

/** The showdowns of many tables. */
export interface Outcomes<Payouts = Float64Array> {
  /** (tables, boards, players); 0 for a player who has folded. */
  strengths: Uint16Array;
  /** In a hi-lo game, the same for the lows; 0 for no low. */
  lowStrengths: Uint16Array | null;
  /** (tables, players): 1 for those who get part of the main pot. */
  winners: Uint8Array;
  /** With bets, (tables, players): the chips received, returned ones included. */
  payouts: Payouts | null;
}

/** Who won many tables and what they get: (tables, players). */
export interface Settlements<Payouts = Float64Array> {
  /** 1 for those who get part of the main pot. */
  winners: Uint8Array;
  /** The chips received, returned ones included. */
  payouts: Payouts;
}

export interface DealerOptions extends KnownCardsOptions {
  /** One of the seed's unrelated streams: give each worker its own. */
  stream?: number | bigint | undefined;
  /** How many cards a hand has: by default the game's usual number. */
  hole?: number | undefined;
  /** The first cards of the first players, at every table. */
  known?: readonly (Cards | null)[] | undefined;
  /** In place of `board`: the start of each of several boards. */
  boards?: readonly Cards[] | undefined;
}

/** Dealt tables. */
export interface Deal {
  /** (tables, players, hole cards). */
  holes: Uint8Array;
  /** (tables, boards, board cards). */
  boards: Uint8Array;
  /** The options that describe them to `showdownMany`. */
  layout: TableOptions & { players: number; hole: number; boardCards: number; boardCount: number };
}

/** The class of each of many hands. */
export interface Classes {
  /** Indices into `MADE_HANDS`. */
  made: Uint8Array;
  /** Bit masks over `DRAWS`. */
  draws: Uint8Array;
}

/** For each combo, the opponent's weight that it beats, ties and can meet. */
export interface Matchups {
  win: Float64Array;
  tie: Float64Array;
  total: Float64Array;
}

/** How a hand stands against a random one, and how that may change. */
export interface Potential {
  strength: number;
  positive: number;
  negative: number;
}

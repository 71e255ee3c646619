// A showdown's options, and Project Euler's file.

import type { Cards, HandOptions } from "./common.js";

export interface BettingOptions<Amount = number | string> {
  /** What each player has put in: whole chips, or money such as `2.5` or `"2.00"`. */
  bets?: ArrayLike<Amount> | undefined;
  /** What is in the main pot but is nobody's bet. */
  deadMoney?: Amount | undefined;
  /** The players who have folded, counted from 0. */
  folded?: ArrayLike<number> | undefined;
  /** What the house takes: one amount, or one for each pot with the main pot first. */
  rake?: Amount | ArrayLike<Amount> | undefined;
  /** The smallest amount that can be paid. Give `0.01` for money, since `2.00` is a whole number. */
  chip?: Amount | undefined;
}

export interface ShowdownOptions<Amount = number | string>
  extends HandOptions, BettingOptions<Amount> {
  /** In place of `board`: those of a hand that is run more than once. */
  boards?: readonly Cards[] | undefined;
  /** The player who has the button, by default the last. Odd chips start with the next. */
  button?: number | undefined;
  /** Lets two players hold the same card. */
  multiDeck?: boolean | undefined;
}

/** How the deals of a Project Euler file came out. */
export interface EulerTally {
  player1: number;
  player2: number;
  ties: number;
  deals: number;
  /** The first thousand of the lines that were skipped as titles, counted from 1. */
  titleLines: number[];
}

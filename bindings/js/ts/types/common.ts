// What many calls take.

import type { DRAWS, GAME_NAMES, MADE_HANDS, RULES } from "../../generated/names.js";

/** Text such as `"As Kd"`, or a list of names or indices (0 is `2c`, and 51 is `As`). */
export type Cards = string | readonly (string | number)[] | Uint8Array;

/** A game's name. */
export type GameName = (typeof GAME_NAMES)[number];
/** A house rule's name. */
export type Rules = (typeof RULES)[number];
/** What two hole cards make on a board. */
export type MadeHand = (typeof MADE_HANDS)[number];
/** What they may yet make. */
export type Draw = (typeof DRAWS)[number];

/** By default the game is hold'em, under the standard rules. */
export interface GameOptions {
  game?: GameName | undefined;
  rules?: Rules | undefined;
}

export interface BoardOptions extends GameOptions {
  board?: Cards | null | undefined;
}

export interface WildOptions {
  /** The wild cards, with commas: ranks ("2"), cards ("Jh,Js"), and "joker" or "bug". */
  wild?: string | undefined;
}

export interface HandOptions extends BoardOptions, WildOptions {}

export interface KnownCardsOptions extends BoardOptions {
  /** Cards that are out of play. */
  dead?: Cards | null | undefined;
}

/** How a game is dealt. */
export interface Game {
  readonly name: GameName;
  /** As a menu shows it. */
  readonly title: string;
  /** The fewest and the most cards that a player is dealt. */
  readonly holeSizes: readonly [number, number];
  /** How many are dealt unless the caller says otherwise. */
  readonly usualHole: number;
  /** The most cards that one hand may have, with a board or without. */
  readonly mostCards: number;
  /** 5, or 0 in a game with no board. */
  readonly boardSize: number;
  /** The cards of a board on each street. */
  readonly boardSizes: readonly number[];
  /** Whether, when the deck runs short, the last card is dealt once for all to share. */
  readonly hasCommonCard: boolean;
  /** Whether `equity` takes a short hand as one with cards to come, so that it needs no `?`. */
  readonly fillsShortHands: boolean;
  /** Whether hands have made classes and draws. */
  readonly hasClasses: boolean;
  /** The index of the deck's lowest card: 16 in short deck, and otherwise 0. */
  readonly lowestCard: number;
  /** Whether the pot is split between high and low. */
  readonly isSplit: boolean;
  /** The rules that it can be played under. */
  readonly rules: readonly Rules[];
  /** The kind of range that a player may hold. */
  readonly ranges: "holdem" | "omaha" | null;
}

/** A file of the package: its address, the response from there, or its bytes. */
export type Source = string | URL | Response | BufferSource;

export interface InitOptions {
  /** primehand.wasm, if it is not beside the script. */
  source?: Source | WebAssembly.Module | undefined;
  /** Load Omaha's tables too: omaha.bin, or `true` if that is beside the script. */
  omaha?: Source | boolean | undefined;
}

// A spot as it lies on the table: its texts, read.

import type { Game } from "primehand";
import type { Spot } from "../state/spot";
import { deckOf, gameOf } from "./games";
import { handSize, type Holding, readCards, readHolding } from "./reading";

export interface Layout {
  game: Game;
  holdings: Holding[];
  /** Null if the text cannot be read. */
  board: string[] | null;
  dead: string[] | null;
  /** How many cards a hand has. */
  hole: number;
}

export function layOut(spot: Pick<Spot, "game" | "hole" | "players" | "board" | "dead">): Layout {
  const game = gameOf(spot);
  const holdings = spot.players.map((text) => readHolding(text, game));
  const [fewest] = game.holeSizes;
  const sizes = holdings.map(({ hand }) => (hand ? handSize(hand) : 0));
  const hole = spot.hole ?? sizes.find((size) => size >= fewest) ?? game.usualHole;
  return { game, holdings, board: readCards(spot.board), dead: readCards(spot.dead), hole };
}

/** The dead cards, and those that the other players are known to hold. */
export function deadTo({ holdings, dead }: Layout, player: number): string[] {
  const held = holdings.flatMap(({ hand }, other) => (other === player ? [] : (hand?.cards ?? [])));
  return [...held, ...(dead ?? [])];
}

/** The cards that a player cannot hold. */
export function blockersOf(layout: Layout, player: number): string[] {
  return [...deadTo(layout, player), ...(layout.board ?? [])];
}

export function cardsInUse({ holdings, board, dead }: Layout): string[] {
  return [...holdings.flatMap(({ hand }) => hand?.cards ?? []), ...(board ?? []), ...(dead ?? [])];
}

/** Whether a player may hold more than one combo, in a game with a grid. */
export function hasGridRange({ game, holdings }: Layout, player: number): boolean {
  return game.ranges === "holdem" && holdings[player]?.hand?.unknown !== 0;
}

export function hasNextCard({ game, board }: Layout): boolean {
  return board !== null && board.length > 0 && board.length < game.boardSize;
}

/** Whether every card has been dealt, and is known. */
export function isShowdown({ game, holdings, board, hole }: Layout): boolean {
  if (board === null || board.length < game.boardSize) return false;
  const common = board.length - game.boardSize;
  return holdings.every(({ hand }) => hand?.unknown === 0 && hand.cards.length + common >= hole);
}

/** Whether there is a board, or stud's common card, or text for one that is left from another game. */
export function hasBoardField({ game, holdings, board, hole }: Layout): boolean {
  const runsShort = game.hasCommonCard && holdings.length * hole > deckOf(game).length;
  return game.boardSize > 0 || runsShort || board?.length !== 0;
}

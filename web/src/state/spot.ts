/** The page's whole state. Hands, ranges and cards are kept as they were typed, typos and all. */
export interface Spot {
  game: string;
  /** A house rule's name, or "" for the standard rules. */
  rules: string;
  /** The size of an Omaha hand, or null to go by the hands that are known. */
  hole: number | null;
  players: string[];
  board: string;
  dead: string;
  /** The player who is edited and analysed, from 0. */
  selected: number;
  editor: Editor;
  /** The made hands and draws that are shown on the grid. */
  classes: string[];
}

/** What the editor changes: the selected player's range or cards, the board, or the dead cards. */
export const EDITORS = ["range", "cards", "board", "dead"] as const;
export type Editor = (typeof EDITORS)[number];

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 10;
export const ANY_HAND = "random";

export const BLANK: Spot = {
  game: "holdem",
  rules: "",
  hole: null,
  players: ["", ANY_HAND],
  board: "",
  dead: "",
  selected: 0,
  editor: "range",
  classes: [],
};

/** An empty table of the same game. */
export function cleared({ game, rules, hole }: Spot): Spot {
  return { ...BLANK, game, rules, hole };
}

export function withPlayer(spot: Spot, player: number, text: string): Spot {
  return { ...spot, players: spot.players.with(player, text) };
}

export const selectedText = (spot: Spot): string => spot.players[spot.selected] ?? "";

export function withSelectedText(spot: Spot, text: string): Spot {
  return withPlayer(spot, spot.selected, text);
}

export function withNewPlayer(spot: Spot): Spot {
  const players = [...spot.players, ANY_HAND];
  return { ...spot, players, selected: players.length - 1, editor: "range", classes: [] };
}

export function withoutPlayer(spot: Spot, player: number): Spot {
  const selected = player <= spot.selected ? Math.max(0, spot.selected - 1) : spot.selected;
  const classes = player === spot.selected ? [] : spot.classes;
  return { ...spot, players: spot.players.toSpliced(player, 1), selected, classes };
}

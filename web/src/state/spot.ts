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
  /** Whether it is still a worked example, whose board goes when the user gives a hand. */
  isExample: boolean;
}

/** A player, counted from 0, or one of the other texts. */
export type Field = number | "board" | "dead";

/** What the editor changes: the selected player's range or cards, the board, or the dead cards. */
export const EDITORS = ["range", "cards", "board", "dead"] as const;
export type Editor = (typeof EDITORS)[number];

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 10;
/** What a new player holds. Typing or painting replaces it. */
export const ANY_HAND = "random";
/** The same hands, as a range that was asked for: a stroke on it erases. */
export const ALL_HANDS = "100%";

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
  isExample: false,
};

/** An empty table of the same game. */
export function cleared({ game, rules, hole }: Spot): Spot {
  return { ...BLANK, game, rules, hole };
}

export function textOf(spot: Pick<Spot, "players" | "board" | "dead">, field: Field): string {
  return typeof field === "number" ? (spot.players[field] ?? "") : spot[field];
}

export const selectedText = (spot: Spot): string => textOf(spot, spot.selected);

/** With a text that the user typed or picked. A hand or a board of their own ends an example. */
export function withText(spot: Spot, field: Field, text: string): Spot {
  if (field === "dead") return { ...spot, dead: text };
  if (field === "board") return { ...spot, board: text, isExample: false };
  const own = spot.isExample ? { ...spot, board: "", classes: [], isExample: false } : spot;
  return { ...own, players: spot.players.with(field, text) };
}

/** With the selected player's range adjusted, as by painting. An example keeps its board. */
export function withRange(spot: Spot, text: string): Spot {
  return { ...spot, players: spot.players.with(spot.selected, text) };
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

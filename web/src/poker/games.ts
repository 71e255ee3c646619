import { CARDS, type Game, GAMES, type KnownCardsOptions } from "primehand";
import type { Rules } from "primehand";
import type { Spot } from "../state/spot";

export type Setting = Pick<Spot, "game" | "rules" | "hole">;

const findGame = (name: string): Game | undefined => GAMES.find((game) => game.name === name);

export function gameTitle(name: string): string {
  return findGame(name)?.title ?? name;
}

/** Why a link's game cannot be played, if it cannot. */
export function gameFault({ game: name, rules, hole }: Setting): string | null {
  const game = findGame(name);
  if (!game) return "it names an unknown game";
  if (rules && !game.rules.includes(rules as Rules)) return "its game has no such rule";
  if (hole !== null && !holeSizes(game).includes(hole)) return "its game has no hands of that size";
  return null;
}

export function gameOf(setting: Pick<Setting, "game">): Game {
  const game = findGame(setting.game);
  if (!game) throw new Error(`there is no game named ${setting.game}`);
  return game;
}

/** Another game, with the house rule and the size of a hand wherever they apply to it. */
export function settingIn(name: string, before: Setting): Setting {
  const game = gameOf({ game: name });
  const keepsRules = game.rules.includes(before.rules as Rules);
  const keepsHole = String(game.holeSizes) === String(gameOf(before).holeSizes);
  return {
    game: name,
    rules: keepsRules ? before.rules : "",
    hole: keepsHole ? before.hole : null,
  };
}

export function gameOptions(setting: Setting): Pick<KnownCardsOptions, "game" | "rules"> {
  const game = gameOf(setting);
  return { game: game.name, rules: game.rules.find((name) => name === setting.rules) };
}

export function deckOf(game: Game): readonly string[] {
  return CARDS.slice(game.lowestCard);
}

export function holeSizes({ holeSizes: [fewest, most] }: Game): number[] {
  return Array.from({ length: most - fewest + 1 }, (_, more) => fewest + more);
}

/** Whether a text means the same hands in two games. `AA` does not in Omaha and hold'em. */
export function readsRangesAlike(name: string, otherName: string): boolean {
  const [one, other] = [findGame(name), findGame(otherName)];
  return one?.ranges === other?.ranges && one?.lowestCard === other?.lowestCard;
}

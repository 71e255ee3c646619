// Games, by name.

import { GAMES as FACTS } from "../generated/names.js";
import { text } from "./check.js";
import { call, needOmaha } from "./module.js";
import type { Game } from "./types/common.js";

/** Every game. The first is hold'em. */
export const GAMES: readonly Game[] = FACTS;

export function gameNamed(name: string = GAMES[0].name): Game {
  const find = (spelt: string): Game | undefined => GAMES.find((game) => game.name === spelt);
  return find(name) ?? gameNamed(call((glue) => glue.game_name(name)));
}

/** A game in which hands will be ranked, so that its tables must be there. */
function rankedGame(value: unknown, name: string): string {
  const game = gameNamed(text(value, name));
  if (game.ranges === "omaha") needOmaha();
  return game.name;
}

/** The checks of the options that choose a game, for any call that ranks hands. */
export const GAME = { game: rankedGame, rules: text };

/** The same for a call that only deals or counts cards. */
export const UNRANKED_GAME = { game: text, rules: text };

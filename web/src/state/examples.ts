import { settingIn } from "../poker/games";
import { ANY_HAND, BLANK, type Spot } from "./spot";

/** What the page opens on. */
export const OPENING: Spot = {
  ...BLANK,
  players: [
    "22+, A2s+, K9s+, Q9s+, J9s+, T8s+, 97s+, 87s, 76s, 65s, ATo+, KJo+, QJo, KTo:0.5, A9o:0.5",
    "JJ-22, AQs-A2s, KQs-K7s, Q8s+, J8s+, T8s+, 98s, 87s, 76s, AQo-A9o, KTo+, QTo+, JTo",
  ],
  board: "Kh 9h 4c",
  isExample: true,
};

const OMAHA = { players: ["As Ah Ks Qh", "JT98-8765"], board: "Ts 9s 4d", selected: 1 };
const EXAMPLES: Record<string, Partial<Spot>> = {
  holdem: OPENING,
  omaha: OMAHA,
  "omaha-hilo": { ...OMAHA, players: ["As 2s 3h Kh", "AA"], board: "8s 7s Kd" },
  "short-deck": { players: ["TT+, ATs+, KQs, JTs, AQo+", "40%"], board: "Kh 9h 6c" },
  stud: { players: ["As Ah 7d", "Kc Qc Jc"] },
  "stud-hilo": { players: ["As 2s 5d", "Kc Kd 9h"] },
  razz: { players: ["As 2d 7h", "3c 4d 6s"] },
  "deuce-to-seven": { players: ["7s 5d 3h 2c ?", "Jc 8d 6s 4h 2d"] },
  badugi: { players: ["As 2d 4h ?", "Qc 9d 6s 3h"] },
  "three-card": { players: ["Qs Js ?", "9h 9d 4c"] },
  "best-five": { players: ["As Ks 7h", "Qd Qc Jd"], board: "Kd 9s 4s" },
};

/** A worked example of a game. */
export function example(game: string): Spot {
  return { ...BLANK, players: [ANY_HAND, ANY_HAND], ...EXAMPLES[game], game, isExample: true };
}

/** Whether a player's text is one that the page put there. */
export function isDefault({ game, players }: Spot, player: number): boolean {
  return [ANY_HAND, example(game).players[player]].includes(players[player]);
}

/** An untouched example gives way to the new game's. Anything that was typed stays. */
export function withGame(spot: Spot, game: string): Spot {
  const typed = ({ players, board, dead }: Spot): string => JSON.stringify([players, board, dead]);
  const isUntouched = typed(spot) === typed(example(spot.game));
  return { ...(isUntouched ? example(game) : spot), ...settingIn(game, spot), classes: [] };
}

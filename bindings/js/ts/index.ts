// All that is public.

export { CARDS, COMBOS, DRAWS, MADE_HANDS, RULES, STARTING_HANDS } from "../generated/names.js";
export { equityMany, expectedPayouts } from "./all-ins.js";
export { parseCards } from "./cards.js";
export { Dealer } from "./dealer.js";
export { equity, equityAsync, estimate } from "./equity.js";
export { type ErrorKind, PrimehandError } from "./errors.js";
export { scoreEuler } from "./euler.js";
export { GAMES } from "./games.js";
export { bestFive, describe, evaluate, outs, strength } from "./hands.js";
export { Indexer } from "./indexer.js";
export { init } from "./init.js";
export { OmahaRange } from "./omaha-range.js";
export { settle, showdownMany } from "./payouts.js";
export { Range } from "./range.js";
export { Rank } from "./rank.js";
export { boardEquities, equityHistograms, potential, River } from "./river.js";
export { showdown } from "./showdown.js";
export { classifyMany, equityVsRandom, evaluateMany } from "./tables.js";
export type * from "./types/common.js";
export type * from "./types/equity.js";
export type * from "./types/hands.js";
export type * from "./types/ranges.js";
export type * from "./types/results.js";
export type * from "./types/tables.js";

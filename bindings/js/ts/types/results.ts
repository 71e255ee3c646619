// Written from the structs in src/request by
//     PRIMEHAND_WRITE=1 cargo test --profile dev --lib typescript -- --ignored

import type { Rank } from "../rank.js";
import type { Draw, MadeHand } from "./common.js";

/**
 * What some cards make.
 */
export type Hand = {
/**
 * The kind of hand.
 */
category: string,
/**
 * The cards that play, the most significant first.
 */
best: Array<string>,
/**
 * The hand in words.
 */
description: string,
/**
 * An incomplete hand has none.
 */
rank: Rank | null,
/**
 * In a split game, the low, if one qualifies.
 */
low: Hand | null,
/**
 * For two hold'em cards with no board.
 */
startingHand?: StartingHand,
/**
 * For two hole cards on a board, in hold'em and short deck: the class, such as "top pair".
 */
made?: MadeHand,
/**
 * For those same hands: their draws.
 */
draws?: Draw[],
/**
 * Where cards are wild: how many of those that play are.
 */
wilds?: number,
/**
 * Where cards are wild: what each card of `best` plays as.
 */
playsAs?: Array<string>, };

/**
 * Where two hold'em cards stand before the flop.
 */
export type StartingHand = {
/**
 * Such as "AKs".
 */
name: string,
/**
 * Among the 169, from 1 for the best.
 */
place: number, };

/**
 * Who won what, and why.
 */
export type Outcome<Chips = number> = {
/**
 * The players who get part of the main pot.
 */
winners: Array<number>,
/**
 * Why they do.
 */
reason: string,
/**
 * Each player's result.
 */
players: Array<Seat<Chips>>,
/**
 * With bets: the main pot, then the side pots.
 */
pots: Array<Pot<Chips>>,
/**
 * With several boards, what is won on each. The winners and all the amounts above are then
 * over all of them, and the rest describes the first.
 */
boards: Array<Outcome<Chips>>,
/**
 * What the user should be told.
 */
notes: Array<string>, };

/**
 * One player's result.
 */
export type Seat<Chips = number> = {
/**
 * What the cards make, unless they were not shown.
 */
hand: Hand | null,
/**
 * The player's own cards.
 */
cards: Array<string>,
/**
 * Whether the player folded.
 */
folded: boolean,
/**
 * The fraction of all the chips put in, before odd ones are rounded.
 */
share: number,
/**
 * What the player receives, with what is returned; 0 with no bets.
 */
payout: Chips,
/**
 * The part of the player's own bet that nobody matched.
 */
returned: Chips, };

/**
 * The main pot, or a side pot.
 */
export type Pot<Chips = number> = {
/**
 * Its size, before the rake.
 */
chips: Chips,
/**
 * The players who could win it.
 */
players: Array<number>,
/**
 * Those with the best hand; in a split game, the best high.
 */
winners: Array<number>,
/**
 * Those with the best low, if there is one.
 */
lowWinners: Array<number>,
/**
 * What the house takes from it.
 */
rake: Chips,
/**
 * What it pays to each player at the table, in seat order.
 */
payouts: Array<Chips>, };

/**
 * Every player's outs.
 */
export type Outs = {
/**
 * The cards that may come next.
 */
unseen: Array<string>,
/**
 * Those who would get part of the pot as things stand. None for a lone hand.
 */
leaders: Array<number>,
/**
 * In the order given.
 */
players: Array<PlayerOuts>,
/**
 * What the user should be told.
 */
notes: Array<string>, };

/**
 * The next cards that are good for one player, each with the category that it makes or, for a lone
 * hand, the class.
 */
export type PlayerOuts = {
/**
 * What they make now.
 */
now: Hand,
/**
 * After these the player leads alone.
 */
outs: { [key in string]: string },
/**
 * After these the player shares the lead.
 */
ties: { [key in string]: string }, };

/**
 * Every player's equity, and how it was found.
 */
export type EquityReport = {
/**
 * "exact" or "monte-carlo".
 */
method: "exact" | "monte-carlo",
/**
 * How many deals were counted. In an exact answer each counts by its weight.
 */
deals: number,
/**
 * How many random deals were played, if any.
 */
trials: number | null,
/**
 * What repeats those deals.
 */
seed: number | bigint | null,
/**
 * Whether the work was stopped short of its goal.
 */
interrupted: boolean,
/**
 * In the order given.
 */
players: Array<PlayerEquity>,
/**
 * What the user should be told about how the ranges were read.
 */
notes: Array<string>,
/**
 * If asked for: each card that can come next (in a sample, each that came), from the highest.
 */
nextCards: Array<NextCard>, };

/**
 * One player's results, as fractions of 1 but for the payout. A folded player's fractions are 0.
 */
export type PlayerEquity = {
/**
 * The expected share of the pot.
 */
equity: number,
/**
 * How often the player takes the whole pot.
 */
win: number,
/**
 * How often the player takes a part of it.
 */
tie: number,
/**
 * The standard error of a sampled `equity`.
 */
stdError: number | null,
/**
 * If asked for: how often the player ends with each category.
 */
categories: { [key in string]: number },
/**
 * If asked for: each combo that was dealt.
 */
combos: { [key in string]: ComboEquity },
/**
 * With the combos, on a board: each class that some of them have made.
 */
made: Partial<Record<MadeHand, ClassEquity>>,
/**
 * Likewise, each draw.
 */
draws: Partial<Record<Draw, ClassEquity>>,
/**
 * In hi-lo: the part of `equity` that is won with the high hand, which takes the whole pot
 * when nobody has a low.
 */
high: number | null,
/**
 * In hi-lo: the rest of `equity`, won with the low.
 */
low: number | null,
/**
 * With the categories, in a game with lows: how often the player ends with a "seven low" and
 * so on, from the best.
 */
lows: { [key in string]: number },
/**
 * With bets: the mean of what the player receives, an uncalled bet included.
 */
expectedPayout: number | null,
/**
 * The standard error of a sampled expected payout.
 */
payoutStdError: number | null, };

/**
 * How one combo of a range fares.
 */
export type ComboEquity = {
/**
 * How often the player holds them, given the other players' ranges.
 */
frequency: number,
/**
 * The expected share of the pot when holding them.
 */
equity: number, };

/**
 * How the combos of one class or draw fare.
 */
export type ClassEquity = {
/**
 * How often the player holds one of them, given the other players' ranges.
 */
frequency: number,
/**
 * The expected share of the pot when holding one.
 */
equity: number, };

/**
 * How the players stand after one next card. The equities, weighted by their cards' chances,
 * average to the equities now.
 */
export type NextCard = {
/**
 * The card.
 */
card: string,
/**
 * How often it comes, given what the players may hold.
 */
chance: number,
/**
 * Each player's equity once it has come.
 */
equities: Array<number>, };

/**
 * How a question will be answered, and about how long that takes.
 */
export type Estimate = {
/**
 * Whether every deal will be counted, or a sample.
 */
exact: boolean,
/**
 * The time on one thread of a recent desktop CPU.
 */
seconds: number, };

/**
 * What the board, the dead cards and the filter leave of a range.
 */
export type RangeReport = {
/**
 * It serializes as its shortest form.
 */
range: string,
/**
 * How many combos it has.
 */
combos: number,
/**
 * The sum of their weights.
 */
weight: number,
/**
 * That weight, as a fraction of all the combos that the unseen cards make.
 */
fraction: number,
/**
 * With a filter: that weight, as a fraction of what it would be without.
 */
kept: number | null,
/**
 * On a board: every made class, in order.
 */
made: Partial<Record<MadeHand, RangeCount>>,
/**
 * Likewise, every draw.
 */
draws: Partial<Record<Draw, RangeCount>>,
/**
 * Each combo.
 */
hands: Array<WeightedHand>,
/**
 * The weight of each of the 1,326 combos, by its index.
 */
weights: Float64Array,
/**
 * What the user should be told about how it was read.
 */
notes: Array<string>, };

/**
 * What the board and the dead cards leave of an Omaha range.
 */
export type OmahaRangeReport = {
/**
 * How many cards a hand has.
 */
hole: number,
/**
 * How many hands there are.
 */
combos: number,
/**
 * The sum of their weights.
 */
weight: number,
/**
 * That weight, as a fraction of all the hands that the unseen cards make.
 */
fraction: number,
/**
 * The hands by their suits.
 */
suits: { [key in string]: RangeCount },
/**
 * The hands by their pairs.
 */
pairs: { [key in string]: RangeCount },
/**
 * What the user should be told about how it was read.
 */
notes: Array<string>, };

/**
 * One combo of a range.
 */
export type WeightedHand = {
/**
 * Such as "AsKs".
 */
cards: string,
/**
 * Above 0, and up to 1.
 */
weight: number,
/**
 * On a board, in a game that has classes: the combo's.
 */
made?: MadeHand,
/**
 * Likewise, its draws.
 */
draws?: Draw[], };

/**
 * How much of a range is of one kind.
 */
export type RangeCount = {
/**
 * The combos, whatever their weights.
 */
combos: number,
/**
 * The sum of their weights.
 */
weight: number,
/**
 * That weight, as a fraction of the range's.
 */
share: number, };

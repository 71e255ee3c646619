// Who wins one table, and which chips.

import { type Amount, BETTING, withBetting } from "./betting.js";
import { cardsOrJokers, handOrNone } from "./cards.js";
import * as check from "./check.js";
import { tooMany } from "./chips.js";
import { GAME } from "./games.js";
import { withRanks } from "./hands.js";
import { ask } from "./module.js";
import type { Cards } from "./types/common.js";
import type { ShowdownOptions } from "./types/hands.js";
import type { Outcome } from "./types/results.js";

const OPTIONS = {
  board: cardsOrJokers,
  boards: check.listOf(cardsOrJokers),
  ...BETTING,
  button: check.small,
  multiDeck: check.flag,
  ...GAME,
  wild: check.text,
};

const seats = check.listOf(handOrNone);

/** The module gives chips as text when a number would round them. */
function asNumber(chips: Amount): number {
  return typeof chips === "number" ? chips : tooMany(chips);
}

/** Ranks up to ten hands and divides the chips. A hand that is not shown is null, or "????". */
export function showdown(hands: readonly (Cards | null)[], options?: ShowdownOptions): Outcome;
/** If an amount is a bigint, so are all those in the outcome. */
export function showdown(
  hands: readonly (Cards | null)[],
  options: ShowdownOptions<bigint | number>,
): Outcome<bigint>;
export function showdown(hands: unknown, options?: unknown): Outcome<Amount> {
  const checkedHands = seats(hands, "hands");
  const { request, isBig } = withBetting(check.options(options, OPTIONS));
  const question = check.request({ hands: checkedHands, ...request });
  return finish(
    ask((glue) => glue.showdown(question)) as Outcome<Amount>,
    isBig ? BigInt : asNumber,
  );
}

function finish(outcome: Outcome<Amount>, convert: (chips: Amount) => Amount): Outcome<Amount> {
  for (const seat of outcome.players) {
    seat.hand &&= withRanks(seat.hand);
    seat.payout = convert(seat.payout);
    seat.returned = convert(seat.returned);
  }
  for (const pot of outcome.pots) {
    pot.chips = convert(pot.chips);
    pot.rake = convert(pot.rake);
    pot.payouts = pot.payouts.map((chips) => convert(chips));
  }
  const boards = (outcome as Partial<Outcome<Amount>>).boards ?? [];
  return { ...outcome, boards: boards.map((board) => finish(board, convert)) };
}

// One table's bets, folds and rake.

import * as check from "./check.js";
import { mistyped, refuse } from "./errors.js";

export type Amount = number | string | bigint;

function amount(value: unknown, name: string): Amount {
  if (typeof value === "string") return check.text(value, name);
  if (typeof value === "bigint") return check.uint64(value, name);
  if (typeof value !== "number") mistyped(name, "a number, a bigint or text", value);
  if (check.finite(value, name) < 0) refuse(`${name} is ${value}, but cannot be negative`);
  if (value > Number.MAX_SAFE_INTEGER) refuse(`${name} is too large for a number: give a bigint`);
  return Math.abs(value);
}

/** The checks of the options that `showdown` and `equity` share. */
export const BETTING = {
  bets: check.listOf(amount),
  deadMoney: amount,
  folded: check.listOf(check.small),
  rake: (value: unknown, name: string): Amount | Amount[] =>
    check.isList(value) ? check.listOf(amount)(value, name) : amount(value, name),
  chip: amount,
};

type Options = check.Checked<typeof BETTING> & { button?: number };

/**
 * Moves those options into one field, as the module takes them, and tells whether any amount is a
 * bigint. With `places`, numbers are rounded to so many.
 */
export function withBetting(
  options: Options,
  places?: number,
): { request: object; isBig: boolean } {
  const { bets, deadMoney = 0, folded = [], rake = 0, chip, button, ...rest } = options;
  const amounts = [bets ?? [], deadMoney, rake, chip ?? []].flat();
  const isBig = amounts.some((chips) => typeof chips === "bigint");
  if (isBig && !amounts.every((chips) => typeof chips === "bigint" || Number.isInteger(chips))) {
    throw new TypeError("beside a bigint, every amount must be a bigint or a whole number");
  }
  const written = (chips: Amount): Amount => {
    if (typeof chips !== "number") return String(chips);
    return places === undefined ? chips : Number(chips.toFixed(places));
  };
  const betting = {
    bets: bets?.map(written),
    deadMoney: written(deadMoney),
    folded,
    ...(Array.isArray(rake) ? { rakeByPot: rake.map(written) } : { rake: written(rake) }),
    chip: chip && written(chip),
    button,
  };
  return { request: { ...rest, betting }, isBig };
}

// Long arrays of whole chips, which the module counts in 64 bits.

import { anyList, uint64 } from "./check.js";
import { classOf, refuse } from "./errors.js";

const HALF = 2 ** 32;

const halves = (chips: BigUint64Array): Uint32Array =>
  new Uint32Array(chips.buffer, chips.byteOffset, 2 * chips.length);

/** Numbers are written in halves, since making a bigint of each takes many times as long. */
export function chipsOf(value: unknown, name: string): { chips: BigUint64Array; isBig: boolean } {
  if (classOf(value) === "BigUint64Array") return { chips: value as BigUint64Array, isBig: true };
  const list = anyList(value, name);
  const chips = new BigUint64Array(list.length);
  const words = halves(chips);
  let isBig = classOf(value) === "BigInt64Array";
  for (let at = 0; at < list.length; at++) {
    const item = list[at];
    if (typeof item === "number" && item >>> 0 === item) {
      words[2 * at] = item;
    } else {
      chips[at] = uint64(item, `${name}[${at}]`);
      isBig ||= typeof item === "bigint";
    }
  }
  return { chips, isBig };
}

/** Turns chips into numbers, in the same memory. */
export function asNumbers(chips: BigUint64Array): Float64Array {
  const words = halves(chips);
  const numbers = new Float64Array(chips.buffer, chips.byteOffset, chips.length);
  for (let at = 0; at < numbers.length; at++) {
    const count = words[2 * at] + words[2 * at + 1] * HALF;
    if (count > Number.MAX_SAFE_INTEGER) tooMany(chips[at]);
    numbers[at] = count;
  }
  return numbers;
}

export function tooMany(chips: bigint | string): never {
  return refuse(`${chips} chips are too many for a number: give the bets as bigint`);
}

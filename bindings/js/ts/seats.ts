// Arrays with a number for each player of many tables, or for each table.

import * as check from "./check.js";
import { refuse } from "./errors.js";

/** How many entries each row has, if the array is of rows and not flat. */
export function rowLength(value: unknown, name: string): number | undefined {
  if (!Array.isArray(value) || !check.isList(value[0])) return undefined;
  const { length } = value[0];
  const odd = value.findIndex((row) => !check.isList(row) || row.length !== length);
  return odd < 0 ? length : refuse(`${name}[${odd}] must be a row of ${length}`, "bad-count");
}

/** Lets a check of a flat array take an array of rows too, of so many entries if that is known. */
export function orRows<T>(flat: check.Check<T>, length?: number): check.Check<T> {
  return (value, name) => {
    const found = rowLength(value, name);
    if (found === undefined) return flat(value, name);
    if (found !== (length ?? found)) {
      refuse(`each row of ${name} must have ${String(length)} entries, not ${found}`, "bad-count");
    }
    const rows = value as ArrayLike<unknown>[];
    try {
      return flat(
        rows.flatMap((row) => Array.from(row)),
        name,
      );
    } catch (error) {
      // The row at fault throws again, and names the place as the caller wrote it.
      rows.forEach((row, at) => flat(row, `${name}[${at}]`));
      throw error;
    }
  };
}

/** Lets a check of an array take a lone value too, which serves for all the tables. */
export function orLone<T>(list: check.Check<T>): check.Check<T> {
  return (value, name) => list(check.isList(value) ? value : [value], name);
}

/** Checks that an array has an entry for each table, or one for them all. */
export function forEachTable<T extends ArrayLike<unknown>>(
  array: T,
  count: number,
  name: string,
): T {
  if (array.length === 1 || array.length === count) return array;
  const wanted = count === 1 ? "1 entry" : `1 entry or ${count}`;
  return refuse(`${name} must have ${wanted}, not ${array.length}`, "bad-count");
}

export function flags(value: unknown, name: string): Uint8Array {
  const bit = check.whole(0, 1);
  const list = check.anyList(value, name);
  const bits = new Uint8Array(list.length);
  for (let at = 0; at < list.length; at++) {
    const item = list[at];
    if (item === 1 || item === true) bits[at] = 1;
    else if (item !== 0 && item !== false) bit(item, `${name}[${at}]`);
  }
  return bits;
}

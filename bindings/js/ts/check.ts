// Checks of the types of arguments. Each takes a value and its name, and returns what it accepts.

import { classOf, mistyped, refuse } from "./errors.js";

export type Check<T> = (value: unknown, name: string) => T;

/** The module has 4 GiB at most, and cannot go on once it runs out. A range file may have 64 MB. */
const MOST_CHARACTERS = 2 ** 27;
const MOST_ITEMS = 2 ** 16;

export function text(value: unknown, name: string): string {
  if (typeof value !== "string") mistyped(name, "text", value);
  if (value.length > MOST_CHARACTERS) refuse(`${name} has more than ${MOST_CHARACTERS} characters`);
  return value;
}

export function flag(value: unknown, name: string): boolean {
  return typeof value === "boolean" ? value : mistyped(name, "true or false", value);
}

export function finite(value: unknown, name: string): number {
  if (typeof value !== "number") mistyped(name, "a number", value);
  return Number.isFinite(value) ? value : refuse(`${name} is ${value}, but must be finite`);
}

export function whole(least: number, most: number): Check<number> {
  return (value, name) => {
    if (typeof value !== "number") mistyped(name, "a number", value);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    return refuse(`${name} is ${value}, but must be a whole number from ${least} to ${most}`);
  };
}

/** A number of players or of cards. The library knows their true limits. */
export const small = whole(0, 255);
export const safe = whole(0, Number.MAX_SAFE_INTEGER);

export function uint64(value: unknown, name: string): bigint {
  if (typeof value === "number") return BigInt(safe(value, name));
  if (typeof value !== "bigint") mistyped(name, "a number or a bigint", value);
  if (BigInt.asUintN(64, value) === value) return value;
  return refuse(`${name} is ${value}, but must be from 0 to ${2n ** 64n - 1n}`);
}

export function callback(value: unknown, name: string): (...values: unknown[]) => void {
  return typeof value === "function" ? (value as () => void) : mistyped(name, "a function", value);
}

/** Whether it is an array or a typed array. */
export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function anyList(value: unknown, name: string): ArrayLike<unknown> {
  return isList(value) ? value : mistyped(name, "an array", value);
}

export function listOf<T>(check: (value: unknown, name: string, at: number) => T): Check<T[]> {
  return (value, name) => {
    const list = anyList(value, name);
    if (list.length > MOST_ITEMS) refuse(`${name} has ${list.length} items: too many`, "bad-count");
    return Array.from(list, (item, at) => check(item, `${name}[${at}]`, at));
  };
}

const NO_WILD_CARDS =
  "it is for evaluate, describe, evaluateMany and showdown; equity, outs and ranges take no wild cards";

export type Checked<Checks> = {
  [Name in keyof Checks]?: Checks[Name] extends Check<infer T> ? T : never;
};

/** Checks each option that is neither null nor undefined. One with no check is a misspelling. */
export function options<Checks extends Record<string, Check<unknown>>>(
  given: unknown,
  checks: Checks,
): Checked<Checks> {
  const checked: Record<string, unknown> = {};
  if (given !== undefined && given !== null) {
    if (classOf(given) !== "Object") mistyped("options", "an object", given);
    for (const name in given) {
      if (Object.hasOwn(checks, name)) continue;
      const advice =
        name === "wild" ? NO_WILD_CARDS : `choose from ${Object.keys(checks).join(", ")}`;
      throw new TypeError(`unknown option "${name}": ${advice}`);
    }
    for (const name in checks) {
      const value = (given as Record<string, unknown>)[name];
      if (value !== undefined && value !== null) checked[name] = checks[name](value, name);
    }
  }
  return checked as Checked<Checks>;
}

export function json(value: unknown): string {
  return text(JSON.stringify(value), "the input");
}

/** A request for the module: JSON with names in snake case, and a bigint as a bare integer. */
export function request(fields: object): string {
  const field = ([name, value]: [string, unknown]): string => {
    const snake = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    if (classOf(value) === "Object") return `"${snake}":${request(value as object)}`;
    return `"${snake}":${typeof value === "bigint" ? value : json(value ?? null)}`;
  };
  return `{${Object.entries(fields).map(field).join()}}`;
}

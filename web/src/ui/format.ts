const NUMBERS = new Intl.NumberFormat("en-US", { maximumFractionDigits: 2 });
const LARGE_NUMBERS = new Intl.NumberFormat("en-US", {
  notation: "compact",
  compactDisplay: "long",
  maximumSignificantDigits: 3,
});

/** A chance that is smaller than this is only left over from arithmetic. */
const NOISE = 1e-12;

export const isPossible = (chance: number): boolean => chance > NOISE;

/** A percentage without its sign. It is 0 or 100 only for what is certain, and else such as ">99". */
export function points(fraction: number, digits = 0): string {
  const rounded = (100 * fraction).toFixed(digits);
  const least = 10 ** -digits;
  if (Number(rounded) === 0 && isPossible(fraction)) return `<${least.toFixed(digits)}`;
  if (Number(rounded) === 100 && isPossible(1 - fraction))
    return `>${(100 - least).toFixed(digits)}`;
  return rounded;
}

export function percent(fraction: number, digits = 1): string {
  return `${points(fraction, digits)}%`;
}

/** For weights and parts of a pot, which are mostly round: 50%, but 12.5%. */
export function shortPercent(fraction: number): string {
  return percent(fraction).replace(".0%", "%");
}

export function number(value: number): string {
  return (value < 1e8 ? NUMBERS : LARGE_NUMBERS).format(value);
}

export function count(value: number, noun: string): string {
  return `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
}

export function capitalized(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

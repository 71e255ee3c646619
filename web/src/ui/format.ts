const NUMBERS = new Intl.NumberFormat("en-US", { maximumFractionDigits: 2 });
const LARGE_NUMBERS = new Intl.NumberFormat("en-US", {
  notation: "compact",
  compactDisplay: "long",
  maximumSignificantDigits: 3,
});

export function percent(fraction: number, digits = 1): string {
  return `${(100 * fraction).toFixed(digits)}%`;
}

/** A percentage in as few characters as can be, for a cell of a grid. */
export function points(fraction: number): string {
  return (100 * fraction).toFixed(0);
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

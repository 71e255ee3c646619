// What bad input throws.

/** What sort of thing is wrong. */
export type ErrorKind =
  | "bad-card"
  | "repeated-card"
  | "bad-count"
  | "bad-range"
  | "bad-argument"
  | "no-deal"
  | "too-slow"
  | "not-loaded";

type Details = Partial<
  Pick<PrimehandError, "place" | "player" | "row" | "line" | "column" | "length">
>;

/** Input of the right type that has no answer. Input of the wrong type throws a `TypeError`. */
export class PrimehandError extends Error {
  override readonly name = "PrimehandError";
  readonly kind: ErrorKind;
  /** Whose cards are misspelt. */
  readonly place: "hand" | "board" | "dead" | "player" | null;
  /** The player whose cards or range are misspelt, counted from 0. */
  readonly player: number | null;
  /** The row or table at fault, counted from 0. */
  readonly row: number | null;
  /** The line of a typo, from 1. */
  readonly line: number | null;
  /** Where the typo starts in its line, in code points from 1. */
  readonly column: number | null;
  /** How many code points it spans. */
  readonly length: number | null;

  constructor(kind: ErrorKind, message: string, details: Details = {}) {
    super(message);
    this.kind = kind;
    this.place = details.place ?? null;
    this.player = details.player ?? null;
    this.row = details.row ?? null;
    this.line = details.line ?? null;
    this.column = details.column ?? null;
    this.length = details.length ?? null;
  }
}

export function refuse(message: string, kind: ErrorKind = "bad-argument"): never {
  throw new PrimehandError(kind, message);
}

/** A name such as "Array" or "Uint8Array". Unlike `instanceof`, it holds across frames. */
export function classOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

export function mistyped(name: string, expected: string, value: unknown): never {
  const found = value === null ? "null" : typeof value === "object" ? classOf(value) : typeof value;
  throw new TypeError(`${name}: expected ${expected}, not ${found}`);
}

/** Runs the work, and lets `reword` say more of where its input was wrong. */
export function placing<T>(work: () => T, reword: (error: PrimehandError) => PrimehandError): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof PrimehandError ? reword(error) : error;
  }
}

export function prefixed(name: string, error: PrimehandError, more: Details = {}): PrimehandError {
  return new PrimehandError(error.kind, `${name}, ${error.message}`, { ...error, ...more });
}

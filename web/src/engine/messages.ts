// What the page and its worker say to each other.

import type { EquityReport, Hand, OmahaRangeReport, Outcome, RangeReport } from "primehand";
import type { Field, Spot } from "../state/spot";

/** The part of a spot that the results depend on. */
export type Question = Pick<Spot, "game" | "rules" | "hole" | "players" | "board" | "dead">;

export interface Fault {
  /** Null if no one field is to blame. */
  field: Field | null;
  message: string;
  /** Where a typo stands, in characters from 1. */
  typo: { line: number; column: number; length: number } | null;
  /** Whether the text is merely unfinished, as a board of two cards is. */
  unfinished: boolean;
}

/** What a player's text comes to, beside every other card that is known. */
export interface Summary {
  range?: RangeReport | null;
  omahaRange?: OmahaRangeReport | null;
  hand?: Hand | null;
}

export interface Equity {
  report: EquityReport;
  /** The fraction of the work that is done, or null once it all is. */
  progress: number | null;
}

/** The parts of an answer, in the order that they come. */
export interface Parts {
  faults: Fault[];
  summaries: Summary[];
  showdown: Outcome;
  equity: Equity;
  /** With the next cards and the categories, which the main figures do not wait for. */
  details: Equity;
}

export type Tell = (parts: Partial<Parts>) => void;

export interface ToWorker {
  id: number;
  question: Question;
  module: WebAssembly.Module;
}

export interface FromWorker {
  id: number;
  /** Empty when the worker has just taken up the question. */
  parts: Partial<Parts>;
}

export function generalFault(message: string): Fault {
  return { field: null, message, typo: null, unfinished: false };
}

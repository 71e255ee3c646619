import { FormatError, readRanges, type SavedRange, writeRanges } from "./format";

const KEY = "primehand.ranges";
/** Where text that could not be read is put, before it is written over. */
const UNREAD_KEY = "primehand.ranges.unread";

const KEEP_A_COPY = "so ranges last only until you leave this page. Export them to keep them.";
const BLOCKED = `This browser’s storage is blocked, ${KEEP_A_COPY}`;
const FULL = `This browser’s storage is full, ${KEEP_A_COPY}`;

export interface Stored {
  ranges: SavedRange[];
  /** Why the browser does not hold just these ranges. */
  problem: string | null;
}

export function loadRanges(): Stored {
  try {
    const json = localStorage.getItem(KEY);
    return { ranges: json === null ? [] : readRanges(json), problem: null };
  } catch (error) {
    if (!(error instanceof FormatError)) return { ranges: [], problem: BLOCKED };
    return { ranges: [], problem: `The saved list could not be read: ${error.message}.` };
  }
}

export function storeRanges(ranges: SavedRange[]): Stored {
  try {
    const unread = loadRanges().problem && localStorage.getItem(KEY);
    if (unread) localStorage.setItem(UNREAD_KEY, unread);
    localStorage.setItem(KEY, writeRanges(ranges));
    return { ranges, problem: null };
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return { ranges, problem: isFull ? FULL : BLOCKED };
  }
}

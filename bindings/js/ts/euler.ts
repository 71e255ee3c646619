// Project Euler's problem 54.

import * as check from "./check.js";
import { classOf, mistyped } from "./errors.js";
import { ask } from "./module.js";
import type { EulerTally } from "./types/hands.js";

/** Scores lines of ten cards, five for each of two players. `multiDeck` lets both hold a card. */
export function scoreEuler(
  deals: string | Uint8Array,
  options?: { multiDeck?: boolean | undefined },
): EulerTally {
  let rest = typeof deals === "string" ? new TextEncoder().encode(deals) : deals;
  if (classOf(rest) !== "Uint8Array") mistyped("deals", "text or a Uint8Array", deals);
  const { multiDeck = false } = check.options(options, { multiDeck: check.flag });
  const fill = (buffer: Uint8Array): number => {
    const next = rest.subarray(0, buffer.length);
    buffer.set(next);
    rest = rest.subarray(next.length);
    return next.length;
  };
  return ask((glue) => glue.score_euler({ fill }, multiDeck)) as EulerTally;
}

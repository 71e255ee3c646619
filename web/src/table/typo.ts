import type { Fault } from "../engine/messages";

/** A text in three parts: what comes before a typo, the typo, and the rest. */
export function splitAtTypo(text: string, typo: Fault["typo"]): [string, string, string] {
  if (!typo) return [text, "", ""];
  const earlierLines = text.split(/(?<=\n|\r(?!\n))/, typo.line - 1).join("");
  // The package counts characters, of which some take two of a string's units.
  const characters = [...text];
  const start = [...earlierLines].length + typo.column - 1;
  const end = start + Math.max(typo.length, 1);
  const part = (from: number, to?: number): string => characters.slice(from, to).join("");
  return [part(0, start), part(start, end) || " ", part(end)];
}

import type { ComboEquity } from "primehand";

/** A combo's stretch of its range, which runs from 0 (the best) to 1. */
export interface Step {
  name: string;
  from: number;
  to: number;
  equity: number;
}

export function curveOf(combos: Record<string, ComboEquity>): Step[] {
  const best = Object.entries(combos).sort(([, a], [, b]) => b.equity - a.equity);
  let reached = 0;
  return best.map(([name, { frequency, equity }]) => {
    return { name, from: reached, to: (reached += frequency), equity };
  });
}

export function stepAt(curve: Step[], place: number): Step | undefined {
  return curve.find((step) => step.to >= place) ?? curve.at(-1);
}

/** As a path in a box of 100 by 100. */
export function pathOf(curve: Step[]): string {
  const at = (value: number): string => (100 * value).toFixed(2);
  // Most combos stand level with others, and each corner costs time to draw.
  const corners = curve.filter(
    ({ equity }, step) => at(equity) !== at(curve[step + 1]?.equity ?? NaN),
  );
  return corners
    .map(({ to, equity }, step) => `${step === 0 ? "M0 " : "V"}${at(1 - equity)}H${at(to)}`)
    .join("");
}

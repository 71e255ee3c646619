import type { JSX } from "preact";

/** A cell's colour, for a value from −1 (worst) to 1 (best). */
export function heat(value: number): JSX.CSSProperties {
  const strength = Math.min(1, Math.abs(value));
  return { "--heat": value < 0 ? "var(--bad)" : "var(--good)", "--strength": `${100 * strength}%` };
}

export function HeatKey({ low, high }: { low: string; high: string }): JSX.Element {
  return (
    <span class="heat-key" aria-hidden="true">
      {low}
      <i />
      {high}
    </span>
  );
}

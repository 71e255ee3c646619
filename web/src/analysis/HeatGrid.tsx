import type { JSX } from "preact";
import type { ComboEquity } from "primehand";
import type { Cell, Combo } from "../poker/cells";
import { percent, points } from "../ui/format";
import { type CellProps, Grid } from "../ui/Grid";
import { heat } from "./heat";

interface Props {
  rows: Cell[][];
  combos?: Record<string, ComboEquity>;
  /** An equal share of the pot, at which the colours turn. */
  fair: number;
  /** The combos of the chosen classes, if any are chosen. */
  shown: Set<string> | null;
  onPoint: (cell: Cell | null) => void;
}

/** The equity of some combos, each counted as often as it is dealt. */
function equityOf(some: Combo[], combos: Record<string, ComboEquity>): number | null {
  const dealt = some.flatMap(({ name }) => combos[name] ?? []);
  const held = dealt.reduce((sum, { frequency }) => sum + frequency, 0);
  const won = dealt.reduce((sum, { frequency, equity }) => sum + frequency * equity, 0);
  return held > 0 ? won / held : null;
}

export function HeatGrid({ rows, combos = {}, fair, shown, onPoint }: Props): JSX.Element {
  const draw = (cell: Cell, cellProps: CellProps): JSX.Element => {
    const chosen = shown ? cell.combos.filter(({ name }) => shown.has(name)) : [];
    const equity = equityOf(chosen.length > 0 ? chosen : cell.combos, combos);
    const mark = shown && (chosen.length > 0 ? "shown" : "faded");
    return (
      <button
        {...cellProps}
        class={equity === null ? "absent" : `hot ${mark ?? ""}`}
        style={equity === null ? {} : heat((equity - fair) / (equity < fair ? fair : 1 - fair))}
        aria-label={`${cell.name}, ${equity === null ? "not held" : percent(equity)}`}
        onClick={() => onPoint(cell)}
      >
        <small>{cell.name}</small>
        {equity !== null && points(equity)}
      </button>
    );
  };
  return <Grid label="Equity by hand" class="hands" rows={rows} cell={draw} onPoint={onPoint} />;
}

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { ComboEquity } from "primehand";
import { type Cell, cellsOf } from "../poker/cells";
import { hasGridRange } from "../poker/layout";
import { Cards } from "../ui/Card";
import { percent, points } from "../ui/format";
import { type CellProps, Grid } from "../ui/Grid";
import { Panel } from "../ui/Panel";
import type { View } from "../view";
import { heat, HeatKey } from "./heat";
import { shownCombos } from "./shownCombos";

/** The equity of a cell's combos, each counted as often as it is dealt. */
function equityOf(cell: Cell, combos: Record<string, ComboEquity>): number | null {
  const dealt = cell.combos.flatMap(({ name }) => combos[name] ?? []);
  const held = dealt.reduce((sum, { frequency }) => sum + frequency, 0);
  const won = dealt.reduce((sum, { frequency, equity }) => sum + frequency * equity, 0);
  return held > 0 ? won / held : null;
}

export function HeatMap(view: View): JSX.Element | null {
  const { spot, layout, answer } = view;
  const rows = useMemo(() => cellsOf(layout.game), [layout.game]);
  const [pointed, setPointed] = useState<Cell | null>(null);
  if (!hasGridRange(layout, spot.selected)) return null;

  const report = answer.equity?.value.report;
  const combos = report?.players[spot.selected]?.combos ?? {};
  const shown = shownCombos(view);
  // The colours turn at an equal share of the pot.
  const fair = 1 / spot.players.length;
  const draw = (cell: Cell, cellProps: CellProps): JSX.Element => {
    const equity = equityOf(cell, combos);
    const mark = shown && (cell.combos.some(({ name }) => shown.has(name)) ? "shown" : "faded");
    return (
      <button
        {...cellProps}
        class={equity === null ? "absent" : `hot ${mark ?? ""}`}
        style={equity === null ? {} : heat((equity - fair) / (equity < fair ? fair : 1 - fair))}
        aria-label={`${cell.name}, ${equity === null ? "not held" : percent(equity)}`}
        onClick={() => setPointed(cell)}
      >
        <small>{cell.name}</small>
        {equity !== null && points(equity)}
      </button>
    );
  };
  const pointedCombos = (pointed?.combos ?? []).flatMap(({ name, cards }) => {
    const combo = combos[name];
    return combo ? [{ name, cards, equity: combo.equity }] : [];
  });
  return (
    <Panel
      title={report?.trials ? "Equity by hand, sampled" : "Equity by hand"}
      id="heat-map"
      player={spot.selected}
      result={answer.equity ?? null}
      aside={<HeatKey low="0%" high="100%" />}
    >
      <Grid label="Equity by hand" class="hands" rows={rows} cell={draw} onPoint={setPointed} />
      <p class="readout combo-readout">
        {pointedCombos.length === 0 && <span class="hint">Point at a hand to see each combo.</span>}
        {pointedCombos.map(({ name, cards, equity }) => (
          <span key={name}>
            <Cards cards={cards} /> {percent(equity, 0)}
          </span>
        ))}
      </p>
    </Panel>
  );
}

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Cell, cellsOf, MOST_COMBOS } from "../poker/cells";
import { hasGridRange } from "../poker/layout";
import { Cards } from "../ui/Card";
import { percent } from "../ui/format";
import { Panel } from "../ui/Panel";
import type { View } from "../view";
import { HeatKey } from "./heat";
import { HeatGrid } from "./HeatGrid";
import { Readout } from "./Readout";
import { shownCombos } from "./shownCombos";

export function HeatMap(view: View): JSX.Element | null {
  const { spot, layout, answer } = view;
  const rows = useMemo(() => cellsOf(layout.game), [layout.game]);
  const [pointed, setPointed] = useState<Cell | null>(null);
  const report = answer.equity?.value.report;
  const combos = report?.players[spot.selected]?.combos;
  const shown = shownCombos(view);
  const fair = 1 / spot.players.length;
  // Kept until a new result comes, so that painting does not wait for its cells.
  const grid = useMemo(
    () => <HeatGrid rows={rows} combos={combos} fair={fair} shown={shown} onPoint={setPointed} />,
    [rows, combos, fair, shown],
  );
  if (!hasGridRange(layout, spot.selected)) return null;

  const pointedCombos = (pointed?.combos ?? []).flatMap(({ name, cards }) => {
    const combo = combos?.[name];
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
      {grid}
      <Readout kind="combos" room={MOST_COMBOS} hint="Point at a hand to see each combo.">
        {pointedCombos.map(({ name, cards, equity }) => (
          <span key={name} class={shown && !shown.has(name) ? "unchosen" : ""}>
            <Cards cards={cards} /> {percent(equity, 0)}
          </span>
        ))}
      </Readout>
    </Panel>
  );
}

import type { JSX } from "preact";
import type { ComboEquity, RangeCount } from "primehand";
import { chosenClasses, narrowed } from "../poker/classes";
import { withRange } from "../state/spot";
import { count, number, percent } from "../ui/format";
import { Panel } from "../ui/Panel";
import type { View } from "../view";
import { Bar, BarHeads } from "./Bar";
import { shownCombos } from "./shownCombos";

export function Classes(view: View): JSX.Element | null {
  const { spot, answer, actions } = view;
  const range = answer.summaries?.value[spot.selected]?.range;
  const held = (counts: Partial<Record<string, RangeCount>> = {}): [string, RangeCount][] =>
    Object.entries(counts).flatMap(([name, count]) => (count?.combos ? [[name, count]] : []));
  const groups = { "Made hands": held(range?.made), Draws: held(range?.draws) };
  if (!range || groups["Made hands"].length === 0) return null;

  const figures = answer.halted ? undefined : answer.equity?.value.report.players[spot.selected];
  const equities: Partial<Record<string, ComboEquity>> = { ...figures?.made, ...figures?.draws };
  const sign = figures?.stdError === null ? "" : "≈";
  const longest = Math.max(
    ...Object.values(groups).flatMap((rows) => rows.map((row) => row[1].share)),
  );
  const chosen = chosenClasses(range, spot.classes);
  const toggle = (name: string): void => {
    const others = chosen.filter((other) => other !== name);
    const classes = others.length < chosen.length ? others : [...chosen, name];
    actions.look({ classes, editor: "range" });
  };
  const narrow = (): void =>
    actions.change((spot) => {
      const text = narrowed(spot, chosen);
      return text === null ? spot : { ...withRange(spot, text), classes: [] };
    });

  const row = ([name, { share, combos }]: [string, RangeCount]): JSX.Element => {
    const equity = equities[name]?.equity;
    return (
      <button
        key={name}
        class="bar-row"
        aria-pressed={spot.classes.includes(name)}
        onClick={() => toggle(name)}
      >
        <Bar
          name={name}
          share={share}
          longest={longest}
          figures={[number(combos), equity === undefined ? "–" : sign + percent(equity)]}
        />
      </button>
    );
  };
  const stale = answer.summaries?.stale || (!answer.halted && answer.equity?.stale);
  return (
    <Panel
      title="On this board"
      id="classes"
      player={spot.selected}
      result={{ stale: stale === true }}
    >
      {Object.entries(groups).map(
        ([title, rows]) =>
          rows.length > 0 && (
            <div key={title} class="bars" role="group" aria-label={title}>
              <BarHeads title={title} heads={["Share", "Combos", "Equity"]} />
              {rows.map(row)}
            </div>
          ),
      )}
      <div class="row">
        <p class="hint">
          {chosen.length > 0
            ? `${count(shownCombos(view)?.size ?? 0, "combo")} shown on the grid.`
            : "Choose rows to see them on the grid."}
        </p>
        <button class="button primary" disabled={chosen.length === 0} onClick={narrow}>
          Narrow to these
        </button>
      </div>
    </Panel>
  );
}

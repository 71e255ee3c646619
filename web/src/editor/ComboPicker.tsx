import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Cell, isBlocked, MOST_COMBOS } from "../poker/cells";
import { blockersOf } from "../poker/layout";
import { Blanks } from "../ui/Blanks";
import { rankOf, spoken, suitOf } from "../ui/cardNames";
import { shortPercent } from "../ui/format";
import { Menu } from "../ui/Menu";
import { Suit } from "../ui/Suit";
import type { View } from "../view";
import { type Brush, painted, strokeWeight } from "./paint";

interface Props extends View {
  cells: Cell[];
  /** The cell whose combos are shown. */
  name: string;
  weights: Float64Array;
  brush: Brush;
  isLocked: boolean;
  onChoose: (name: string) => void;
}

/** The combos of one cell, to be painted one by one. */
export function ComboPicker(props: Props): JSX.Element {
  const { spot, layout, actions, cells, name, weights, brush, isLocked, onChoose } = props;
  const cell = cells.find((cell) => cell.name === name) ?? cells[0];
  const blockers = blockersOf(layout, spot.selected);
  // Kept as results come in, which spares going through its 169 hands again.
  const menu = useMemo(
    () => (
      <Menu
        label="Hand whose suits are shown"
        options={cells.map(({ name }) => [name, name])}
        value={cell?.name ?? ""}
        onChange={onChoose}
      />
    ),
    [cells, cell, onChoose],
  );
  return (
    <div class="combo-picker" inert={isLocked}>
      {menu}
      <div class="combos" role="group" aria-label="Single combos">
        {cell?.combos.map((combo) => {
          const weight = weights[combo.index] ?? 0;
          const isPart = weight > 0 && weight < 1;
          const isOut = isBlocked(combo, blockers);
          const next = strokeWeight(brush, weights, [combo]);
          return (
            <button
              key={combo.name}
              class={isOut ? "blocked" : ""}
              title={isOut ? "One of its cards is known to be elsewhere" : undefined}
              aria-label={combo.cards.map(spoken).join(", ")}
              aria-pressed={isPart ? "mixed" : weight === 1}
              onClick={() => actions.change((spot) => painted(spot, [combo], next))}
            >
              {combo.cards.map((card) => (
                <span key={card}>
                  {rankOf(card)}
                  <Suit suit={suitOf(card)} />
                </span>
              ))}
              {isPart && <small>{shortPercent(weight)}</small>}
            </button>
          );
        })}
        <Blanks count={MOST_COMBOS - (cell?.combos.length ?? 0)} />
      </div>
    </div>
  );
}

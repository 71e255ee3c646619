import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Cell } from "../poker/cells";
import { shortPercent } from "../ui/format";
import { type CellProps, Grid } from "../ui/Grid";
import type { View } from "../view";
import { type Brush, combosUnder, painted, strokeWeight } from "./paint";
import { useDrag } from "./useDrag";

interface Props extends Pick<View, "actions"> {
  rows: Cell[][];
  weights: Float64Array;
  brush: Brush;
  /** The combos of the chosen classes, if any are chosen. */
  shown: Set<string> | null;
  onTouch: (cell: Cell) => void;
}

export function RangeGrid(props: Props): JSX.Element {
  const { actions, rows, weights, brush, shown, onTouch } = props;
  const cells = rows.flat();
  const stroke = useRef(1);
  const paint = (under: Cell[]): void => {
    const combos = under.flatMap((cell) => combosUnder(brush, cell));
    actions.change((spot) => painted(spot, combos, stroke.current), "painting");
    under.slice(-1).forEach(onTouch);
  };
  const start = (cell: Cell): void => {
    stroke.current = strokeWeight(brush, weights, combosUnder(brush, cell));
    paint([cell]);
  };
  const numbered = (numbers: number[]): Cell[] => numbers.flatMap((number) => cells[number] ?? []);
  const drag = useDrag(rows.length, {
    onStart: (number) => numbered([number]).forEach(start),
    onCross: (numbers) => paint(numbered(numbers)),
  });
  // Shift and an arrow carry on what the cell that is left has: paint, or none.
  const extend = (from: Cell, to: Cell): void => {
    const isPainted = combosUnder(brush, from).some(({ index }) => weights[index]);
    stroke.current = isPainted ? brush.weight : 0;
    paint([to]);
  };

  const draw = (cell: Cell, cellProps: CellProps): JSX.Element => {
    const held = cell.combos.map(({ index }) => weights[index] ?? 0).filter((weight) => weight > 0);
    const fill = held.reduce((sum, weight) => sum + weight, 0) / cell.combos.length;
    const matches = shown ? cell.combos.filter(({ name }) => shown.has(name)).length : 0;
    const part = (count: number): string => `${count}/${cell.combos.length}`;
    const isPart = fill > 0 && fill < 1;
    const amount = held.length < cell.combos.length ? part(held.length) : shortPercent(fill);
    const note = matches > 0 ? part(matches) : isPart && amount;
    return (
      <button
        {...cellProps}
        class={`${cell.isPair ? "pair" : ""} ${shown ? (matches > 0 ? "shown" : "faded") : ""}`}
        style={{ "--fill": fill }}
        aria-label={cell.name}
        aria-description={note ? note + (matches > 0 ? " in the chosen classes" : "") : undefined}
        aria-pressed={isPart ? "mixed" : fill === 1}
        // A pointer has painted the cell by now. A click with no pointer is the keyboard's.
        onClick={(event) => event.detail === 0 && start(cell)}
        onFocus={() => onTouch(cell)}
      >
        {cell.name}
        {note && <small>{note}</small>}
      </button>
    );
  };
  return (
    <div class="canvas" {...drag}>
      <Grid label="Range" class="hands range" rows={rows} cell={draw} onExtend={extend} />
    </div>
  );
}

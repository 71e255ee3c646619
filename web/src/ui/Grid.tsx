import type { JSX } from "preact";
import { useState } from "preact/hooks";

/** What each cell's element must carry. */
export interface CellProps {
  tabIndex: number;
  "data-cell": number;
}

interface Props<T> {
  label: string;
  class: string;
  rows: readonly (readonly T[])[];
  cell: (item: T, props: CellProps) => JSX.Element;
  /** Told which item the pointer or the keyboard is on. */
  onPoint?: (item: T | null) => void;
  /** Told of each move that is made with Shift held. */
  onExtend?: (from: T, to: T) => void;
}

function move(key: string, row: number, column: number, width: number): number[] | undefined {
  return {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    Home: [row, 0],
    End: [row, width - 1],
  }[key];
}

/** The number of the cell that holds an element, counted along the rows. */
export function cellNumber(element: EventTarget | null): number | undefined {
  const cell = element instanceof Element ? element.closest<HTMLElement>("[data-cell]") : null;
  return cell ? Number(cell.dataset.cell) : undefined;
}

/** Cells in rows. They are one stop for Tab, and the arrow keys move among them. */
export function Grid<T>(props: Props<T>): JSX.Element {
  const { label, rows, cell, onPoint, onExtend } = props;
  const items = rows.flat();
  const width = rows[0]?.length ?? 1;
  const [lastFocused, setLastFocused] = useState(0);
  const stop = lastFocused < items.length ? lastFocused : 0;

  const point = (event: Event): void => onPoint?.(items[cellNumber(event.target) ?? -1] ?? null);
  const onFocusIn = (event: FocusEvent): void => {
    setLastFocused(cellNumber(event.target) ?? 0);
    point(event);
  };
  const onKeyDown = (event: JSX.TargetedKeyboardEvent<HTMLElement>): void => {
    const at = cellNumber(event.target) ?? 0;
    const [row, column] = move(event.key, Math.floor(at / width), at % width, width) ?? [];
    // Alt and an arrow are Back and Forward.
    if (row === undefined || column === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [from, to] = [items[at], rows[row]?.[column]];
    if (from === undefined || to === undefined) return;
    const next = `[data-cell="${row * width + column}"]`;
    event.currentTarget.querySelector<HTMLElement>(next)?.focus();
    if (event.shiftKey) onExtend?.(from, to);
  };

  return (
    <div
      class={`grid ${props.class}`}
      style={{ "--columns": width }}
      role="grid"
      aria-label={label}
      onKeyDown={onKeyDown}
      onFocusIn={onFocusIn}
      onMouseOver={point}
      onMouseLeave={() => onPoint?.(null)}
    >
      {rows.map((row, rowAt) => (
        <div key={rowAt} role="row">
          {row.map((item, column) => {
            const at = rowAt * width + column;
            return (
              <div key={column} role="gridcell">
                {cell(item, { tabIndex: at === stop ? 0 : -1, "data-cell": at })}
              </div>
            );
          })}
        </div>
      ))}
    </div>
  );
}

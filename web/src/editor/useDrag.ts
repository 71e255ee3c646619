import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { cellNumber } from "../ui/Grid";

/** Well under a cell's width, so that a quick drag skips none. */
const STEP_PX = 8;

interface Listener {
  onStart: (cell: number) => void;
  onCross: (cells: number[]) => void;
  onEnd: () => void;
}

/** Follows a mouse, pen or finger across the cells inside an element. */
export function useDrag({ onStart, onCross, onEnd }: Listener): JSX.HTMLAttributes<HTMLDivElement> {
  const last = useRef<{ pointer: number; x: number; y: number; cell: number } | null>(null);
  // A stroke changes text above the element, whose box grows. The cells must stay under the finger.
  const holdStill = (element: Element, top: number): void => {
    requestAnimationFrame(() => {
      if (!element.isConnected) return;
      scrollBy(0, Math.round(element.getBoundingClientRect().top - top));
      if (last.current) holdStill(element, top);
    });
  };
  const end = (event: PointerEvent): void => {
    if (event.pointerId !== last.current?.pointer) return;
    last.current = null;
    onEnd();
  };
  return {
    onPointerDown(event) {
      const cell = cellNumber(event.target);
      if (cell === undefined || event.button !== 0 || !event.isPrimary) return;
      const element = event.currentTarget;
      element.setPointerCapture(event.pointerId);
      holdStill(element, element.getBoundingClientRect().top);
      last.current = { pointer: event.pointerId, x: event.clientX, y: event.clientY, cell };
      onStart(cell);
    },
    onPointerMove(event) {
      const from = last.current;
      if (event.pointerId !== from?.pointer) return;
      const [dx, dy] = [event.clientX - from.x, event.clientY - from.y];
      const steps = Math.ceil(Math.hypot(dx, dy) / STEP_PX);
      const cells = Array.from({ length: steps }, (_, step) => {
        const part = (step + 1) / steps;
        const under = document.elementFromPoint(from.x + dx * part, from.y + dy * part);
        return event.currentTarget.contains(under) ? cellNumber(under) : undefined;
      }).filter((cell): cell is number => cell !== undefined && cell !== from.cell);
      last.current = {
        ...from,
        x: event.clientX,
        y: event.clientY,
        cell: cells.at(-1) ?? from.cell,
      };
      if (cells.length > 0) onCross([...new Set(cells)]);
    },
    onPointerUp: end,
    onPointerCancel: end,
  };
}

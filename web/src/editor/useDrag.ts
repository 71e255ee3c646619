import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { cellNumber } from "../ui/Grid";
import { cellsCrossed, type Place } from "./crossing";

interface Listener {
  onStart: (cell: number) => void;
  onCross: (cells: number[]) => void;
}

type DragEvent = JSX.TargetedPointerEvent<HTMLDivElement>;

/** Follows a mouse, pen or finger across an element that a square grid of this size fills. */
export function useDrag(size: number, listener: Listener): JSX.HTMLAttributes<HTMLDivElement> {
  const last = useRef<{ pointer: number; box: DOMRect; place: Place; cell: number } | null>(null);
  const placeIn = (box: DOMRect, event: DragEvent): Place => ({
    x: (size * (event.clientX - box.left)) / box.width,
    y: (size * (event.clientY - box.top)) / box.height,
  });
  const end = (event: DragEvent): void => {
    if (event.pointerId === last.current?.pointer) last.current = null;
  };
  return {
    onPointerDown(event) {
      const cell = cellNumber(event.target);
      if (cell === undefined || event.button !== 0 || !event.isPrimary) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      // Measured once. Between a change of the text above and the next frame, it would be off.
      const box = event.currentTarget.getBoundingClientRect();
      last.current = { pointer: event.pointerId, box, place: placeIn(box, event), cell };
      listener.onStart(cell);
    },
    onPointerMove(event) {
      const from = last.current;
      if (event.pointerId !== from?.pointer) return;
      const place = placeIn(from.box, event);
      const cells = cellsCrossed(from.place, place, size).filter((cell) => cell !== from.cell);
      last.current = { ...from, place, cell: cells.at(-1) ?? from.cell };
      if (cells.length > 0) listener.onCross(cells);
    },
    onPointerUp: end,
    onPointerCancel: end,
  };
}

/** A place on a square grid, in cells from its top left corner. */
export interface Place {
  x: number;
  y: number;
}

/** In cells. It is short enough that a quick drag along a row's very edge skips none. */
const STEP = 0.05;
/**
 * How far from its centre a cell reaches, across and down added together. Its corners are at 1. They
 * are left out, since a drag down the pairs clips the corners of the hands on either side.
 */
const REACH = 0.6;

/** The numbers of the cells that a straight line passes through, in order. */
export function cellsCrossed(from: Place, to: Place, size: number): number[] {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STEP);
  const cells = new Set<number>();
  for (let step = 1; step <= steps; step++) {
    const x = from.x + ((to.x - from.x) * step) / steps;
    const y = from.y + ((to.y - from.y) * step) / steps;
    const isOnGrid = Math.min(x, y) >= 0 && Math.max(x, y) < size;
    const offCentre = Math.abs((x % 1) - 0.5) + Math.abs((y % 1) - 0.5);
    if (isOnGrid && offCentre <= REACH) cells.add(Math.floor(y) * size + Math.floor(x));
  }
  return [...cells];
}

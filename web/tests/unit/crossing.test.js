import { expect, test } from "vitest";
import { cellsCrossed } from "../../src/editor/crossing";

const SIZE = 13;
const numbers = (step, first = 0) => Array.from({ length: SIZE }, (_, at) => first + at * step);

test.for([0.01, 0.3, 0.5, 0.99])("a drag along a row, %d of the way down, skips no cell", (y) => {
  expect(cellsCrossed({ x: -1, y: 2 + y }, { x: 14, y: 2 + y }, SIZE)).toEqual(
    numbers(1, 2 * SIZE),
  );
});

test.for([-0.35, -0.1, 0, 0.1, 0.35])("a drag down the pairs, %d off, takes only them", (off) => {
  const crossed = cellsCrossed({ x: 0.5 + off, y: 0.5 }, { x: 12.5 + off, y: 12.5 }, SIZE);
  expect(crossed).toEqual(numbers(SIZE + 1));
});

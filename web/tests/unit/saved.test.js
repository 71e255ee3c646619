// Version 1 is promised for good: its fixture is never written again.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FormatError, merge, readRanges, writeRanges } from "../../src/saved/format";

const FILE = readFileSync(new URL("../fixtures/ranges-1.json", import.meta.url), "utf8");
const RANGES = [
  { name: "Button open", game: "holdem", text: "22+,A2s+,KTo+:0.5" },
  { name: "Aces ♠", game: "omaha", text: "AA$ds\n# and no more" },
];

test("reads and writes version 1", () => {
  expect(readRanges(FILE)).toEqual(RANGES);
  expect(readRanges("\uFEFF" + FILE)).toEqual(RANGES);
  expect(writeRanges(RANGES)).toBe(FILE);
});

test.for([
  ["", "not JSON"],
  ["null", "not a list of primehand ranges"],
  [FILE.replace('"version": 1', '"version": 2'), "version"],
  [FILE.replace('"ranges":', '"other":'), 'no list of "ranges"'],
  [FILE.replace('"omaha"', "4"), 'range 2 has no "game"'],
])("refuses a damaged file (%#)", ([json, cause]) => {
  expect(() => readRanges(json)).toThrow(FormatError);
  expect(() => readRanges(json)).toThrow(cause);
});

test("numbers a name that is taken, and adds nothing twice", () => {
  const added = [RANGES[0], { ...RANGES[0], text: "AA" }];
  const merged = merge(RANGES, added);
  expect(merged).toEqual([...RANGES, { name: "Button open (2)", game: "holdem", text: "AA" }]);
  expect(merge(merged, added)).toEqual(merged);
});

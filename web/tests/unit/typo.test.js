import { expect, test } from "vitest";
import { splitAtTypo } from "../../src/table/typo";

test.for([
  ["AK,QQx,22", { line: 1, column: 4, length: 3 }, ["AK,", "QQx", ",22"]],
  ["🂡 🂮 9x", { line: 1, column: 5, length: 2 }, ["🂡 🂮 ", "9x", ""]],
  ["AA\r\nKK\nQ 22", { line: 3, column: 1, length: 1 }, ["AA\r\nKK\n", "Q", " 22"]],
  ["AA:", { line: 1, column: 4, length: 0 }, ["AA:", " ", ""]],
])("finds the typo in %j", ([text, typo, parts]) => {
  expect(splitAtTypo(text, typo)).toEqual(parts);
});

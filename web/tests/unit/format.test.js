import { expect, test } from "vitest";
import { percent, points, shortPercent } from "../../src/ui/format";

test.for([
  [0, "0", "0.00%", "0%"],
  [1e-7, "<1", "<0.01%", "<0.1%"],
  [0.003, "<1", "0.30%", "0.3%"],
  [0.125, "13", "12.50%", "12.5%"],
  [0.5, "50", "50.00%", "50%"],
  [0.997, ">99", "99.70%", "99.7%"],
  [1 - 1e-7, ">99", ">99.99%", ">99.9%"],
  [0.1 + 0.7 + 0.2 - 1e-16, "100", "100.00%", "100%"],
])("writes %d", ([fraction, ...words]) => {
  expect([points(fraction), percent(fraction, 2), shortPercent(fraction)]).toEqual(words);
});

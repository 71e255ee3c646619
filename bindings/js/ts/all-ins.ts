// Exact equities and expected payouts for many all-ins.

import { cardIndices, withoutUnshown } from "./cards.js";
import * as check from "./check.js";
import { mistyped, refuse } from "./errors.js";
import { call } from "./module.js";
import { type CardRows, MISSING, reals } from "./rows.js";
import { flags, forEachTable, orLone, orRows } from "./seats.js";
import { Tables, TABLES } from "./table-cards.js";
import type * as types from "./types/tables.js";

const ALL_INS = {
  ...TABLES,
  boardCount: check.whole(1, 1),
  dead: (value: unknown): unknown => value,
};

/** Text serves for all the rows. An array has each row's own cards. */
function deadRows(dead: unknown, count: number): CardRows {
  const isShared = dead === undefined || typeof dead === "string";
  if (!isShared && !Array.isArray(dead)) mistyped("dead", "text, or cards for each row", dead);
  if (!isShared && dead.length !== count) {
    refuse(`dead must have the cards of ${count} rows, not ${dead.length}`, "bad-count");
  }
  const rows = (isShared ? [dead ?? ""] : (dead as unknown[])).map((own, row) =>
    cardIndices(own ?? "", isShared ? "dead" : `dead[${row}]`),
  );
  const width = rows.reduce((most, own) => Math.max(most, own.length), 0);
  const cards = new Uint8Array(count * width).fill(MISSING);
  for (let row = 0; width > 0 && row < count; row++)
    cards.set(rows[isShared ? 0 : row], row * width);
  return { cards, width, count };
}

/** Every player's exact equity in each of many all-ins: (rows, players). */
export function equityMany(
  holes: types.Holes,
  boards: types.Rows | null,
  options?: types.AllInOptions,
): Float64Array {
  const given = check.options(options, ALL_INS);
  const tables = new Tables(holes, boards, given);
  const dead = deadRows(given.dead, tables.count);
  const equities = new Float64Array(tables.count * tables.players);
  tables.inChunks((cut, ...cards) => {
    call((glue) => {
      const out = cut(equities, tables.players);
      glue.all_in_equities(...cards, cut(dead.cards, dead.width), dead.width, out);
    });
  });
  return equities;
}

const PAYOUTS = {
  ...ALL_INS,
  folded: check.anyList,
  deadMoney: orLone(reals),
  rake: orLone(reals),
  chip: check.finite,
};

/** What every player is paid on average in each of many all-ins, side pots and all: (rows, players). */
export function expectedPayouts(
  holes: types.Holes,
  boards: types.Rows | null,
  bets: types.PerPlayer<number>,
  options?: types.ExpectedPayoutsOptions,
): Float64Array {
  const given = check.options(options, PAYOUTS);
  const tables = new Tables(withoutUnshown(holes), boards, given);
  const { count, players } = tables;
  const dead = deadRows(given.dead, count);
  const stakes = tables.forEachPlayer(orRows(reals, players)(bets, "bets"), "bets");
  const folded = given.folded
    ? tables.forEachPlayer(orRows(flags, players)(given.folded, "folded"), "folded")
    : new Uint8Array();
  const [deadMoney, rake] = (["deadMoney", "rake"] as const).map((name) => {
    const amounts = forEachTable(given[name] ?? new Float64Array(1), count, name);
    return amounts.length === count ? amounts : new Float64Array(count).fill(amounts[0]);
  });

  const payouts = new Float64Array(stakes.length);
  tables.inChunks((cut, ...cards) => {
    call((glue) => {
      glue.all_in_payouts(
        ...cards,
        cut(dead.cards, dead.width),
        dead.width,
        cut(stakes, players),
        cut(folded, players),
        cut(deadMoney, 1),
        cut(rake, 1),
        given.chip,
        cut(payouts, players),
      );
    });
  });
  return payouts;
}

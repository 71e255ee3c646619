import { evaluate, type Rank, showdown } from "primehand";

const holdem: Rank = evaluate("As Ks Qs Js Ts");
const omaha: Rank = evaluate("As Ah 2c 3d", { board: "Ad Ac 9s", game: "omaha" });
console.log(`${holdem.description}, ${omaha.category}`);

export const chips: bigint = showdown(["AsAh", "KsKh"], { board: "2c3d8h9sJc", bets: [1n, 1n] })
  .pots[0].chips;

// @ts-expect-error There is no such game.
export const misspelt = (): Rank => evaluate("As Ks Qs Js Ts", { game: "bridge" });

// TypeScript turns this into a call of `require`.
import { evaluate } from "primehand";

const omaha = evaluate("As Ah 2c 3d", { board: "Ad Ac 9s", game: "omaha" });
console.log(`${evaluate("As Ks Qs Js Ts").description}, ${omaha.category}`);

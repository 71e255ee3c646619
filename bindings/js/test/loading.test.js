// The entry for browsers and bundlers, with `fetch` standing in for a server.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { mock, test } from "node:test";
import { gzipSync } from "node:zlib";
import { initSync } from "../generated/glue.js";

/** The bytes of the page's own scripts, styles and font, gzipped. */
const REST_OF_THE_PAGE = 50_000;

const file = (name) => readFileSync(new URL(`../dist/${name}`, import.meta.url));
const fetched = [];
mock.method(globalThis, "fetch", async (address) => {
  fetched.push(address.pathname.split("/").at(-1));
  return new Response(readFileSync(address), { headers: { "Content-Type": "application/wasm" } });
});

/** The memory of each instance that is made. */
const memories = [];
const { instantiate } = WebAssembly;
mock.method(WebAssembly, "instantiate", async (...given) => {
  const instance = await instantiate(...given);
  if (instance.exports?.strength_of_five) memories.push(instance.exports.memory);
  return instance;
});

async function freshPackage(name) {
  fetched.length = 0;
  return import(`../dist/browser.js?${name}`);
}

test("hold'em fetches under 1.5 MB, and Omaha's tables come on demand", async () => {
  const ph = await freshPackage("on-demand");
  assert.throws(() => ph.evaluate("As Ks Qs Js Ts"), { kind: "not-loaded" });
  await Promise.all([ph.init(), ph.init()]);
  assert.deepEqual([ph.strength("As Ks Qs Js Ts"), fetched], [7462, ["primehand.wasm"]]);
  const size = gzipSync(file("primehand.wasm")).length + gzipSync(file("browser.js")).length;
  assert.ok(size + REST_OF_THE_PAGE < 1.5e6, `${size} bytes`);

  const [hand, board] = ["As Ks 2c 3d", "Qs Js Ts"];
  const calls = (game) => [
    () => ph.strength(hand, { board, game }),
    () => ph.describe(hand, { board, game }),
    () => ph.showdown([hand, "9c9d8c8d"], { board: `${board} 4h 5h`, game }),
    () => ph.outs([hand, "9c9d8c8d"], { board, game }),
    () => ph.equity([hand], { board, game, trials: 10 }),
    () => ph.evaluateMany([hand], 4, { boards: [board], game }),
    () => ph.equityMany([hand, "9c9d8c8d"], [board], { players: 2, game }),
  ];
  for (const call of ["omaha", "Omaha Hi-Lo"].flatMap(calls))
    assert.throws(call, { kind: "not-loaded" });
  await assert.rejects(
    ph.init({ omaha: file("omaha.bin").fill(1, 99, 100) }),
    /not the Omaha tables/,
  );
  await assert.rejects(ph.init({ omaha: new Response("", { status: 404 }) }), /status 404/);
  await ph.init({ omaha: true });
  assert.deepEqual(
    [calls("omaha").map((call) => call())[0], fetched],
    [7462, ["primehand.wasm", "omaha.bin"]],
  );
});

test("unpacked, the memory is byte for byte what the compiler made", async () => {
  const ph = await freshPackage("from-bytes");
  await ph.init({
    source: new WebAssembly.Module(file("primehand.wasm")),
    omaha: file("omaha.bin"),
  });
  const { memory } = initSync({
    module: readFileSync(new URL("../generated/glue_bg.wasm", import.meta.url)),
  });
  assert.ok(Buffer.from(memories.at(-1).buffer).equals(Buffer.from(memory.buffer)));
  assert.deepEqual(fetched, []);
});

test("memory stays flat, with no turn for the collector", async () => {
  const ph = await freshPackage("memory");
  await ph.init({ source: file("primehand.wasm") });
  const rows = ph.parseCards("As Ks Qs Js Ts");
  const work = (rounds) => {
    for (let round = 0; round < rounds; round++) {
      for (let call = 0; call < 400; call++) ph.evaluate("As Ks Qs Js Ts");
      for (let call = 0; call < 100; call++) ph.parseCards("As Ks");
      ph.evaluateMany(rows, 5);
      ph.showdown(["AsAh", "KsKh"], { board: "2c3d8h9sJc", bets: [1, round] });
      ph.equity(["AsAh", "KsKh"]);
      assert.throws(() => ph.evaluateMany(new Uint8Array(7000), 7));
      new ph.River("2c3d8h9sJc");
      new ph.Dealer(round).deal(16_385, 2);
      new ph.Indexer([2, 3]);
      new ph.OmahaRange("AA").hands().next();
    }
    return memories.at(-1).buffer.byteLength;
  };
  const warm = work(200);
  assert.ok(work(2000) <= warm + 2 ** 17);
});

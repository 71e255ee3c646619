// Fills dist/ from the module in generated/ and the TypeScript: `node tools/bundle.js TABLES`, where
// TABLES is the folder in which the library's build script wrote its tables.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import process from "node:process";
import { build } from "esbuild";
import { initSync, names } from "../generated/glue.js";

/** Lists whose items are the members of a type. */
const LITERAL = new Set(["DRAWS", "GAME_NAMES", "GAMES", "MADE_HANDS", "RULES"]);

function constant([name, list]) {
  const items = JSON.stringify(list);
  return LITERAL.has(name)
    ? `export const ${name} = Object.freeze(${items} as const);\n`
    : `export const ${name}: readonly string[] = Object.freeze(${items});\n`;
}

const whole = readFileSync("generated/glue_bg.wasm");
initSync({ module: whole });
writeFileSync("generated/names.ts", Object.entries(JSON.parse(names())).map(constant).join(""));

const bundle = (entry, outfile, options) =>
  build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    format: "esm",
    target: "es2022",
    ...options,
  });

await bundle("ts/packing.ts", "generated/packing.js");
const { pack } = await import("./pack.js");
const { module, omaha } = pack(whole, process.argv[2]);
mkdirSync("dist/types", { recursive: true });
writeFileSync("dist/primehand.wasm", module);
writeFileSync("dist/omaha.bin", omaha);

await bundle("ts/index.ts", "dist/browser.js");
await bundle("ts/node.ts", "dist/node.cjs", {
  format: "cjs",
  platform: "node",
  define: { "import.meta.url": "scriptAddress" },
  banner: {
    js: '"use strict";\nconst scriptAddress = require("node:url").pathToFileURL(__filename);',
  },
});

// `import` and `require` share one instance, so that an object from either suits both.
const exported = Object.keys(createRequire(import.meta.url)("../dist/node.cjs")).join(", ");
writeFileSync(
  "dist/node.js",
  `import all from "./node.cjs";\nexport const { ${exported} } = all;\n`,
);
// Declarations for CommonJS serve both as well.
writeFileSync("dist/types/package.json", '{ "type": "commonjs" }\n');

// Runs each example in the manual. A line `code; // => value` says that the two are equal.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as primehand from "primehand";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const manual = read("../../../docs/javascript.md");
const examples = [...(manual + read("../README.md")).matchAll(/^```js\n(.*?)^```/gms)].map(
  ([, code]) => code,
);

test("the manual has examples, and names all that is exported", () => {
  assert.ok(examples.length >= 10);
  assert.deepEqual(
    Object.keys(primehand).filter((name) => !new RegExp(`\`(new )?${name}\\b`).test(manual)),
    [],
  );
});

for (const [number, example] of examples.entries()) {
  test(`example ${number + 1}`, async () => {
    const code = example
      .replace('"primehand"', JSON.stringify(import.meta.resolve("primehand")))
      .replace(/^(.*);\s*\/\/ => (.*)$/gm, "assert.deepEqual($1, $2);");
    const source = `import assert from "node:assert/strict";\n${code}`;
    await import(`data:text/javascript;base64,${Buffer.from(source).toString("base64")}`);
  });
}

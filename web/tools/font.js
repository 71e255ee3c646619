// Cuts Inter down to what the page uses, which is about a third of the file.
// Any other letter, as in a range's name, is drawn in the system's font.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import subsetFont from "subset-font";

const WHOLE = "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2";
const FOLDER = new URL("../generated/", import.meta.url);
const ASCII = Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at)).join("");

export async function writeFont() {
  const whole = await readFile(createRequire(import.meta.url).resolve(WHOLE));
  const font = await subsetFont(whole, `${ASCII}’“”±·–…`, {
    variationAxes: { wght: { min: 400, max: 700 } },
    keepFeatures: ["kern", "tnum"],
  });
  await mkdir(FOLDER, { recursive: true });
  await writeFile(new URL("inter.woff2", FOLDER), font);
}

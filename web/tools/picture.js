// Takes the README's picture of the page. Build it first, with `web/run --build`.
// It needs `pngquant`, which makes the file a third of the size.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { launch } from "../tests/support/browser.js";
import { serve } from "../tests/support/server.js";

const PICTURE = join(import.meta.dirname, "../../docs/web.png");

const { server, address } = await serve();
const browser = await launch("--disable-lcd-text");
try {
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
  await page.goto(address);
  await page.locator('#next-cards[aria-busy="false"]').waitFor();
  await page.evaluate("document.fonts.ready");
  const { y: height } = await page.locator(".foot").boundingBox();
  const clip = { x: 0, y: 0, width: page.viewportSize().width, height: height + 20 };
  const input = await page.screenshot({ clip, fullPage: true, animations: "disabled" });
  writeFileSync(PICTURE, execFileSync("pngquant", ["--nofs", "--speed=1", "-"], { input }));
} finally {
  await browser.close();
  server.close();
}

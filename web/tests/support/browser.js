import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export const WIDE = { viewport: { width: 1440, height: 1000 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export function launch(...flags) {
  const places = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? places.find(existsSync);
  if (!executablePath) throw new Error("chromium is not on PATH: install it, or set CHROMIUM");
  return chromium.launch({ executablePath, args: [...QUIET, ...flags] });
}

/** A spot's address, written without the page's own code. */
export function hashOf({ players, ...fields }) {
  const pairs = [...Object.entries(fields), ...players.map((text) => ["p", text]), ["v", "1"]];
  return `#${new URLSearchParams(pairs)}`;
}

import { spawnSync } from "node:child_process";
import { inject } from "vitest";

function run(command, { players, ...options }, flags) {
  const named = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  const words = [command, ...players, ...named, ...flags, "--json"];
  return spawnSync(inject("commandLine"), words, { encoding: "utf8" });
}

/** The command line's answer for a spot. */
export function ask(command, spot, ...flags) {
  const { status, stdout, stderr, error } = run(command, spot, flags);
  if (status !== 0) throw error ?? new Error(stderr);
  return JSON.parse(stdout);
}

/** The message with which it refuses a spot, as the page starts a sentence. */
export function refusal(spot) {
  const message = /^error: (.*)/.exec(run("equity", spot, []).stderr)[1];
  return message[0].toUpperCase() + message.slice(1);
}

/** The weight of each combo of a range. */
export function weightsOf(range, options = {}) {
  const { hands } = ask("range", { players: [range], ...options });
  return Object.fromEntries(hands.map(({ cards, weight }) => [cards, weight]));
}

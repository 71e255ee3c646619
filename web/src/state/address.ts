// A spot as the part of an address after `#`. Links last for ever: docs/web.md has the format.

import { BLANK, EDITORS, FEWEST_PLAYERS, MOST_PLAYERS, type Spot } from "./spot";

const VERSION = "1";

export class AddressError extends Error {}

export function writeAddress(spot: Spot): string {
  const fields = new URLSearchParams({ game: spot.game });
  if (spot.rules) fields.append("rules", spot.rules);
  if (spot.hole !== null) fields.append("hole", String(spot.hole));
  for (const player of spot.players) fields.append("p", player);
  if (spot.board) fields.append("board", spot.board);
  if (spot.dead) fields.append("dead", spot.dead);
  if (spot.selected !== BLANK.selected) fields.append("player", String(spot.selected + 1));
  if (spot.editor !== BLANK.editor) fields.append("edit", spot.editor);
  for (const name of spot.classes) fields.append("class", name);
  if (spot.isExample) fields.append("example", "1");
  // The version comes last, so that a link that was cut short is never taken for another spot.
  fields.append("v", VERSION);
  return "#" + fields.toString().replace(/%2C|%3A/g, decodeURIComponent);
}

export function readAddress(hash: string): Spot {
  const fields = readFields(hash.replace(/^#/, ""));
  // A link in a sentence is often taken with the full stop or the bracket that follows it.
  const version = /^(\d+)[\p{P}\p{S}\s]*$/u.exec(fields.get("v") ?? "")?.[1];
  if (!version) throw new AddressError("it is cut short, runs on, or is not one of this page’s");
  if (version !== VERSION) throw new AddressError("it is of a version that this page cannot read");

  const players = fields.getAll("p");
  if (players.length < FEWEST_PLAYERS || players.length > MOST_PLAYERS) {
    throw new AddressError(`it must have ${FEWEST_PLAYERS} to ${MOST_PLAYERS} players`);
  }
  const selected = (readCount(fields, "player") ?? 1) - 1;
  if (selected >= players.length) throw new AddressError("it selects a player who is not there");
  const editor = EDITORS.find((name) => name === (fields.get("edit") ?? BLANK.editor));
  if (!editor) throw new AddressError('its "edit" names nothing that can be edited');

  return {
    game: fields.get("game") ?? BLANK.game,
    rules: fields.get("rules") ?? "",
    hole: readCount(fields, "hole"),
    players,
    board: fields.get("board") ?? "",
    dead: fields.get("dead") ?? "",
    selected,
    editor,
    classes: fields.getAll("class"),
    isExample: fields.get("example") === "1",
  };
}

function readFields(text: string): URLSearchParams {
  try {
    // URLSearchParams would pass over a broken escape.
    decodeURIComponent(text);
  } catch {
    throw new AddressError("some of its characters are damaged");
  }
  return new URLSearchParams(text);
}

function readCount(fields: URLSearchParams, name: string): number | null {
  const text = fields.get(name);
  if (text === null) return null;
  if (!/^[1-9]\d?$/.test(text)) throw new AddressError(`its "${name}" is not a count`);
  return Number(text);
}

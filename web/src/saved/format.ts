// Named ranges as JSON, both in the browser's storage and in a file. docs/web.md has the format.

const FORMAT = "primehand-ranges";
const VERSION = 1;

export interface SavedRange {
  name: string;
  /** The game that it was saved in. */
  game: string;
  text: string;
}

export class FormatError extends Error {}

export function writeRanges(ranges: SavedRange[]): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ranges }, null, 2) + "\n";
}

export function readRanges(json: string): SavedRange[] {
  const { format, version, ranges } = fieldsOf(parse(json));
  if (format !== FORMAT) throw new FormatError("it is not a list of primehand ranges");
  if (version !== VERSION) throw new FormatError("it is of a version that this page cannot read");
  if (!Array.isArray(ranges)) throw new FormatError('it has no list of "ranges"');
  return ranges.map((range, at) => {
    const field = (name: keyof SavedRange): string => {
      const value = fieldsOf(range)[name];
      if (typeof value === "string" && value.trim() !== "") return value;
      throw new FormatError(`its range ${at + 1} has no "${name}"`);
    };
    return { name: field("name"), game: field("game"), text: field("text") };
  });
}

export function isSame(one: SavedRange, other: SavedRange): boolean {
  return one.name === other.name && one.game === other.game && one.text === other.text;
}

/** Adds ranges and loses none: one whose name is taken by another gets a number. */
export function merge(ranges: SavedRange[], added: SavedRange[]): SavedRange[] {
  const byName = new Map<string, SavedRange>();
  for (const range of [...ranges, ...added]) {
    const isTaken = (name: string): boolean => {
      const holder = byName.get(name);
      return holder !== undefined && !isSame(holder, { ...range, name });
    };
    let name = range.name;
    for (let number = 2; isTaken(name); number++) name = `${range.name} (${number})`;
    byName.set(name, { ...range, name });
  }
  return [...byName.values()];
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json.replace(/^\uFEFF/, ""));
  } catch {
    throw new FormatError("it is damaged, or is not JSON");
  }
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" ? { ...value } : {};
}

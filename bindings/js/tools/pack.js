// Makes a module quicker to fetch: moves Omaha's tables to a file of their own, and stores others so
// that they compress. ts/packing.ts undoes both. The tables are found by their contents.

import { Buffer } from "node:buffer";
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { checksum, SECTION, storedOrder } from "../generated/packing.js";

const MATCH_UPS = resolve("../../src/equity/exact/preflop/match_ups.bin");

/** Each ranking, and an earlier one that best foretells it. */
const LIKE_RANKINGS = {
  back_straight: "standard",
  short_deck: "standard",
  trips_beat_straight: "short_deck",
  ace_to_five: "standard",
  deuce_to_seven: "ace_to_five",
};

const HEADER_LENGTH = 8;
const [CUSTOM_SECTION, DATA_SECTION, DATA_COUNT_SECTION] = [0, 11, 12];
const [ACTIVE_SEGMENT, I32_CONST, END] = [0x00, 0x41, 0x0b];

/** Reads LEB128 numbers, and runs of bytes that follow their lengths. */
class Reader {
  constructor(bytes) {
    this.rest = bytes;
  }

  number() {
    const digits = this.take(this.rest.findIndex((byte) => byte < 0x80) + 1);
    return digits.reduceRight((sum, byte) => sum * 0x80 + (byte & 0x7f), 0);
  }

  take(length = this.number()) {
    const taken = this.rest.subarray(0, length);
    this.rest = this.rest.subarray(length);
    return taken;
  }

  expect(byte) {
    if (this.take(1)[0] !== byte) throw new Error("a data segment has an unknown form");
  }
}

/** LEB128, in a form that is right both signed and unsigned. */
const number = (value) =>
  value < 0x40 ? [value] : [(value & 0x7f) | 0x80, ...number(value >>> 7)];
const sized = (bytes) => Buffer.concat([Buffer.from(number(bytes.length)), bytes]);

function readSections(module) {
  const [reader, sections] = [new Reader(module.subarray(HEADER_LENGTH)), []];
  while (reader.rest.length > 0) sections.push({ id: reader.number(), body: reader.take() });
  return sections;
}

/** The memory as the data section fills it, and the address of the first byte filled. */
function readMemory(body) {
  const reader = new Reader(body);
  const segments = Array.from({ length: reader.number() }, () => {
    reader.expect(ACTIVE_SEGMENT);
    reader.expect(I32_CONST);
    const start = reader.number();
    reader.expect(END);
    return { start, bytes: reader.take() };
  });
  const memory = Buffer.alloc(
    Math.max(...segments.map(({ start, bytes }) => start + bytes.length)),
  );
  for (const { start, bytes } of segments) memory.set(bytes, start);
  return { memory, first: Math.min(...segments.map(({ start }) => start)) };
}

function segmentsAround(gaps, memory, first) {
  const starts = [first, ...gaps.map(({ start, length }) => start + length)];
  return starts.map((start, at) => {
    const head = Buffer.from([ACTIVE_SEGMENT, I32_CONST, ...number(start), END]);
    return Buffer.concat([head, sized(memory.subarray(start, gaps[at]?.start))]);
  });
}

function filter(memory, table) {
  const { start, length, width } = table;
  const slots = storedOrder(memory, table);
  const plain = Buffer.from(memory.subarray(start, start + length));
  for (let byte = 0; byte < width; byte++) {
    const column = Uint8Array.from(slots, (slot) => plain[slot * width + byte]);
    const differences = column.map((value, at) => value - (column[at - 1] ?? 0));
    memory.set(differences, start + byte * slots.length);
  }
}

/** Takes the module, and the folder in which the library's build script wrote its tables. */
export function pack(module, folder) {
  const sections = readSections(module);
  const { memory, first } = readMemory(sections.find(({ id }) => id === DATA_SECTION).body);
  const find = (file) => {
    const table = readFileSync(resolve(folder, file));
    const start = memory.indexOf(table, first);
    if (start < 0) throw new Error(`the module does not hold ${file}`);
    return { start, length: table.length };
  };
  const files = readdirSync(folder);

  const omaha = files.filter((file) => file.includes("omaha")).map(find);
  omaha.sort((a, b) => a.start - b.start);
  const tables = Buffer.concat(
    omaha.map(({ start, length }) => memory.subarray(start, start + length)),
  );

  const byKey =
    (name) =>
    ([ranking, like]) => ({
      ...find(`${ranking}.${name}.bin`),
      width: 2,
      key: find(`${like}.${name}.bin`),
    });
  const filtered = [
    { ...find(MATCH_UPS), width: 6, key: null },
    ...files
      .filter((file) => file.includes("shapes"))
      .map((file) => ({ ...find(file), width: 3, key: null })),
    ...["by_sum", "by_product"].flatMap((name) => Object.entries(LIKE_RANKINGS).map(byKey(name))),
  ];
  for (const table of filtered.toReversed()) filter(memory, table);

  const segments = segmentsAround(omaha, memory, first);
  const count = Buffer.from(number(segments.length));
  const bodies = {
    [DATA_COUNT_SECTION]: count,
    [DATA_SECTION]: Buffer.concat([count, ...segments]),
  };
  const packing = JSON.stringify({ omaha, omahaChecksum: checksum(tables), filtered });
  const custom = Buffer.concat([sized(Buffer.from(SECTION)), Buffer.from(packing)]);
  const written = [...sections, { id: CUSTOM_SECTION, body: custom }].flatMap(({ id, body }) => [
    Buffer.from([id]),
    sized(bodies[id] ?? body),
  ]);
  return { module: Buffer.concat([module.subarray(0, HEADER_LENGTH), ...written]), omaha: tables };
}

// The one instance of the WebAssembly module, and its tables.

import * as glue from "../generated/glue.js";
import { type ErrorKind, PrimehandError, refuse } from "./errors.js";
import { checksum, type Packing, SECTION, unfilter } from "./packing.js";

export type Glue = typeof glue;

let loaded: { memory: WebAssembly.Memory; packing: Packing } | undefined;
let hasOmaha = false;
let readOmaha: (() => Uint8Array) | undefined;

/** The module's own functions for one hand, with no glue. Until it is loaded they rank nothing. */
export let strengthOfFive: Glue["strength_of_five"] = () => 0;
export let strengthOfSix: Glue["strength_of_six"] = () => 0;
export let strengthOfSeven: Glue["strength_of_seven"] = () => 0;
export let wildStrength: Glue["wild_strength"] = () => 0;

export const isStarted = (): boolean => loaded !== undefined;
export const isOmahaAtHand = (): boolean => hasOmaha || readOmaha !== undefined;

function packingOf(module: WebAssembly.Module): Packing {
  const sections = WebAssembly.Module.customSections(module, SECTION);
  if (sections.length === 0) refuse("source is not this package's primehand.wasm");
  return JSON.parse(new TextDecoder().decode(sections[0])) as Packing;
}

function adopt(exports: glue.InitOutput, packing: Packing): void {
  for (const table of packing.filtered) unfilter(new Uint8Array(exports.memory.buffer), table);
  loaded = { memory: exports.memory, packing };
  strengthOfFive = exports.strength_of_five;
  strengthOfSix = exports.strength_of_six;
  strengthOfSeven = exports.strength_of_seven;
  wildStrength = exports.wild_strength;
}

/** Omaha's tables are read when they are first needed. */
export function startAtOnce(module: WebAssembly.Module, omaha: () => Uint8Array): void {
  adopt(glue.initSync({ module }), packingOf(module));
  readOmaha = omaha;
}

/** A page's main thread may not start a large module at once. Only one start may be under way. */
export async function start(module: WebAssembly.Module): Promise<void> {
  const packing = packingOf(module);
  adopt(await glue.default({ module_or_path: module }), packing);
}

function started(): NonNullable<typeof loaded> {
  return loaded ?? refuse("primehand is not loaded: await init() first", "not-loaded");
}

export function addOmaha(bytes: Uint8Array): void {
  const { memory, packing } = started();
  if (checksum(bytes) !== packing.omahaChecksum) {
    refuse("these are not the Omaha tables of this module: omaha.bin is damaged, or another file");
  }
  let done = 0;
  for (const { start, length } of packing.omaha) {
    new Uint8Array(memory.buffer).set(bytes.subarray(done, (done += length)), start);
  }
  hasOmaha = true;
}

/** Without its tables an Omaha game would give wrong answers, so each request comes by here. */
export function needOmaha(): void {
  if (hasOmaha) return;
  if (!readOmaha) {
    refuse("Omaha's tables are not loaded: await init({ omaha: true }) first", "not-loaded");
  }
  addOmaha(readOmaha());
}

/** Calls into the module, which throws its errors as JSON. */
export function call<T>(work: (glue: Glue) => T): T {
  started();
  try {
    return work(glue);
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    const fault = JSON.parse(thrown) as { kind: ErrorKind; message: string; row: number | null };
    throw new PrimehandError(fault.kind, fault.message, fault);
  }
}

/** The same for an answer in JSON, whose fields get their names in camel case. */
export function ask(work: (glue: Glue) => string): unknown {
  return JSON.parse(call(work).replace(/_([a-z])(?=\w*":)/g, (_, c: string) => c.toUpperCase()));
}

/** The module cannot draw a seed itself. */
export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 48);
}

// Loading, where it cannot be done at import.

import { options } from "./check.js";
import { classOf, mistyped, refuse } from "./errors.js";
import { addOmaha, isOmahaAtHand, isStarted, start } from "./module.js";
import type { InitOptions } from "./types/common.js";

/** The latest load. Each waits for the one before, so that nothing is fetched twice. */
let queue: Promise<unknown> = Promise.resolve();

/**
 * Loads the module and, if asked, Omaha's tables. It may be called again, and loads only what is
 * missing. Node needs no such call.
 */
export async function init(given?: InitOptions): Promise<void> {
  const { source, omaha } = options(given, { source: (value) => value, omaha: (value) => value });
  const load = async (): Promise<void> => {
    const [starting, tables] = await Promise.allSettled([
      isStarted() ? null : compile(source ?? moduleAddress()).then(start),
      !omaha || isOmahaAtHand() ? null : bytes(omaha === true ? omahaAddress() : omaha, "omaha"),
    ]);
    if (starting.status === "rejected") throw starting.reason;
    if (tables.status === "rejected") throw tables.reason;
    if (tables.value) addOmaha(tables.value);
  };
  const done = queue.then(load, load);
  queue = done;
  await done;
}

// Bundlers look for just this form, and copy the files.
const moduleAddress = (): URL => new URL("./primehand.wasm", import.meta.url);
const omahaAddress = (): URL => new URL("./omaha.bin", import.meta.url);

async function compile(source: unknown): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  const found = await open(source, "source");
  const canStream =
    !ArrayBuffer.isView(found) && found.headers.get("Content-Type") === "application/wasm";
  if (canStream) return WebAssembly.compileStreaming(found);
  return WebAssembly.compile(await bytes(found, "source"));
}

async function bytes(source: unknown, name: string): Promise<Uint8Array<ArrayBuffer>> {
  const found = await open(source, name);
  return ArrayBuffer.isView(found) ? found : new Uint8Array(await found.arrayBuffer());
}

async function open(source: unknown, name: string): Promise<Uint8Array<ArrayBuffer> | Response> {
  if (classOf(source) === "ArrayBuffer") return new Uint8Array(source as ArrayBuffer);
  if (ArrayBuffer.isView(source)) {
    return new Uint8Array(source.buffer as ArrayBuffer, source.byteOffset, source.byteLength);
  }
  const found = typeof source === "string" || source instanceof URL ? await fetch(source) : source;
  if (!(found instanceof Response)) mistyped(name, "an address, a response or bytes", source);
  if (!found.ok) refuse(`cannot fetch ${found.url}: status ${found.status}`, "not-loaded");
  return found;
}

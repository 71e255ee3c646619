// Cargo's runner for WebAssembly: calls a module's `main`, and lends it what host.rs asks for.

import { readFile } from "node:fs/promises";
import { performance } from "node:perf_hooks";
import process from "node:process";
import { TextDecoder } from "node:util";

// A failed test ends in a trap, and its name is deep in the stack.
Error.stackTraceLimit = 40;

let hasPrinted = false;
const host = {
  print(start, length) {
    const bytes = new Uint8Array(instance.exports.memory.buffer, start >>> 0, length);
    process.stdout.write(`${new TextDecoder().decode(bytes)}\n`);
    hasPrinted = true;
  },
  seconds: () => performance.now() / 1000,
};
const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]), { host });

instance.exports.print_panics();
process.exitCode = instance.exports.main(0, 0);
// The test harness is silent here, so a line from a test is the only proof that any ran.
if (!hasPrinted) throw new Error("the module ran nothing");

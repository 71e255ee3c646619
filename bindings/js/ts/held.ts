// Objects in the module's memory, which callers never free.
//
// The glue frees one when its wrapper is collected, but only between tasks, and the collector does
// not know its size. A loop that made rivers would fill the memory. So only those used last are
// kept, and any other is made again when it is wanted.

import { call, type Glue } from "./module.js";

const MOST_KEPT = 32;

/** From the one used longest ago. */
const kept = new Set<Held<{ free(): void }>>();

export class Held<T extends { free(): void }> {
  readonly #make: (glue: Glue) => T;
  #object: T | undefined;
  #isPinned = false;

  /** Makes the object at once, so that bad input throws here. */
  constructor(make: (glue: Glue) => T) {
    this.#make = make;
    this.use(() => undefined);
  }

  /** `work` must neither keep the object, nor run a caller's code. */
  use<Result>(work: (object: T) => Result): Result {
    const object = (this.#object ??= call(this.#make));
    kept.delete(this);
    if (!this.#isPinned) kept.add(this);
    for (const oldest of kept) {
      if (kept.size <= MOST_KEPT) break;
      oldest.release();
    }
    return call(() => work(object));
  }

  /** Leaves an object that would take long to make again to the collector. */
  pin(): void {
    this.#isPinned = true;
    kept.delete(this);
  }

  release(): void {
    kept.delete(this);
    this.#object?.free();
    this.#object = undefined;
  }
}

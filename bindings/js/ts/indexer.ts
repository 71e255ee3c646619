// Hands numbered up to suits.

import type * as wasm from "../generated/glue.js";
import * as check from "./check.js";
import { UNRANKED_GAME } from "./games.js";
import { Held } from "./held.js";
import { cardRows, inChunks, reals, ROWS_AT_A_TIME } from "./rows.js";
import type { GameOptions } from "./types/common.js";
import type { Rows } from "./types/tables.js";

/** Numbers from 0 the hands that differ by more than their suits. */
export class Indexer {
  /** How many classes there are. */
  readonly size: number;
  /** How many cards a hand has, over all the rounds. */
  readonly width: number;
  readonly #indexer: Held<wasm.Indexer>;

  /** `rounds` has the number of cards dealt in each, such as `[2, 3]` for a hand and a flop. */
  constructor(rounds: ArrayLike<number>, options?: GameOptions) {
    const sizes = Uint32Array.from(check.listOf(check.small)(rounds, "rounds"));
    const request = check.request(check.options(options, UNRANKED_GAME));
    this.#indexer = new Held((glue) => new glue.Indexer(request, sizes));
    this.size = this.#indexer.use((indexer) => indexer.size());
    this.width = sizes.reduce((sum, size) => sum + size, 0);
    Object.freeze(this);
  }

  /** The index of each hand, whose cards are in the order dealt. */
  index(cards: Rows): Float64Array {
    const hands = cardRows(cards, "cards", this.width, "width");
    const indices = new Float64Array(hands.count);
    inChunks(hands.count, ROWS_AT_A_TIME, (cut) => {
      this.#indexer.use((indexer) => {
        indexer.index(cut(hands.cards, this.width), cut(indices, 1));
      });
    });
    return indices;
  }

  /** A canonical hand for each index. */
  cards(indices: ArrayLike<number>): Uint8Array {
    return this.#lookUp("cards", indices, this.width);
  }

  /** How many deals each index stands for. */
  multiplicity(indices: ArrayLike<number>): Uint8Array {
    return this.#lookUp("multiplicity", indices, 1);
  }

  #lookUp(what: "cards" | "multiplicity", given: unknown, each: number): Uint8Array {
    const indices = reals(given, "indices");
    const bad = indices.findIndex((index) => !Number.isSafeInteger(index) || index < 0);
    if (bad >= 0) check.safe(indices[bad], `indices[${bad}]`);
    const found = new Uint8Array(indices.length * each);
    inChunks(indices.length, ROWS_AT_A_TIME, (cut) => {
      this.#indexer.use((indexer) => {
        indexer[what](cut(indices, 1), cut(found, each));
      });
    });
    return found;
  }
}

// A seeded dealer of whole tables.

import type * as wasm from "../generated/glue.js";
import { cards, handOrNone, KNOWN_CARDS, withoutUnshown } from "./cards.js";
import * as check from "./check.js";
import { refuse } from "./errors.js";
import { gameNamed, UNRANKED_GAME } from "./games.js";
import { Held } from "./held.js";
import { hasRows, inChunks, MISSING, ROWS_AT_A_TIME } from "./rows.js";
import { Tables } from "./table-cards.js";
import type { GameOptions } from "./types/common.js";
import type { CompleteOptions, Deal, DealerOptions, Holes, Rows } from "./types/tables.js";

const OPTIONS = {
  ...UNRANKED_GAME,
  ...KNOWN_CARDS,
  hole: check.small,
  known: check.listOf(handOrNone),
  boards: check.listOf(cards),
  stream: check.uint64,
};

const LAYOUT = {
  ...UNRANKED_GAME,
  players: check.whole(1, 255),
  hole: check.whole(1, 255),
  boardCards: check.small,
  boardCount: check.whole(1, 255),
};

/** The tables of one shape. */
class Sequence {
  readonly #dealer: Held<wasm.Dealer>;
  readonly #players: number;
  readonly #boardCount: number;
  /** Where the module's dealer has got to, in case it is made again. */
  #bookmark: Uint32Array | undefined;

  constructor(request: string, seed: bigint, stream: bigint, players: number, boardCount: number) {
    this.#players = players;
    this.#boardCount = boardCount;
    this.#dealer = new Held((glue) => {
      const dealer = new glue.Dealer(request, seed, stream);
      if (this.#bookmark) dealer.go_to(this.#bookmark);
      return dealer;
    });
  }

  deal(tables: number): Deal {
    return this.#dealer.use((dealer) => this.#dealFrom(dealer, tables));
  }

  #dealFrom(dealer: wasm.Dealer, tables: number): Deal {
    const [players, boardCount] = [this.#players, this.#boardCount];
    const [hole, boardCards] = [dealer.hole(), dealer.board_cards()];
    const holes = new Uint8Array(tables * players * hole);
    const boards = new Uint8Array(tables * boardCount * boardCards);
    inChunks(tables, ROWS_AT_A_TIME, (cut) => {
      dealer.deal(cut(holes, players * hole), cut(boards, boardCount * boardCards));
    });
    this.#bookmark = dealer.bookmark();
    return { holes, boards, layout: { players, hole, boardCards, boardCount } };
  }
}

/**
 * Deals many tables at once, with no bias. A seed gives the same tables as in Rust and Python,
 * however they are cut into calls. It is for simulation. For real play, shuffle with
 * `CARDS.map((card) => [crypto.randomUUID(), card]).sort().map(([, card]) => card)`.
 */
export class Dealer {
  readonly #seed: bigint;
  readonly #stream: bigint;
  readonly #game: GameOptions;
  readonly #hole: number;
  readonly #cards: { boards: unknown[]; dead?: unknown };
  readonly #sequences = new Map<string, Sequence>();
  #completer: Held<wasm.Dealer> | undefined;
  #completed = 0;

  constructor(seed: number | bigint, options?: DealerOptions) {
    this.#seed = check.uint64(seed, "seed");
    const {
      stream = 0n,
      game,
      rules,
      hole,
      board,
      boards,
      ...rest
    } = check.options(options, OPTIONS);
    if (board !== undefined && boards) refuse("give board or boards, not both");
    const { name, usualHole } = gameNamed(game);
    this.#stream = stream;
    this.#game = { game: name, rules } as GameOptions;
    this.#hole = hole ?? usualHole;
    this.#cards = { ...rest, boards: boards ?? [board ?? []] };
  }

  /** The next tables. Each size of table has a sequence of its own. */
  deal(tables: number, players: number, options?: Pick<DealerOptions, "hole">): Deal {
    check.whole(0, 2 ** 31)(tables, "tables");
    check.small(players, "players");
    const { hole = this.#hole } = check.options(options, { hole: check.small });
    const request = check.request({ ...this.#game, ...this.#cards, players, hole });
    const sequence =
      this.#sequences.get(request) ??
      new Sequence(request, this.#seed, this.#stream, players, this.#cards.boards.length);
    this.#sequences.set(request, sequence);
    const deal = sequence.deal(tables);
    return { ...deal, layout: { ...this.#game, ...deal.layout } };
  }

  /**
   * New arrays, in which each missing card is dealt from those that its table lacks, less the dead
   * ones. The cards and the layout are as for `showdownMany`, and rows of hands and boards are first
   * filled out to whole ones. Known cards play no part, and `deal` goes on as it would have.
   */
  complete(holes: Holes, boards?: Rows | null, options?: CompleteOptions): Deal {
    const tables = this.#filledOut(holes, boards, options);
    const plain = { ...this.#game, players: 2, boards: [[]], dead: this.#cards.dead };
    const completer = (this.#completer ??= new Held(
      (glue) => new glue.Dealer(check.request(plain), this.#seed, this.#stream),
    ));
    let done = this.#completed;
    tables.inChunks((_, request, ...cards) => {
      completer.use((dealer) => {
        dealer.complete(request, BigInt(done), ...cards);
      });
      done += ROWS_AT_A_TIME;
    });
    this.#completed += tables.count;
    const { players, hole, boardCards, boardCount } = tables;
    const layout = { ...this.#game, players, hole, boardCards, boardCount };
    return { holes: tables.holes, boards: tables.boards, layout };
  }

  /** A copy of the cards, with room for those that are to come. */
  #filledOut(holes: unknown, boards: unknown, options: unknown): Tables {
    const { name, boardSize } = gameNamed(this.#game.game);
    const { game = name, ...layout } = check.options(options, LAYOUT);
    if (gameNamed(game).name !== name) refuse(`this dealer deals ${name}, not ${game}`);
    const usual = { hole: this.#hole, ...(hasRows(boards) && { boardCards: boardSize }) };
    const shape = { ...usual, ...layout, game };
    const given = new Tables(withoutUnshown(holes), boards, shape);
    const starts = boards
      ? new Uint8Array(given.boards)
      : new Uint8Array(given.count * given.boardCount * boardSize).fill(MISSING);
    return new Tables(new Uint8Array(given.holes), starts, { ...shape, players: given.players });
  }
}

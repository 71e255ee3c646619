"""Races the calls on arrays against Rust, on one thread.

    pip install ./bindings/python pandas
    python bindings/python/benches/batches.py

Python's times include checking the cards and making the arrays of results. Rust's contestants write
to memory that they already have. They take turns, and each one's best round counts.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np
import pandas as pd
from race import Heat, RustEntry, report, rounds_asked, rust, timed

import primehand as ph

TABLES = 100_000
ALL_INS = 200_000
HANDS = 1_000_000


def tables(enter: RustEntry) -> Iterator[Heat]:
    dealer, bets = ph.Dealer(54), np.random.default_rng(1).choice([40, 100, 100, 201], (TABLES, 6))
    winners = timed(lambda: ph.showdown_many(*dealer.deal(TABLES, 6)))
    pots = timed(lambda: ph.showdown_many(*dealer.deal(TABLES, 6), bets))
    yield "deal, rank, winners", TABLES, winners, enter("plain winners", bets, 0), "the plain loop"
    yield "with side pots", TABLES, pots, enter("plain pots", bets, 0), "the plain loop"


def all_ins(enter: RustEntry) -> Iterator[Heat]:
    def text(rows: np.ndarray) -> list[str]:
        return ["".join(names) for names in np.array(ph.CARDS)[rows].tolist()]

    holes, boards = ph.Dealer(54).deal(ALL_INS, 2)
    streets = [board[: (0, 6, 8)[row % 3]] or None for row, board in enumerate(text(boards))]
    frame = pd.DataFrame({"a": text(holes[:, 0]), "b": text(holes[:, 1]), "board": streets})
    ours = timed(lambda: ph.equity_many(frame[["a", "b"]], frame["board"], threads=1))
    every_hand = enter("every hand", np.empty(0), 0)
    yield "equity_many, 200,000 rows of text", 1, ours, every_hand, "pokers on every hand"


def money() -> Iterator[Heat]:
    holes, boards = ph.Dealer(54).deal(TABLES, 6)
    bets = np.random.default_rng(1).choice([40, 100, 100, 201], (TABLES, 6))
    from_cards = timed(lambda: ph.showdown_many(holes, boards, bets))
    short = ph.showdown_many(holes, boards).strengths
    for strengths in (short, short.astype(np.int64)):
        own = timed(partial(ph.settle, strengths, bets))
        yield f"settle, {strengths.dtype}", TABLES, own, from_cards, "showdown_many"

    three, streets = holes[:, :3].copy(), boards.copy()
    streets[:, 4] = streets[::2, 3] = 255
    payouts = timed(lambda: ph.expected_payouts(three, streets, [100, 30, 120], threads=1))
    equities = timed(lambda: ph.equity_many(three, streets, threads=1))
    yield "expected_payouts", TABLES, payouts, equities, "equity_many"


def same_calls(enter: RustEntry) -> Iterator[Heat]:
    holes, boards = ph.Dealer(54).deal(HANDS, 2)
    holes, flops = holes[:, 0].copy(), boards[:, :3].copy()
    hands, weights = np.hstack([holes, boards]), np.random.default_rng(1).random((100, 1326))
    river, indexer = ph.River("Ks 9d 7c 4h 2s"), ph.Indexer([2, 5])
    indices, holes_then_flops = indexer.index(hands), np.append(holes, flops)

    def classify() -> tuple[np.ndarray, ...]:
        classes = ph.classify_many(holes, flops)
        return classes.made, classes.draws

    calls = [
        ("against", weights, 100, lambda: river.against(weights)),
        ("equities", boards[:2000], 2000, lambda: ph.board_equities(boards[:2000], threads=1)),
        ("histograms", flops[:10], 10, lambda: ph.equity_histograms(flops[:10], threads=1)),
        ("index", hands, HANDS, lambda: indexer.index(hands, threads=1)),
        ("cards", indices, HANDS, lambda: indexer.cards(indices, threads=1)),
        ("classify", holes_then_flops, HANDS, classify),
    ]
    for name, given, items, call in calls:
        total = np.nansum(call(), dtype=float)
        yield name, items, timed(call), enter(name, given, total), "the same in Rust"


def main() -> None:
    rounds = rounds_asked(__doc__, 10)
    with rust() as enter:
        report([*tables(enter), *all_ins(enter), *money(), *same_calls(enter)], rounds)


if __name__ == "__main__":
    main()

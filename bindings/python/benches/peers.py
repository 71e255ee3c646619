"""Races primehand against phevaluator, eval7, treys and Rust's own batch::eval7.

    pip install ./bindings/python phevaluator eval7 treys
    python bindings/python/benches/peers.py

Each contestant gets the same random seven-card hands, already in the form that it likes best.
They take turns, and each one's best round counts. A time includes the loop that makes the calls.
"""

from collections.abc import Callable
from functools import partial
from time import perf_counter_ns

import eval7
import numpy as np
import phevaluator
import treys
from phevaluator import _pheval
from race import Contestant, race, rounds_asked, rust

import primehand

BATCH = 1_000_000
SINGLES = 10_000
RUST = "Rust batch::eval7, unchecked"
# Not part of its public interface, but the fastest way to call it.
PRIVATE = "phevaluator's private C function"


def call_each(evaluate: Callable, hands: list) -> float:
    start = perf_counter_ns()
    for hand in hands:
        evaluate(hand)
    return (perf_counter_ns() - start) / len(hands)


def call_each_spread(evaluate: Callable, hands: list) -> float:
    start = perf_counter_ns()
    for hand in hands:
        evaluate(*hand)
    return (perf_counter_ns() - start) / len(hands)


def call_once(hands: np.ndarray) -> float:
    start = perf_counter_ns()
    primehand.evaluate_many(hands)
    return (perf_counter_ns() - start) / len(hands)


def agreeing(name: str, found: list, expected: list) -> None:
    if found != expected:
        raise SystemExit(f"{name} ranks the hands differently")


def ours(rows: list[list[int]], classes: list[int]) -> dict[str, Contestant]:
    names = [[primehand.CARDS[index] for index in row] for row in rows]
    forms = {
        "bytes": [bytes(row) for row in rows],
        "tuple of indices": [tuple(row) for row in rows],
        "list of indices": rows,
        "list of names": names,
        "text": [" ".join(hand) for hand in names],
    }
    for form, hands in forms.items():
        agreeing(form, [primehand.evaluate(hand).class_id for hand in hands], classes)
    return {
        f"evaluate, {form}": partial(call_each, primehand.evaluate, hands)
        for form, hands in forms.items()
    }


def peers(rows: list[list[int]], classes: list[int]) -> dict[str, Contestant]:
    def spelt(card: Callable) -> list[list]:
        deck = [card(name) for name in primehand.CARDS]
        return [[deck[index] for index in row] for row in rows]

    tuples, for_eval7 = [tuple(row) for row in rows], spelt(eval7.Card)
    for_treys = [(hand[:2], hand[2:]) for hand in spelt(treys.Card.new)[: SINGLES // 20]]
    by_treys = treys.Evaluator().evaluate

    agreeing("phevaluator", [phevaluator.evaluate_7cards(*hand) for hand in tuples], classes)
    agreeing("treys", [by_treys(*hand) for hand in for_treys], classes[: len(for_treys)])
    in_order = [eval7.evaluate(for_eval7[row]) for row in np.argsort(classes)]
    agreeing("eval7", in_order, sorted(in_order, reverse=True))
    return {
        "phevaluator": partial(call_each_spread, phevaluator.evaluate_7cards, tuples),
        PRIVATE: partial(call_each_spread, _pheval.evaluate_7cards, tuples),
        "eval7": partial(call_each, eval7.evaluate, for_eval7),
        "treys": partial(call_each_spread, by_treys, for_treys),
    }


def main() -> None:
    rounds = rounds_asked(__doc__, 40)

    decks = np.tile(np.arange(52, dtype=np.uint8), (BATCH, 1))
    hands = np.random.default_rng(54).permuted(decks, axis=1)[:, :7].copy()
    classes = 7463 - primehand.evaluate_many(hands).astype(np.int64)
    sample = hands[:SINGLES].tolist(), classes[:SINGLES].tolist()
    rivals = peers(*sample)
    batches = {
        "evaluate_many, uint8": partial(call_once, hands),
        "evaluate_many, int64": partial(call_once, hands.astype(np.int64)),
    }
    with rust() as enter:
        reference = enter("eval7", hands, (7463 - classes).sum())
        batches[RUST] = lambda: reference() / BATCH
        best = race({**rivals, **ours(*sample), **batches}, rounds)

    public = min(best[name] for name in rivals if name != PRIVATE)
    print("| seven cards | ns a hand | speed, fastest public peer = 1 | private = 1 |")
    print("| --- | --- | --- | --- |")
    for name, time in best.items():
        print(f"| {name} | {time:.1f} | {public / time:.2f} | {best[PRIVATE] / time:.2f} |")
    print(f"\nevaluate_many takes {best['evaluate_many, uint8'] / best[RUST]:.2f} of Rust's time.")


if __name__ == "__main__":
    main()

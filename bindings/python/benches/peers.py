"""Races primehand against phevaluator, eval7, treys and Rust's own batch::eval7.

    pip install ./bindings/python phevaluator eval7 treys
    python bindings/python/benches/peers.py

Each contestant gets the same random seven-card hands, already in the form that it likes best.
They take turns, and each one's best round counts. A time includes the loop that makes the calls.
"""

import argparse
import gc
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from time import perf_counter_ns

import eval7
import numpy as np
import phevaluator
import treys
from phevaluator import _pheval

import primehand

# Runs once, and returns the nanoseconds for a hand.
Contestant = Callable[[], float]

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


@contextmanager
def rust(hands: np.ndarray, classes: np.ndarray) -> Iterator[Contestant]:
    """Starts reference.rs, which times itself each time that it is asked to."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "hands")
        hands.tofile(file)
        command = ["cargo", "bench", "--quiet", "--bench", "reference", "--", file]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, cwd=Path(__file__).parent, text=True, **pipes) as process:

            def run() -> float:
                print(file=process.stdin, flush=True)
                nanoseconds, total = map(int, process.stdout.readline().split())
                agreeing("Rust", [total], [int(classes.sum())])
                return nanoseconds / len(hands)

            yield run


def race(contestants: dict[str, Contestant], rounds: int) -> dict[str, float]:
    """Each runs twice in its turn, so that none is timed only on caches that another filled."""
    gc.disable()
    laps = [{name: min(run(), run()) for name, run in contestants.items()} for _ in range(rounds)]
    return {name: min(lap[name] for lap in laps) for name in contestants}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=40)
    rounds = parser.parse_args().rounds

    decks = np.tile(np.arange(52, dtype=np.uint8), (BATCH, 1))
    hands = np.random.default_rng(54).permuted(decks, axis=1)[:, :7].copy()
    classes = 7463 - primehand.evaluate_many(hands).astype(np.int64)
    sample = hands[:SINGLES].tolist(), classes[:SINGLES].tolist()
    rivals = peers(*sample)
    batches = {
        "evaluate_many, uint8": partial(call_once, hands),
        "evaluate_many, int64": partial(call_once, hands.astype(np.int64)),
    }
    with rust(hands, classes) as reference:
        best = race({**rivals, **ours(*sample), **batches, RUST: reference}, rounds)

    public = min(best[name] for name in rivals if name != PRIVATE)
    print("| seven cards | ns a hand | speed, fastest public peer = 1 | private = 1 |")
    print("| --- | --- | --- | --- |")
    for name, time in best.items():
        print(f"| {name} | {time:.1f} | {public / time:.2f} | {best[PRIVATE] / time:.2f} |")
    print(f"\nevaluate_many takes {best['evaluate_many, uint8'] / best[RUST]:.2f} of Rust's time.")


if __name__ == "__main__":
    main()

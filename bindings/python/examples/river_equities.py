"""Works out the equity of all 123,156,254 river hands against a random hand, and every flop hand's
histogram of them: the two tables that a card abstraction starts from. They take about 600 MB.

    pip install tqdm
    python bindings/python/examples/river_equities.py [--game short-deck]
"""

import argparse
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

import primehand as ph

BINS = 50
BOARDS_AT_A_TIME = 500
HOLES = np.array([[ph.CARDS.index(name[:2]), ph.CARDS.index(name[2:])] for name in ph.COMBOS], "u1")


def table(game: str, street: int, work: Callable[..., NDArray[Any]]) -> NDArray[Any]:
    """What `work` gives for each class of two hole cards and a board of `street` cards.

    Every class occurs on one of the boards that differ by more than suits, so those are enough.
    """
    hands, streets = ph.Indexer([2, street], game), ph.Indexer([street], game)
    boards = streets.cards(np.arange(streets.size))
    in_deck = np.isin(HOLES, np.arange(boards.min(), len(ph.CARDS))).all(axis=1)
    nothing = work(boards[:0], game=game)
    results = np.empty((hands.size, *nothing.shape[2:]), nothing.dtype)

    with tqdm(total=len(boards), unit=" boards") as bar:
        for first in range(0, len(boards), BOARDS_AT_A_TIME):
            some = boards[first : first + BOARDS_AT_A_TIME]
            is_free = np.ones((len(some), len(ph.CARDS)), bool)
            np.put_along_axis(is_free, some, False, axis=1)
            is_live = is_free[:, HOLES[:, 0]] & is_free[:, HOLES[:, 1]] & in_deck

            board, combo = is_live.nonzero()
            rows = np.hstack([HOLES.take(combo, axis=0), some.take(board, axis=0)])
            results[hands.index(rows)] = work(some, game=game)[is_live]
            bar.update(len(some))
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description="All river equities, and all flop histograms.")
    parser.add_argument("--game", default="holdem")
    game = parser.parse_args().game

    equities = table(game, 5, partial(ph.board_equities, dtype=np.float32))
    royal = ph.Indexer([2, 5], game).index("AsKs QsJsTs6d6c")
    print(f"{len(equities):,} river equities; a royal flush has {equities[royal]}")

    histograms = table(game, 3, partial(ph.equity_histograms, bins=BINS))
    draw = ph.Indexer([2, 3], game).index("AhKh Qh7h6c")
    print(f"{len(histograms):,} flop histograms; AhKh on Qh7h6c has")
    print(histograms[draw].tolist())


if __name__ == "__main__":
    main()

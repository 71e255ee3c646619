"""Every way to complete a hand."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from .._primehand import Game, Walk, whole_number
from .._types import Cards

_BLOCK = 1 << 17


def strength_counts(
    cards: int = 7,
    *,
    known: Cards | None = None,
    dead: Cards | None = None,
    game: str = "holdem",
    rules: str = "standard",
) -> NDArray[np.int64]:
    """How many hands of 5, 6 or 7 cards have each strength, which is the index.

    Every hand holds the `known` cards, and no `dead` one. The game is one in which any five of up
    to seven cards play; in hi-lo it is the high hands that are counted.
    """
    walk = Walk(Game(game, rules), whole_number(cards, "cards"), known, dead)
    return np.array(walk.counts(), np.int64)


def every_hand(
    cards: int = 7,
    *,
    known: Cards | None = None,
    dead: Cards | None = None,
    game: str = "holdem",
    rules: str = "standard",
) -> Iterator[tuple[NDArray[np.uint8], NDArray[np.uint16]]]:
    """The hands that `strength_counts` counts, in blocks of about a hundred thousand.

    A block is new arrays: card indices shaped (hands, cards), and the strengths. The order of the
    hands, and of a hand's cards, may change between releases.
    """
    size = whole_number(cards, "cards")
    return _blocks(Walk(Game(game, rules), size, known, dead), size)


def _blocks(walk: Walk, size: int) -> Iterator[tuple[NDArray[np.uint8], NDArray[np.uint16]]]:
    while True:
        hands, strengths = np.empty((_BLOCK, size), np.uint8), np.empty(_BLOCK, np.uint16)
        count = walk.fill(hands, strengths)
        if count == 0:
            return
        yield hands[:count], strengths[:count]

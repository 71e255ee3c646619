"""The made classes and draws of many hands."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from .._primehand import Game, classify_rows
from .._types import ManyCards
from .blocks import fill
from .cards import Form, board_rows, hand_rows

_HOLES = Form("holes", may_be_nested=True, width=2)


@dataclass(frozen=True, eq=False)
class HandClasses:
    """An entry for each hand."""

    made: NDArray[np.uint8]
    """Indices into `MADE_HANDS`."""
    draws: NDArray[np.uint8]
    """Bit masks: bit i stands for `DRAWS[i]`."""


def classify_many(
    holes: ManyCards, boards: ManyCards, *, game: str = "holdem", rules: str = "standard"
) -> HandClasses:
    """Each hand's made class and draws, in hold'em or short deck.

    `holes` is card indices shaped (rows, 2) or (rows, players, 2), or text with one dimension less.
    `boards` has a flop, turn or river for each row, or one for them all.
    """
    variant = Game(game, rules)
    hands = hand_rows(holes, _HOLES, variant, has_boards=True)
    shared = board_rows(boards, variant, "row")
    made, draws = np.empty(hands.shape(), np.uint8), np.empty(hands.shape(), np.uint8)
    fill(partial(classify_rows, variant), [hands, shared], [made, draws])
    return HandClasses(made, draws)

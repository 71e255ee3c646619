"""Exact equity for a table of all-ins."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from .._primehand import Game, all_ins
from .._types import ManyCards, Progress
from .blocks import count_rows, fill
from .cards import Form, board_rows, card_rows

_HOLES = Form("holes", may_be_flat=False, may_be_nested=True)


def equity_many(
    holes: ManyCards,
    boards: ManyCards | None = None,
    *,
    game: str = "holdem",
    rules: str = "standard",
    threads: int | None = None,
    progress: Progress | None = None,
) -> NDArray[np.float64]:
    """Every player's exact equity in each of many all-ins, shaped (rows, players).

    `holes` is card indices shaped (rows, players, cards), or text with a column for each player.
    Boards may differ in length. A seat with no cards is empty, and its equity is 0.
    In the stud games every way to fill a short hand is counted, which can take hours for one row.
    `threads` and `progress` are as for `equity`.
    """
    variant = Game(game, rules)
    hands, starts = card_rows(holes, _HOLES), board_rows(boards, variant, "row")
    equities = np.empty(hands.shape())
    if (count_rows(hands, starts), hands.seats) == (0, 0):
        return equities
    work = partial(all_ins, variant, threads=threads, progress=None)
    fill(work, [hands, starts], [equities], is_long=True, progress=progress)
    return equities

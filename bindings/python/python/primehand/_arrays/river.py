"""Every combo on a board, in hold'em and short deck."""

from functools import partial
from typing import Any, Self

import numpy as np
from numpy.typing import DTypeLike, NDArray

from .. import _primehand
from .._primehand import COMBOS, Game, PreparedRiver, whole_number
from .._types import Cards, ManyCards, Progress
from .blocks import fill
from .cards import Form, card_rows
from .weights import Weights, any_rows, one_row

_BOARDS = Form("boards", holds="the board", may_be_lone=True)


class River:
    """A board of five cards, prepared for many questions. Threads may share it."""

    def __init__(self, board: Cards, game: str = "holdem", rules: str = "standard") -> None:
        self._names = (game, rules)
        self._river = PreparedRiver(Game(game, rules), board)

    @property
    def board(self) -> tuple[str, ...]:
        return tuple(self._river.board)

    @property
    def strengths(self) -> NDArray[np.uint16]:
        """Each combo's strength, in the order of `COMBOS`: 0 where the board blocks it."""
        strengths = np.empty(len(COMBOS), np.uint16)
        self._river.write_strengths(strengths)
        return strengths

    def against(self, weights: Weights) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
        """For each combo, the opponent's weight that it beats, that it ties, and that it can meet.

        `weights` is shaped (1326,) or (n, 1326), and so are the three results. They are `float32`
        if it is, and otherwise `float64`; and 0 where the board blocks a combo.
        """
        rows = any_rows(weights, "weights", self._names[0])
        results = np.empty((3, *rows.shape), rows.dtype)
        walk = self._river.against_f32 if rows.itemsize == 4 else self._river.against_f64
        fault = walk(rows if rows.ndim == 2 else rows[None], results)
        if fault:
            raise ValueError(f"row {fault[0]}: {fault[1]}" if rows.ndim == 2 else fault[1])
        return results[0], results[1], results[2]

    def __repr__(self) -> str:
        return f"River{(' '.join(self.board), *self._names)}"

    def __reduce__(self) -> tuple[type[Self], tuple[str, ...]]:
        return type(self), (" ".join(self.board), *self._names)


def board_equities(
    boards: ManyCards,
    opponent: Weights | None = None,
    *,
    game: str = "holdem",
    rules: str = "standard",
    dtype: DTypeLike = np.float64,
    threads: int | None = None,
    progress: Progress | None = None,
) -> NDArray[Any]:
    """Each combo's exact equity on each flop, turn or river: (n, 1326), or (1326,) for one board.

    `opponent` is 1,326 weights or a range, and by default a random hand. An equity is NaN where the
    board blocks the combo, or it meets no weight. `dtype` may be `float32`.
    """
    variant, rows = Game(game, rules), card_rows(boards, _BOARDS)
    if np.dtype(dtype) not in (np.float32, np.float64):
        raise TypeError(f"dtype: expected float32 or float64, not {np.dtype(dtype)}")
    weights = None if opponent is None else one_row(opponent, "opponent", game)
    equities = np.empty(rows.shape(len(COMBOS)), dtype)
    work = partial(_primehand.board_equities, variant, weights, threads=threads, progress=None)
    fill(work, [rows], [equities], is_long=True, progress=progress)
    return equities.reshape(-1) if rows.count is None else equities


def equity_histograms(
    board: ManyCards,
    bins: int = 50,
    *,
    game: str = "holdem",
    rules: str = "standard",
    threads: int | None = None,
    progress: Progress | None = None,
) -> NDArray[np.uint16]:
    """For each combo, how many run-outs give each river equity `e` against a random hand.

    The result is shaped (1326, bins), or (n, 1326, bins) for many boards. The bin is
    min(floor(e * bins), bins - 1), with no rounding. A blocked combo's counts are 0.
    """
    variant, rows = Game(game, rules), card_rows(board, _BOARDS)
    counts = np.empty(rows.shape(len(COMBOS), whole_number(bins, "bins")), np.uint16)
    work = partial(_primehand.histograms, variant, threads=threads, progress=None)
    fill(work, [rows], [counts], is_long=True, progress=progress)
    return counts.reshape(counts.shape[1:]) if rows.count is None else counts

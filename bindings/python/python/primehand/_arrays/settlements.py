"""Pays many tables by the caller's own strengths."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._primehand import settle_strengths
from .chips import pay
from .numbers import Naturals, conversion_cost
from .sources import Source, as_source, spread_lists


@dataclass(frozen=True, eq=False)
class Settlements:
    """Who won many tables and what they get, each shaped (tables, players)."""

    winners: NDArray[np.bool_]
    """Who gets any part of the main pot."""
    payouts: NDArray[np.int64]
    """The chips received, returned ones included."""


def settle(
    strengths: ArrayLike,
    bets: ArrayLike,
    folded: ArrayLike | None = None,
    dead_money: ArrayLike | None = None,
    low_strengths: ArrayLike | None = None,
    *,
    rake: ArrayLike | None = None,
    button: ArrayLike | None = None,
) -> Settlements:
    """Pays the pots of any game, from strengths that you have worked out.

    `strengths` are integers shaped (tables, players), or (tables, boards, players). The greater
    wins, and 0 is no hand. With `low_strengths` the best low takes half: there too the greater
    wins, and 0 is no low. The rest is as for `showdown_many`.
    """
    high = spread_lists(as_source(strengths, "strengths"), of_numbers=True)
    low = None if low_strengths is None else as_source(low_strengths, "low_strengths")
    if not 1 <= len(high.shape) <= 3:
        shapes = "(tables, players) or (tables, boards, players)"
        raise ValueError(f"strengths: expected the shape {shapes}, not {high.shape}")
    row = high.shape[1:] or high.shape
    is_short = all(_is_short(source) for source in (high, low) if source is not None)
    halves = [
        None if given is None else _Strengths(given, name, row, is_short=is_short)
        for given, name in [(strengths, "strengths"), (low_strengths, "low_strengths")]
    ]
    chips = {"dead_money": dead_money, "folded": folded, "rake": rake, "button": button}
    winners, payouts = pay(settle_strengths, halves, [], row[-1], bets=bets, **chips)
    if payouts is None:
        raise TypeError("bets: expected integers, not None")
    return Settlements(winners, payouts)


def _is_short(source: Source) -> bool:
    return isinstance(source, np.ndarray) and source.dtype == np.uint16


class _Strengths(Naturals):
    """Shaped (tables, boards, players). The library's own, of 16 bits, are not widened."""

    def __init__(self, values: object, name: str, row: tuple[int, ...], *, is_short: bool) -> None:
        super().__init__(values, name, row)
        self._row, self._is_short = (1, *row)[-2:], is_short
        if is_short:
            self.cost = conversion_cost(self._source, 2)

    def read(self, rows: slice) -> NDArray[Any]:
        is_short = self._is_short
        block = np.require(self._source[rows], None, ["C", "A"]) if is_short else super().read(rows)
        return block.reshape(len(block), *self._row)

"""Hands numbered up to suits."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._primehand import Game, Numbering, whole_number
from .._types import ManyCards
from .blocks import Fault, Rows, count_rows, fill
from .cards import Form, card_rows
from .numbers import Naturals


class Indexer:
    """Numbers hands from 0, for rounds of cards such as [2, 3]: two hole cards, then a flop.

    Hands share a number if they differ only by the names of the suits, and by the order within a
    round. Every release keeps these numbers. Each method takes rows, or just one.
    """

    def __init__(
        self, rounds: Iterable[int], game: str = "holdem", rules: str = "standard"
    ) -> None:
        if isinstance(rounds, int | str | set | frozenset):
            raise TypeError(f"rounds: expected a list such as [2, 3], not {type(rounds).__name__}")
        self._rounds = tuple(whole_number(cards, "rounds") for cards in rounds)
        self._names = (game, rules)
        self._numbering = Numbering(Game(game, rules), self._rounds)
        self._form = Form("cards", may_be_lone=True, width=sum(self._rounds))

    @property
    def rounds(self) -> tuple[int, ...]:
        return self._rounds

    @property
    def size(self) -> int:
        """How many numbers there are."""
        return self._numbering.size

    def index(self, cards: ManyCards, *, threads: int | None = None) -> NDArray[np.uint64]:
        """The number of each row of cards, which are in the order dealt."""
        return _map(self._numbering.index, card_rows(cards, self._form), (), np.uint64, threads)

    def cards(self, indices: ArrayLike, *, threads: int | None = None) -> NDArray[np.uint8]:
        """A canonical hand for each number, as card indices."""
        rows, hand = Naturals(indices, "indices"), (sum(self._rounds),)
        return _map(self._numbering.cards, rows, hand, np.uint8, threads)

    def multiplicity(self, indices: ArrayLike, *, threads: int | None = None) -> NDArray[np.int64]:
        """How many deals have each number."""
        return _map(self._wide_multiplicity, Naturals(indices, "indices"), (), np.int64, threads)

    def _wide_multiplicity(
        self, indices: NDArray[np.uint64], counts: NDArray[np.int64], threads: int | None
    ) -> Fault | None:
        """Counts are there to be multiplied and summed, and bytes would overflow in silence."""
        narrow = np.empty(len(counts), np.uint8)
        fault = self._numbering.multiplicity(indices, narrow, threads)
        counts[:] = narrow
        return fault

    def __repr__(self) -> str:
        return f"Indexer{(list(self._rounds), *self._names)}"

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (self._rounds, *self._names)


def _map(
    work: Callable[..., Fault | None],
    rows: Rows,
    entry: tuple[int, ...],
    dtype: type[np.generic],
    threads: int | None,
) -> NDArray[Any]:
    results = np.empty((count_rows(rows), *entry), dtype)
    fill(partial(work, threads=threads), [rows], [results], is_long=True)
    return results[0] if rows.count is None else results

"""A seeded dealer of many tables."""

from collections.abc import Iterable, Mapping
from typing import NoReturn

import numpy as np
from numpy.typing import NDArray

from .._primehand import Game, Tables, card_indices, whole_number
from .._types import Cards


class Dealer:
    """Deals many tables at once, with no bias.

    Within a release, a seed gives the same tables however they are cut into calls. Each `stream` of
    a seed is unrelated to the others: give each thread or machine its own.

    `hole` sizes the hands, in a game where that varies. `known` gives players their first cards at
    every table: a list in seat order, or a mapping from seats, counted from 0. `board` starts every
    board; `boards`, in its place, starts each of several. `dead` cards are never dealt.
    """

    def __init__(
        self,
        seed: int,
        game: str = "holdem",
        *,
        rules: str = "standard",
        hole: int | None = None,
        known: Iterable[Cards | None] | Mapping[int, Cards] = (),
        board: Cards | None = None,
        boards: Iterable[Cards] | None = None,
        dead: Cards | None = None,
        stream: int = 0,
    ) -> None:
        for name, value in (("known", known), ("boards", boards)):
            if isinstance(value, str | bytes | set | frozenset):
                raise TypeError(f"{name}: expected a list, not {type(value).__name__}")
        if board is not None and boards is not None:
            raise ValueError("give board or boards, not both")
        self._game, self._hole = Game(game, rules), hole
        self._seed, self._stream = whole_number(seed, "seed"), whole_number(stream, "stream")
        self._known = [
            (whole_number(seat, "known's seat"), card_indices(cards, f"known[{seat}]"))
            for seat, cards in (known.items() if isinstance(known, Mapping) else enumerate(known))
            if cards is not None
        ]
        self._has_boards = boards is not None
        starts = ["" if board is None else board] if boards is None else boards
        self._boards = [card_indices(start, "the board") for start in starts]
        self._dead = card_indices("" if dead is None else dead, "the dead cards")
        self._sizes: dict[tuple[int, int], Tables] = {}

    def deal(
        self, tables: int | float, players: int, *, hole: int | None = None
    ) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
        """The next tables' hole cards and boards, as card indices.

        They are shaped (tables, players, hole cards) and (tables, board cards); with `boards`,
        (tables, boards, board cards). Where a stud deck runs short, a hand is six cards and the
        board is the common card. Each size of table has a sequence of its own.
        """
        count, players = whole_number(tables, "tables"), whole_number(players, "players")
        hole = self._hole if hole is None else hole
        size = (players, self._game.least_hole if hole is None else whole_number(hole, "hole"))
        dealer = self._sizes.get(size) or self._sizes.setdefault(size, self._start(*size))
        holes = np.empty((count, players, dealer.hole_cards), np.uint8)
        several = (len(self._boards),) if self._has_boards else ()
        boards = np.empty((count, *several, dealer.board_cards), np.uint8)
        dealer.deal(holes, boards)
        return holes, boards

    def _start(self, players: int, hole: int) -> Tables:
        cards = (self._known, self._boards, self._dead)
        return Tables(self._game, self._seed, self._stream, players, hole, *cards)

    def __reduce__(self) -> NoReturn:
        raise TypeError(
            "copies of a Dealer would all deal the same tables: "
            "give each worker the seed, and a stream of its own"
        )

"""A seeded dealer of many tables."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from threading import Lock
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._primehand import Game, Tables, card_indices, whole_number
from .._types import Cards, ManyCards
from .blocks import Fault, count_rows, fill
from .cards import Form, board_rows, card_rows

_HOLES = Form("holes", "table", may_be_flat=False, may_be_nested=True, may_be_unshown=True)
_COUNTING = Lock()


class Dealer:
    """Deals many tables at once, with no bias.

    A seed gives the same tables in every release, however they are cut into calls. Each `stream` of
    a seed is unrelated to the others: give each thread or machine its own. A pickle or a copy goes
    on from the same place, and so deals the same tables.

    It is for simulation. For real play, shuffle with `secrets.SystemRandom().sample(CARDS, 52)`.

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
        self._names, self._game, self._hole = (game, rules), Game(game, rules), hole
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
        self._completed = 0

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
        size = (players, self._game.usual_hole if hole is None else whole_number(hole, "hole"))
        dealer = self._sizes.get(size) or self._sizes.setdefault(size, self._start(*size))
        holes = np.empty((count, players, dealer.hole_cards), np.uint8)
        several = (len(self._boards),) if self._has_boards else ()
        boards = np.empty((count, *several, dealer.board_cards), np.uint8)
        dealer.deal(holes, boards)
        return holes, boards

    def complete(
        self, holes: ManyCards, boards: ManyCards | None = None
    ) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
        """New arrays, in which each missing card is dealt from those that its table lacks.

        `holes` and `boards` are as for `showdown_many`. Indices keep their shapes; text, and a
        board of `None`, are first filled out to whole hands and boards. `dead` cards are never
        dealt. The dealer's `known` cards and boards play no part, and `deal` goes on as before.
        """
        hole = self._game.usual_hole if self._hole is None else self._hole
        hands = card_rows(holes, replace(_HOLES, text_width=hole))
        longest = max(self._game.board_sizes) if self._game.has_board else 0
        starts = board_rows(boards, self._game, "table", may_be_nested=True, text_width=longest)
        tables = count_rows(hands, starts)
        hands.fix_width()
        starts.fix_width()
        new_holes = np.empty((tables, hands.seats, hands.width), np.uint8)
        new_boards = np.empty(starts.shape(starts.width, beside=hands), np.uint8)

        def work(holes: Any, boards: Any, into: Any, into_boards: Any, first: int) -> Fault | None:
            return self._completer.complete(holes, boards, into, into_boards, done + first)

        with _COUNTING:
            done, self._completed = self._completed, self._completed + tables
        fill(work, [hands, starts], [new_holes, new_boards], noun="table", tells_first=True)
        return new_holes, new_boards

    @cached_property
    def _completer(self) -> Tables:
        size = (2, self._game.usual_hole)
        return Tables(self._game, self._seed, self._stream, *size, [], [b""], self._dead)

    def _start(self, players: int, hole: int) -> Tables:
        cards = (self._known, self._boards, self._dead)
        return Tables(self._game, self._seed, self._stream, players, hole, *cards)

    def __getstate__(self) -> dict[str, Any]:
        """A stored format: the arguments, and how far each sequence has got."""
        game, rules = self._names
        options = {"game": game, "rules": rules, "hole": self._hole, "known": dict(self._known)}
        boards = {"boards": self._boards} if self._has_boards else {"board": self._boards[0]}
        return {
            "arguments": {"seed": self._seed, "stream": self._stream, "dead": self._dead}
            | options
            | boards,
            "bookmarks": {size: dealer.bookmark() for size, dealer in self._sizes.copy().items()},
            "completed": self._completed,
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        Dealer.__init__(self, **state["arguments"])
        self._completed = state["completed"]
        for size, bookmark in state["bookmarks"].items():
            self._sizes[size] = self._start(*size)
            self._sizes[size].go_to(bookmark)

"""Rows of cards, from indices or from text, as bytes shaped (rows, seats, cards).

A seat is one of a row's hands or boards. An argument is *nested* if it has that dimension itself.
"""

import math
from dataclasses import dataclass, replace
from numbers import Integral
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from .._primehand import CARDS, MISSING, Game, card_indices, is_null, is_one_card, read_cells
from .blocks import Rows, count_rows
from .numbers import conversion_cost, flat, from_objects
from .seats import Seats
from .sources import (
    Columns,
    Kind,
    Source,
    as_source,
    cells_of,
    kind_of,
    slices_of,
    spread_lists,
    text_cells,
)

_NO_CARD = MISSING - 1
_JOKERS = (52, 53)
# Cells that are Python's objects at one time.
_CELLS = 1 << 11


@dataclass(frozen=True)
class Form:
    """What an argument may be."""

    name: str
    noun: str = "row"
    """What errors call a row."""
    holds: Literal["the hand", "the board", "the dead cards"] = "the hand"
    may_be_flat: bool = True
    may_be_nested: bool = False
    may_be_lone: bool = False
    """Whether one hand or board will do, in place of a row for each."""
    may_be_unshown: bool = False
    """Whether "????" is no hand, as at a showdown, and not an error."""
    may_have_jokers: bool = False
    width: int | None = None
    """The number of cards, where that is fixed."""
    may_be_short: bool = False
    """Whether some of that number may be missing."""
    text_width: int = 0
    """Text is filled out with missing cards to at least this many."""
    longest_hand: int = Game.LONGEST_HAND
    """The most cards that a hand in text may have. Reading is quickest where each has so many."""

    @property
    def are_boards(self) -> bool:
        return self.holds == "the board"

    @property
    def is_exact(self) -> bool:
        return self.width is not None and not self.may_be_short

    def wrong_shape(self, shape: tuple[int, ...], kind: Kind) -> ValueError:
        cards = [str(self.width or "cards")] if kind is Kind.INTEGERS else []
        seats = "boards" if self.are_boards else "players"
        shapes = [["n", *cards]] * self.may_be_flat + [["n", seats, *cards]] * self.may_be_nested
        expected = " or ".join(f"({', '.join(shape)})" for shape in shapes).replace("(n)", "(n,)")
        form = "card indices" if kind is Kind.INTEGERS else "text"
        return ValueError(f"{self.name}: expected the shape {expected} for {form}, not {shape}")


class CardRows(Rows):
    width: int
    """The places for cards in a hand or board. A block of text may have more."""

    def __init__(self, source: Source, form: Form, is_nested: bool) -> None:
        self._source, self._form = source, form
        self.name, self.count = form.name, source.shape[0]
        self.seats = source.shape[1] if is_nested else 1
        self.is_nested = is_nested

    def shape(self, *inner: int, beside: Rows | None = None) -> tuple[int, ...]:
        """That of a result with an entry for each hand or board."""
        rows = count_rows(self, beside)
        return (rows, self.seats, *inner) if self.is_nested else (rows, *inner)

    def fix_width(self) -> None:
        """Makes `width` that of every block."""


class Indices(CardRows):
    def __init__(self, source: Source, form: Form, *, is_lone: bool = False) -> None:
        super().__init__(source, form, is_nested=len(source.shape) == 3)
        self.count = None if is_lone else self.count
        self.width = source.shape[-1]
        self.size = self.seats * self.width
        self.cost = conversion_cost(source, 1) if source.dtype != np.int8 else self.size

    def read(self, rows: slice) -> NDArray[np.uint8]:
        block = self._source[rows]
        if block.dtype != np.uint8:
            block = _narrow(block, self.name)
        return np.ascontiguousarray(block, np.uint8).reshape(len(block), self.seats, self.width)

    def flaw(self, row: int) -> str | None:
        for at, index in enumerate(flat(self._source[row : row + 1])):
            seat, card = divmod(at, self.width)
            place = f"card {card + 1}"
            if self.is_nested:
                place += f" of {'board' if self._form.are_boards else 'player'} {seat + 1}"
            elif self._form.holds != "the hand":
                place += f" of {self._form.holds}"
            if is_null(index) or index == MISSING:
                if self._form.is_exact:
                    return f"{place} is missing"
            elif not (isinstance(index, Integral) or float(index).is_integer()):
                return f"{place} is {index}, but card indices are whole numbers"
            elif not (0 <= index < len(CARDS) or (self._form.may_have_jokers and index in _JOKERS)):
                fault = f"{place} is {int(index)}, but card indices run from 0 to 51"
                if self._form.may_have_jokers:
                    return f"{fault}, and the jokers are 52 and 53"
                return f"{fault}; a joker needs wild=" if index in _JOKERS else fault
        return None


class Cells(CardRows):
    def __init__(self, source: Source, form: Form, is_nested: bool) -> None:
        super().__init__(source, form, is_nested)
        self._room = form.width or (Game.LONGEST_BOARD if form.are_boards else form.longest_hand)
        self.size = self.seats * self._room
        self.cost = 4 * self.size
        self.width = form.width or form.text_width

    def read(self, rows: slice) -> NDArray[np.uint8]:
        width = max(self.width, 1)
        indices = np.empty((rows.stop - rows.start, self.seats, self._room), np.uint8)
        step = max(1, _CELLS // max(1, math.prod(self._source.shape[1:])))
        for first in range(0, len(indices), step):
            try:
                width = max(width, self._read_into(indices[first:][:step], rows.start + first))
            except (TypeError, ValueError):
                # An earlier row may break the game's rules, and is then the one to name.
                self._read_until_flaw(indices[first:], rows.start + first)
                return indices
        return np.ascontiguousarray(indices[..., :width])

    def fix_width(self) -> None:
        for rows in slices_of(self._source):
            self.width = self.read(rows).shape[-1]

    def flaw(self, row: int) -> str | None:
        if self.count:
            self._read_into(np.empty((1, self.seats, self._room), np.uint8), row)
        return None

    def _read_into(self, indices: NDArray[np.uint8], first: int) -> int:
        form, cells = self._form, cells_of(self._source, slice(first, first + len(indices)))
        return read_cells(
            cells,
            indices,
            form.noun,
            first,
            form.holds,
            form.is_exact,
            form.may_be_unshown,
            form.may_have_jokers,
        )

    def _read_until_flaw(self, indices: NDArray[np.uint8], first: int) -> None:
        """From the first row that cannot be read, every index is out of range."""
        for row in range(len(indices)):
            try:
                self._read_into(indices[row : row + 1], first + row)
            except (TypeError, ValueError):
                indices[row:] = _NO_CARD
                return


def card_rows(values: object, form: Form, seats: Seats | None = None) -> CardRows:
    """`seats` decides about columns of text, where the form may be either flat or nested."""
    if form.may_be_lone and isinstance(values, str | bytes):
        return _lone(values, form)
    source = as_source(values, form.name)
    if source.shape == (0,) and not form.may_be_flat:
        return _indices(np.empty((0, 0, 0), np.uint8), form)
    kind, depth = kind_of(source), len(source.shape)
    if depth > 1 and source.shape[-1] == 0 and form.are_boards:
        return _indices(np.empty(source.shape, np.uint8), form)
    # A column of integers turns into floats beside a null.
    if kind is Kind.INTEGERS or (isinstance(source, Columns) and source.dtype.kind == "f"):
        return _indices(source, form)
    if kind is not Kind.CELLS:
        found = source.dtype if depth else type(values).__name__
        advice = (
            f": convert it, with {MISSING} for NaN" if depth and source.dtype.kind == "f" else ""
        )
        raise TypeError(
            f"{form.name}: expected an array of integers or text, not of {found}{advice}"
        )

    if depth == 1 and form.may_be_lone and form.width != 1 and 0 < source.shape[0] <= len(CARDS):
        names = text_cells(source[:])
        if all(map(is_one_card, names)):
            return _lone(names, form)
    return _cells(spread_lists(source), form, seats)


def hand_rows(hands: object, form: Form, game: Game, *, has_boards: bool) -> CardRows:
    """One hand for each row, or one for each of its players; beside boards, or one for them all."""
    form = replace(form, may_be_lone=has_boards, longest_hand=game.most_cards)
    return card_rows(hands, form, Seats.of_hands(game, has_boards=has_boards))


def board_rows(
    boards: object,
    game: Game,
    noun: str,
    *,
    may_be_nested: bool = False,
    text_width: int = 0,
    may_have_jokers: bool = False,
) -> CardRows:
    """The boards beside some hands: one for each row, one for them all, or `None`."""
    # In stud, a list of single cards is each table's common card.
    may_be_lone = game.has_board or boards is None or isinstance(boards, str)
    form = Form("boards", noun, "the board", may_be_nested=may_be_nested, may_be_lone=may_be_lone)
    form = replace(form, text_width=text_width, may_have_jokers=may_have_jokers)
    return card_rows("" if boards is None else boards, form, Seats.of_boards(game))


def _cells(source: Source, form: Form, seats: Seats | None) -> Cells:
    depth = len(source.shape)
    may_be_flat = form.may_be_flat and depth in (1, 2)
    may_be_nested = form.may_be_nested and depth in (2, 3)
    if may_be_flat and may_be_nested and seats:
        return Cells(source, form, is_nested=seats.are_columns_of(source))
    if may_be_flat or may_be_nested:
        return Cells(source, form, is_nested=may_be_nested)
    raise form.wrong_shape(source.shape, Kind.CELLS)


def _indices(source: Source, form: Form) -> Indices:
    depth = len(source.shape)
    is_allowed = {1: form.may_be_lone, 2: form.may_be_flat, 3: form.may_be_nested}.get(depth)
    if not is_allowed or form.width not in (None, source.shape[-1]):
        raise form.wrong_shape(source.shape, Kind.INTEGERS)
    return Indices(source[:][None], form, is_lone=True) if depth == 1 else Indices(source, form)


def _lone(cards: str | bytes | list[str], form: Form) -> Indices:
    place = form.holds
    indices = card_indices(cards, place, form.may_have_jokers)
    least = form.width if form.may_be_short and form.width else form.text_width
    indices = indices.ljust(least, bytes([MISSING]))
    if form.width not in (None, len(indices)):
        raise ValueError(f"{place} must have {form.width} cards, not {len(indices)}")
    return _indices(np.frombuffer(indices, np.uint8), form)


def _narrow(block: NDArray[Any], name: str) -> NDArray[Any]:
    """The numbers within a byte's range, such that one which is no card is still none."""
    if block.dtype == object:
        return from_objects(block, name, MISSING, _NO_CARD, np.uint8)
    if block.dtype.kind == "f":
        whole = np.where(block == np.floor(block), block, _NO_CARD)
        block = np.where(np.isnan(block), MISSING, whole)
    # Seen as unsigned, a negative number is a large one.
    elif block.view(block.dtype.str.replace("i", "u")).max(initial=0) <= min(
        MISSING, np.iinfo(block.dtype).max
    ):
        return block
    is_byte = (block >= 0) & (block <= np.uint8(MISSING))
    return np.where(is_byte, block, np.uint8(_NO_CARD))
